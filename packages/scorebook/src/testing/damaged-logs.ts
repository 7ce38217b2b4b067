import type { GameEvent } from "@hotcorner/rules";
import { seeded } from "@hotcorner/rules/testing/random-game";
import { writeLog } from "../write-log";
import { sampleGame, whatIf } from "./sample-games";

// prettier-ignore
const ODD_VALUES = [
  null, -1, 0, 1, 2, 3, 4, 1e9, "", "home", "visitor", "DH", "P", "pitcher2", "HR", "FC", [], {}, true, undefined,
];

/** Saved logs, each with one value somewhere in it replaced. `damaged` says which. */
export function* damagedLogs(count: number): Generator<{ readonly text: string; readonly damaged: string }> {
  const pick = seeded("damage");
  const keyOf = (holder: object): string => Object.keys(holder)[pick(Object.keys(holder).length)] as string;
  const game = sampleGame(3);
  const [own, branched] = [game.slice(0, 150), whatIf(game, 60).slice(0, 80)];
  for (let trial = 0; trial < count; trial++) {
    const events = trial % 2 ? branched : own;
    const index = trial % 6 < 2 ? 0 : pick(events.length);
    const event = structuredClone(events[index] as GameEvent);
    let holder = event as unknown as Record<string, unknown>;
    let key = keyOf(holder);
    while (typeof holder[key] === "object" && Object.keys(holder[key] ?? {}).length > 0 && pick(8) > 0) {
      holder = holder[key] as typeof holder;
      key = keyOf(holder);
    }
    holder[key] = ODD_VALUES[pick(ODD_VALUES.length)];
    yield { text: writeLog(events.with(index, event)), damaged: `${event.type}.${key}` };
  }
}
