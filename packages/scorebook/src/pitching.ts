import { completesBatter, fieldingSide, isHit, opponent, outsOn, type PlayerId, type Side } from "@hotcorner/rules";
import { misplayedPitch } from "./credits";
import { PITCHING_COUNTS, sum, type PitchingLine } from "./lines";
import { fullName } from "./names";
import type { Trip } from "./reconstruction";
import type { ScoredGame, ScoredPlay } from "./scored-game";

/** A pitcher's line, with what the scorer needs to know to give the decisions. */
export interface Appearance {
  readonly line: PitchingLine;
  /** The game as his first play found it; null until he has had one. */
  entry: { readonly lead: number; readonly runners: number; readonly inning: number; readonly outs: number } | null;
  /** Whether the other club drew level or went ahead while he pitched. */
  lostLead: boolean;
  /** Earned runs that crossed the plate while he pitched, whoever is charged with them. */
  letIn: number;
}

/** `facing` answers for the batter. Only a real pitcher, relieved behind in the count, is not the one on the mound. */
function countPlay(line: PitchingLine, facing: PitchingLine, { play }: ScoredPlay): void {
  const { result } = play;
  const pitch = misplayedPitch(play);
  line.outs += outsOn(play);
  if (completesBatter(play)) facing.BF++;
  if (isHit(result)) line.H++;
  if (result === "HR" || result === "HBP") line[result]++;
  if (result === "W" || result === "IW") facing.BB++;
  if (result === "IW") facing.IBB++;
  if (result === "K") line.SO++;
  if (pitch === "WP" || pitch === "BK") line[pitch]++;
}

/** A club's pitchers in the order that they came in, without their decisions. */
export function appearances(game: ScoredGame, side: Side): Appearance[] {
  const staff = new Map<PlayerId, Appearance>();
  const appearanceOf = (id: PlayerId): Appearance => {
    let appearance = staff.get(id);
    if (!appearance) {
      const starter = staff.size === 0;
      const name = fullName(game.created.clubs[side], id);
      const line = { id, name, starter, ...sum(PITCHING_COUNTS), GS: Number(starter) };
      staff.set(id, (appearance = { line, entry: null, lostLead: false, letIn: 0 }));
    }
    return appearance;
  };
  let inherited: readonly (Trip | null)[] = [];
  for (const { event, before, after, trips, scored } of game.steps) {
    if (event.type === "LineupSet" && event.side === side) appearanceOf(event.lineup.pitcher);
    if (event.type === "PitcherEntered" && event.side === side) {
      // The extra-innings runner is the own runner of whoever starts the inning.
      inherited = before.underWay && fieldingSide(before) === side ? trips.filter((trip) => trip !== null) : [];
      appearanceOf(event.pitcher).line.IR += inherited.length;
    }
    if (!scored || fieldingSide(before) !== side) continue;
    const appearance = appearanceOf(scored.pitcher);
    const { inning, outs, bases, score } = before;
    appearance.entry ??= {
      lead: score[side] - score[opponent(side)],
      runners: bases.filter(Boolean).length,
      inning,
      outs,
    };
    appearance.lostLead ||= after.score[side] <= after.score[opponent(side)];
    const walkedBy = scored.play.result === "K" ? undefined : scored.play.ruling?.charged;
    countPlay(appearance.line, appearanceOf(walkedBy ?? scored.pitcher).line, scored);
    for (const run of scored.runs) {
      const charged = appearanceOf(run.pitcher).line;
      charged.R++;
      charged.ER += Number(run.earned);
      appearance.letIn += Number(run.earned);
      if (inherited.includes(run.trip)) appearance.line.IRS++;
    }
  }
  return [...staff.values()];
}
