import { fielderOf, fieldingSide, positionOf, type Fielder, type Side } from "@hotcorner/rules";
import { errorsOn, misplayedPitch, outsTogether, relay } from "./credits";
import { FIELDING_COUNTS, sum, type FieldingLine } from "./lines";
import { fullName } from "./names";
import type { ScoredGame } from "./scored-game";

/** Rules 9.09-9.13, for everyone who was in the field for a play. */
export function fieldingLines(game: ScoredGame, side: Side): FieldingLine[] {
  const byPosition: FieldingLine[][] = Array.from({ length: 9 }, () => []);
  for (const { play, before } of game.plays) {
    if (fieldingSide(before) !== side) continue;
    const nine = byPosition.map((lines, index) => {
      const fielder = (index + 1) as Fielder;
      const id = fielderOf(before, fielder);
      const known = lines.find((line) => line.id === id);
      if (known) return known;
      const name = fullName(game.created.clubs[side], id);
      const line = { id, name, position: positionOf(fielder), ...sum(FIELDING_COUNTS) };
      lines.push(line);
      return line;
    });
    const at = (fielder: number): FieldingLine => nine[fielder - 1] as FieldingLine;
    for (const { out, fielders = [] } of play.moves) {
      if (!out || (play.ruling && fielders.length === 0)) continue;
      at(fielders.at(-1) ?? 2).PO++;
      for (const fielder of new Set(fielders.slice(0, -1))) at(fielder).A++;
    }
    for (const fielder of new Set(play.ruling?.assists)) at(fielder).A++;
    const outs = outsTogether(play);
    if (outs > 1) for (const fielder of new Set(relay(play))) at(fielder)[outs === 2 ? "DP" : "TP"]++;
    for (const fielder of errorsOn(play)) if (fielder) at(fielder).E++;
    if (misplayedPitch(play) === "PB") at(2).PB++;
  }
  return byPosition.flat();
}
