import type { GameEvent } from "@hotcorner/rules";
import { retrosheetFiles } from "../files";

interface Played {
  readonly log: readonly GameEvent[];
}

/** The lines of a game's event file. */
export function recordsOf({ log }: Played): string[] {
  const [, text = ""] = [...retrosheetFiles([log])].find(([name]) => name.includes(".EV")) ?? [];
  return text.trim().split("\r\n");
}

/** Its last play in Retrosheet's notation. */
export function notationOf(played: Played): string | undefined {
  return recordsOf(played)
    .findLast((record) => record.startsWith("play,"))
    ?.split(",")[6];
}
