/** Rules 9.17-9.19: the win, the loss, the save and the shutout; and, by custom, holds and blown saves. */
import { battingSide, opponent, SIDES, type BySide, type PlayerId, type Side } from "@hotcorner/rules";
import type { Appearance } from "./pitching";
import type { ScoredGame, ScoredPlay } from "./scored-game";

const FIVE_INNINGS = 15;

function outsOf(staff: readonly Appearance[]): number {
  return staff.reduce((outs, { line }) => outs + line.outs, 0);
}

/** The two pitchers of record when the winner took the lead for good. */
function ofRecord(game: ScoredGame, winner: Side): { winning: PlayerId | undefined; losing: PlayerId | undefined } {
  const goAhead = game.plays.findLastIndex(({ before }) => before.score[winner] <= before.score[opponent(winner)]);
  const { before, runs } = game.plays[goAhead] as ScoredPlay;
  const deficit = before.score[opponent(winner)] - before.score[winner];
  // One who has been hit for is still of record until his club next takes the field.
  const winning = game.plays.slice(0, goAhead).findLast((play) => battingSide(play.before) !== winner)?.pitcher;
  return { winning, losing: runs[deficit]?.pitcher };
}

/** The scorer's judgment, made a sum: an out is worth one, and a run, his own or inherited, costs two. */
function effectiveness({ line }: Appearance): number {
  return line.outs - 2 * (line.R + line.IRS);
}

/** The earlier of equals. */
function mostEffective(relievers: readonly Appearance[]): Appearance | undefined {
  return relievers.filter(({ line }) => line.outs > 0).sort((a, b) => effectiveness(b) - effectiveness(a))[0];
}

function winningPitcher(staff: readonly Appearance[], id: PlayerId | undefined): Appearance {
  const at = Math.max(
    0,
    staff.findIndex(({ line }) => line.id === id),
  );
  const ofRecord = staff[at] as Appearance;
  const best = mostEffective(staff.slice(at + 1));
  if (!best) return ofRecord;
  if (ofRecord.line.starter)
    return ofRecord.line.outs >= (outsOf(staff) > FIVE_INNINGS ? FIVE_INNINGS : 12) ? ofRecord : best;
  const briefAndIneffective = ofRecord.line.outs < 3 && ofRecord.letIn >= 2;
  return briefAndIneffective && effectiveness(best) > 0 ? best : ofRecord;
}

/** Whether he would have a save by getting `outs` outs to finish the game. */
function savesWith({ entry }: Appearance, outs: number): boolean {
  if (!entry || entry.lead <= 0 || outs === 0) return false;
  return (entry.lead <= 3 && outs >= 3) || entry.lead <= entry.runners + 2 || outs >= 9;
}

/** Before the sixth inning a reliever with the lead is in line for the win, not a save. Length alone makes no chance. */
function hadSaveChance(appearance: Appearance): boolean {
  const { entry, line } = appearance;
  if (!entry || line.starter || entry.inning < 6) return false;
  return savesWith(appearance, entry.inning < 9 ? 3 : 3 - entry.outs);
}

/** 9.03(e): a forfeit has pitchers' decisions only if it was a regulation game and went to the club that led. */
function decidedFor({ state }: ScoredGame, staffs: BySide<readonly Appearance[]>): Side | null {
  const winner = state.result?.winner;
  if (!winner || state.score[winner] <= state.score[opponent(winner)]) return null;
  return outsOf(staffs[winner]) >= FIVE_INNINGS ? winner : null;
}

/** Writes the decisions into the pitchers' lines. Holds and blown saves show while the game is in play. */
export function awardDecisions(game: ScoredGame, staffs: BySide<readonly Appearance[]>): void {
  const last = game.steps.at(-1)?.event;
  const official = last?.type === "GameEnded" ? last.decisions : undefined;
  const winner = official ? (game.state.result?.winner ?? null) : decidedFor(game, staffs);
  if (winner && official) {
    for (const { line } of staffs[winner])
      [line.W, line.SV] = [Number(line.id === official.W), Number(line.id === official.SV)];
    for (const { line } of staffs[opponent(winner)]) line.L = Number(line.id === official.L);
  } else if (winner) {
    const { winning, losing } = ofRecord(game, winner);
    winningPitcher(staffs[winner], winning).line.W = 1;
    for (const { line } of staffs[opponent(winner)]) line.L = Number(line.id === losing);
    const finisher = staffs[winner].at(-1) as Appearance;
    const { line } = finisher;
    line.SV = Number(!line.starter && !line.W && !finisher.lostLead && savesWith(finisher, line.outs));
  }
  for (const side of SIDES) {
    const staff = staffs[side];
    for (const appearance of staff) {
      const { line, lostLead } = appearance;
      if (hadSaveChance(appearance)) {
        line.BS = Number(lostLead);
        line.HLD = Number(!lostLead && line.outs > 0 && !line.W && appearance !== staff.at(-1));
      }
      if (!winner) continue;
      line.CG = Number(staff.length === 1);
      line.SHO = Number(side === winner && game.state.score[opponent(side)] === 0 && line.outs === outsOf(staff));
    }
  }
}
