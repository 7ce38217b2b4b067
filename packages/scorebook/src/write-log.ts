import type { GameEvent } from "@hotcorner/rules";

/** JSON Lines: one event on each line. */
export function writeLog(log: readonly GameEvent[]): string {
  return log.map((event) => `${JSON.stringify(event)}\n`).join("");
}
