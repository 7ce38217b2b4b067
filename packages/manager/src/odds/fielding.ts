import {
  AVERAGE_CONDITIONS,
  AVERAGE_RANGE,
  battedBall,
  ERRORS,
  FIELD_POSITIONS,
  fieldingAt,
  hitPast,
  isFieldPosition,
  isGrounder,
  OUT_OF_REACH,
  outChart,
  positionOf,
  rangeOf,
  RUN_DOWN,
  RUNS_PER_HIT_SAVED,
  runsSavedByRange,
  type Club,
  type Fielding,
  type FieldPosition,
  type LineupSpot,
  type OutCode,
  type SwingResult,
} from "@hotcorner/rules";
import { RESULTS, type SwingOdds } from "./matchup";

const SERIALS = 1000;

/** Each out code with its share of the outs of an ordinary lineup. */
const OUT_SHARES = ((): ReadonlyMap<OutCode, number> => {
  const codes = (["RN", "RP", "RN", "LN", "LP"] as const).flatMap((cht) => outChart(cht, AVERAGE_CONDITIONS));
  const shares = new Map<OutCode, number>();
  for (const code of codes) shares.set(code, (shares.get(code) ?? 0) + 1 / codes.length);
  return shares;
})();

/** The share of one result, by its place in RESULTS, that a step of range turns into another. */
interface Turn {
  readonly from: number;
  readonly to: number;
  readonly share: number;
}

function turn(from: SwingResult, to: SwingResult, share: number): Turn {
  return { from: RESULTS.indexOf(from), to: RESULTS.indexOf(to), share };
}

function turnsAt(position: FieldPosition): { readonly better: Turn[]; readonly worse: Turn[] } {
  const his = (code: OutCode): boolean => positionOf(battedBall(code).fielder) === position;
  const better = Object.entries(RUN_DOWN).flatMap(([hit, chances]) =>
    chances.filter(([code]) => his(code)).map(([, serials]) => turn(hit as SwingResult, "Out", serials / SERIALS)),
  );
  const worse = [...OUT_SHARES].flatMap(([code, share]) => {
    const hit = his(code) && hitPast(code);
    return hit ? [turn("Out", hit, (share * OUT_OF_REACH[battedBall(code).fielder]) / SERIALS)] : [];
  });
  return { better, worse };
}

const TURNS = new Map(FIELD_POSITIONS.map((position) => [position, turnsAt(position)]));

/** The odds of a swing once these fielders' range has had its say. */
export function pastFielders(odds: SwingOdds, club: Club, fielders: readonly LineupSpot[]): SwingOdds {
  const turned = [...odds];
  for (const { player, position } of fielders) {
    if (!isFieldPosition(position)) continue;
    const steps = AVERAGE_RANGE - rangeOf(fieldingAt(club, player, position));
    if (steps === 0) continue;
    for (const { from, to, share } of TURNS.get(position)?.[steps > 0 ? "better" : "worse"] ?? []) {
      const moved = (odds[from] as number) * share * Math.abs(steps);
      (turned[from] as number) -= moved;
      (turned[to] as number) += moved;
    }
  }
  return turned;
}

/** About how many balls in play, and outs on them, a club's fielders see in a game. */
const PER_GAME = { ballsInPlay: 28, battedOuts: 20 };

function errorsPerGame(position: FieldPosition, e: number): number {
  let errors = 0;
  for (const [code, share] of OUT_SHARES) {
    const { kind, fielder } = battedBall(code);
    if (positionOf(fielder) === position) errors += share * (ERRORS[isGrounder(kind) ? "grounder" : "fly"][e] ?? 0);
  }
  return (errors * PER_GAME.battedOuts) / SERIALS;
}

const ERRORS_PER_GAME = new Map(
  FIELD_POSITIONS.map((position) => [position, ERRORS.grounder.map((_, e) => errorsPerGame(position, e))]),
);

/** About how many runs a game this glove saves, beside a faultless one of range 3. It only ranks fielders. */
export function runsSavedInField(glove: Fielding, position: FieldPosition, range: boolean): number {
  const reach = range ? (runsSavedByRange(position, rangeOf(glove)) * PER_GAME.ballsInPlay) / SERIALS : 0;
  // A batted ball that he muffs puts the batter on, as a single does.
  return reach - RUNS_PER_HIT_SAVED * (ERRORS_PER_GAME.get(position)?.[glove.e] ?? 0);
}
