import type { EventOf, GameEvent } from "@hotcorner/rules";
import { boxScore } from "./box-score";
import { statisticsCsv } from "./csv";
import { RETROSHEET_NOTICE } from "./real-games";
import { writeLog } from "./write-log";

export type ExportFormat = "retrosheet" | "csv" | "jsonl";

/** The game's id, made safe to name a file with. */
export function fileStem(log: readonly GameEvent[]): string {
  const { gameId } = log[0] as EventOf<"GameCreated">;
  return `hotcorner-${gameId.replace(/[^\w-]/g, "_").slice(0, 80)}`;
}

/** The text of each file, by name. */
export function logFiles(logs: Iterable<readonly GameEvent[]>): Map<string, string> {
  const files = new Map<string, string>();
  for (const log of logs) {
    let name = `${fileStem(log)}.jsonl`;
    for (let copy = 2; files.has(name); copy++) name = `${fileStem(log)}-${copy}.jsonl`;
    files.set(name, writeLog(log));
  }
  return files;
}

/** The text of each file, by name. */
export function csvFiles(logs: Iterable<readonly GameEvent[]>): Map<string, string> {
  let real = false;
  const boxes = Array.from(logs, (log) => {
    real ||= (log[0] as EventOf<"GameCreated">).real !== undefined;
    return boxScore(log);
  });
  const files = statisticsCsv(boxes);
  return real ? files.set("NOTICE.txt", `${RETROSHEET_NOTICE}\n`) : files;
}
