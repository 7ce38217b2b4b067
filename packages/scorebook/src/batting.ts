import { battingSide, completesBatter, isHit, type PlayerId, type Position, type Side } from "@hotcorner/rules";
import { groundedIntoDoublePlay, isAtBat, sacrificeOn, stealOn } from "./credits";
import { BATTING_COUNTS, sum, type BattingLine } from "./lines";
import { fullName } from "./names";
import type { ScoredGame, ScoredPlay } from "./scored-game";

const LINEUP_EVENTS = ["LineupSet", "LineupChanged", "PinchHitterSent", "PinchRunnerSent"];

/** Everyone who has had a place in the batting order, slot by slot, with nothing counted yet. */
export function battingOrder(game: ScoredGame, side: Side): BattingLine[] {
  const lines = new Map<PlayerId, BattingLine>();
  for (const { event, after } of game.steps) {
    if (!LINEUP_EVENTS.includes(event.type)) continue;
    after.teams[side].order.forEach(({ player: id, position }, slot) => {
      let line = lines.get(id);
      if (!line) {
        const name = fullName(game.created.clubs[side], id);
        const pinch: Position[] =
          event.type === "PinchHitterSent" ? ["PH"] : event.type === "PinchRunnerSent" ? ["PR"] : [];
        line = { id, name, slot, starter: event.type === "LineupSet", positions: pinch, ...sum(BATTING_COUNTS) };
        lines.set(id, line);
      }
      if (line.positions.at(-1) !== position) line.positions.push(position);
    });
  }
  return [...lines.values()].sort((a, b) => a.slot - b.slot);
}

function countBatter(line: BattingLine, { play, before, runs }: ScoredPlay): void {
  const { result } = play;
  const sacrifice = sacrificeOn(play, before);
  line.PA++;
  line.RBI += runs.filter((run) => run.battedIn).length;
  if (isAtBat(play, before)) line.AB++;
  if (sacrifice) line[sacrifice]++;
  if (groundedIntoDoublePlay(play, before)) line.GIDP++;
  if (isHit(result)) line.H++;
  if (result === "2B" || result === "3B" || result === "HR" || result === "HBP" || result === "CI") line[result]++;
  if (result === "W" || result === "IW") line.BB++;
  if (result === "IW") line.IBB++;
  if (result === "K") line.SO++;
}

export function battingLines(game: ScoredGame, side: Side): BattingLine[] {
  const lines = battingOrder(game, side);
  const lineOf = (id: PlayerId): BattingLine => lines.find((line) => line.id === id) as BattingLine;
  for (const scored of game.plays) {
    const { play } = scored;
    if (battingSide(scored.before) !== side) continue;
    if (completesBatter(play))
      countBatter(lineOf((play.result === "K" && play.ruling?.charged) || play.batter), scored);
    for (const run of scored.runs) lineOf(run.move.runner).R++;
    for (const move of play.moves) {
      const steal = stealOn(move, play);
      if (steal) lineOf(move.runner)[steal]++;
    }
  }
  return lines;
}
