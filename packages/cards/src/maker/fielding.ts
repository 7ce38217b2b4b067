import {
  ERRORS,
  FIELD_POSITIONS,
  type CatcherArm,
  type ErrorChance,
  type Fielding,
  type FieldPosition,
  type OutfieldArm,
  type Player,
} from "@hotcorner/rules";
import { FIELDING_COUNTS, noCounts, type FieldingCounts, type PlayerRecord } from "../statistics/records";
import { LOST_RUNNERS } from "./allowances";
import type { Pool, Squad } from "./pool";
import { gamesAt } from "./roles";
import { FigureRounder } from "../math/rounding";
import { gradeOnCurve, pulled, ranked, ratio, sum, type Curve } from "../math/sums";

/** The outfield is rated as one position, as most seasons recorded it. */
export const POSTS = ["P", "C", "1B", "2B", "3B", "SS", "OF"] as const;
export type Post = (typeof POSTS)[number];

/** How often the charts check one man at each post for an error, for each out that his club gets. */
export type ErrorChecks = Readonly<Record<Post, Readonly<Record<ErrorChance, number>>>>;

// prettier-ignore
const CURVES = {
  outfieldArm: [["T5", 0.12], ["T4", 0.28], ["T3", 0.38], ["T2", 0.22]] as Curve<OutfieldArm>,
  catcherArm: [["TA", 0.25], ["TB", 0.5], ["TC", 0.25]] as Curve<CatcherArm>,
  cd: [[2, 0.12], [1, 0.3], [0, 0.58]] as Curve<number>,
};

/** Outs in the field at the league's rate that steady a short record: about thirty games. */
const BALLAST = 800;
/** For a league with no fielding on record at a post. */
const UNKNOWN_E = 7;

export function postOf(position: FieldPosition): Post {
  return position === "LF" || position === "CF" || position === "RF" ? "OF" : position;
}

/** One player's time at one post. */
interface Stint {
  readonly player: PlayerRecord;
  readonly line: FieldingCounts;
  /** Outs that his club got while he was there. */
  readonly outs: number;
  readonly recorded: boolean;
}

function stintsAt({ record, arms }: Squad, post: Post): Stint[] {
  const positions = FIELD_POSITIONS.filter((position) => postOf(position) === post);
  const games = (player: PlayerRecord): number => sum(positions, (position) => gamesAt(player, position));
  const lineOf = (player: PlayerRecord): FieldingCounts => player.fielding[post] ?? noCounts(FIELDING_COUNTS);
  const players = record.players.filter((player) => games(player) > 0 || (post === "P" && player.pitching));
  const clubOuts = positions.length * sum(arms, ({ line }) => line.IPouts);
  const timed = sum(players, (player) => lineOf(player).InnOuts) > 0.9 * clubOuts;
  const time = (player: PlayerRecord): number =>
    post === "P" ? (player.pitching?.IPouts ?? 0) : timed ? lineOf(player).InnOuts : games(player);
  const whole = sum(players, time);
  const recorded = players.some((player) => lineOf(player).PO + lineOf(player).A > 0);
  return players.map((player) => ({
    player,
    line: lineOf(player),
    outs: ratio(time(player), whole) * clubOuts,
    recorded,
  }));
}

/** The rating, with its fraction, at which the charts give this many errors for each out. */
function exactRating(errors: number, checks: ErrorChecks[Post]): number {
  const kinds = Object.keys(checks) as ErrorChance[];
  const given = ERRORS.grounder.map((_, e) => sum(kinds, (kind) => (checks[kind] * (ERRORS[kind][e] ?? 0)) / 1000));
  const above = given.findIndex((rate) => rate > errors);
  if (above <= 0) return above === 0 ? 0 : given.length - 1;
  const [low, high] = given.slice(above - 1) as [number, number];
  return above - 1 + (errors - low) / (high - low);
}

export interface Glove extends Pick<Player, "fielding"> {
  readonly estimated: readonly string[];
}

interface Rated {
  readonly ratings: Fielding;
  readonly estimated: readonly string[];
}

function ratePost(stints: readonly Stint[], post: Post, checks: ErrorChecks[Post]): Map<PlayerRecord, Rated> {
  const known = stints.filter(({ recorded }) => recorded);
  const outsOf = ({ outs }: Stint): number => outs;
  const perOut = (count: (line: FieldingCounts) => number, ballast: number): ((stint: Stint) => number) => {
    const total = sum(known, ({ line }) => count(line));
    const usual = ratio(total, sum(known, outsOf));
    return ({ line, outs, recorded }) => (recorded ? pulled(count(line), outs, usual, ballast) : usual);
  };
  const errors = perOut((line) => line.E, BALLAST);
  // Pulling every record toward the league must not move the league's total.
  const scale = ratio(
    sum(known, ({ line }) => line.E),
    sum(known, (stint) => errors(stint) * stint.outs),
  );
  const assists = perOut((line) => line.A, 2 * BALLAST);
  const range = perOut((line) => line.A + (post === "C" || post === "1B" ? 0 : line.PO), 2 * BALLAST);
  const [caught, tries] = [sum(known, ({ line }) => line.CS), sum(known, ({ line }) => line.SB + line.CS)];
  const stealsKept = caught > 0 && tries > caught && tries > sum(known, outsOf) / 100;
  const throwing = (stint: Stint): number =>
    stealsKept ? pulled(stint.line.CS, stint.line.SB + stint.line.CS, caught / tries, 30) : assists(stint);

  const cd = gradeOnCurve(stints, CURVES.cd, range, outsOf);
  const arm =
    (post === "OF" && gradeOnCurve(stints, CURVES.outfieldArm, assists, outsOf)) ||
    (post === "C" && gradeOnCurve(stints, CURVES.catcherArm, throwing, outsOf));
  const rounder = new FigureRounder();
  return new Map(
    ranked(stints, outsOf).map((stint): [PlayerRecord, Rated] => {
      const { player, outs, recorded } = stint;
      const e =
        scale > 0 ? rounder.round(exactRating(LOST_RUNNERS.errors * scale * errors(stint), checks), outs) : UNKNOWN_E;
      const clutch = recorded ? cd(stint) : 0;
      const middling = post === "C" ? "TB" : "T3";
      const ratings = { e, ...(arm && { arm: recorded ? arm(stint) : middling }), ...(clutch > 0 && { cd: clutch }) };
      const guessed = !recorded || scale === 0;
      const estimated = [guessed && "fielding", arm && (guessed || (post === "C" && !stealsKept)) && "arm"];
      return [player, { ratings, estimated: estimated.filter((name) => name !== false) }];
    }),
  );
}

/** Every fielder's E, set so that the charts give the errors that he really made, with his arm and CD. */
export function makeGloves({ squads }: Pool, checks: ErrorChecks): (player: PlayerRecord) => Glove {
  const posts = new Map(
    POSTS.map((post) => {
      const stints = squads.flatMap((squad) => stintsAt(squad, post));
      return [post, ratePost(stints, post, checks[post])];
    }),
  );
  return (player) => {
    const fielding: Partial<Record<FieldPosition, Fielding>> = {};
    const estimated = new Set<string>();
    for (const position of FIELD_POSITIONS) {
      const rated = posts.get(postOf(position))?.get(player);
      const games = gamesAt(player, position);
      if (!rated || (games === 0 && position !== "P")) continue;
      fielding[position] = position === "P" ? rated.ratings : { ...rated.ratings, games };
      for (const name of rated.estimated) estimated.add(name);
    }
    return { fielding, estimated: [...estimated] };
  };
}
