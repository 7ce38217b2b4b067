import {
  FIELD_POSITIONS,
  rangeOf,
  runsSavedByRange,
  type CatcherArm,
  type Fielding,
  type FieldPosition,
  type OutfieldArm,
  type Player,
} from "@hotcorner/rules";
import { gradeOnCurve, mean, ratio, roundTo, sum, type Curve } from "../math/sums";
import { keptSteals } from "../scouting/plays-made";
import type { Scout } from "../scouting/scout";
import { postOf, POSTS, stintsAt, type Post, type Stint } from "../scouting/stints";
import { gamesAt, type PlayerRecord } from "../statistics/records";
import type { Allowances } from "./allowances";
import { errorChecks } from "./error-checks";
import { errorRatings } from "./error-ratings";
import type { Pool, Squad } from "./pool";

// prettier-ignore
const CURVES = {
  // Even on both sides of 3, so that range moves no league's totals.
  range: [[1, 0.11], [2, 0.22], [3, 0.34], [4, 0.22], [5, 0.11]] as Curve<number>,
  outfieldArm: [["T5", 0.12], ["T4", 0.28], ["T3", 0.38], ["T2", 0.22]] as Curve<OutfieldArm>,
  catcherArm: [["TA", 0.25], ["TB", 0.5], ["TC", 0.25]] as Curve<CatcherArm>,
  cd: [[2, 0.12], [1, 0.3], [0, 0.58]] as Curve<number>,
};

/** For a league with no fielding on record at a post. */
const UNKNOWN_E = 7;

export interface Glove extends Pick<Player, "fielding"> {
  readonly estimated: readonly string[];
}

/** A man's ratings at one position. */
interface Rated {
  readonly position: FieldPosition;
  readonly ratings: Fielding;
  /** Outs that his club got while he was there. */
  readonly outs: number;
  readonly estimated: readonly string[];
}

function armsAt(post: Post, stints: readonly Stint[], scout: Scout): ((stint: Stint) => Fielding["arm"]) | null {
  const outs = (stint: Stint): number => stint.outs;
  if (post === "OF")
    return gradeOnCurve(stints, CURVES.outfieldArm, ({ player }) => scout.outfieldArm(player.id), outs);
  return post === "C"
    ? gradeOnCurve(stints, CURVES.catcherArm, ({ player }) => scout.catcherArm(player.id), outs)
    : null;
}

type ErrorsOf = (stints: readonly Stint[], post: Post) => ReadonlyMap<PlayerRecord, number>;

/** Range is ranked within each league, and E and arms in the whole pool. */
function ratePost(pool: Pool, post: Post, errorsOf: ErrorsOf, scout: Scout): [PlayerRecord, Rated][] {
  const leagues = pool.leagues.map((squads) => squads.flatMap(({ record }) => stintsAt(record, post)));
  const stints = leagues.flat();
  const errors = errorsOf(stints, post);
  const arm = armsAt(post, stints, scout);
  const positions = FIELD_POSITIONS.filter((position) => postOf(position) === post);
  return leagues.flatMap((league) => {
    const armsGuessed = post === "C" && !keptSteals(league.filter(({ recorded }) => recorded));
    return positions.flatMap((position) => {
      const there = league.filter(({ player }) => post === "P" || gamesAt(player, position) > 0);
      const outsOf = ({ player, outs }: Stint): number =>
        outs *
        ratio(
          gamesAt(player, position),
          sum(positions, (each) => gamesAt(player, each)),
          1,
        );
      const scores = new Map(there.map((stint) => [stint, scout.range(stint.player.id, position)]));
      const [range, cd] = [CURVES.range, CURVES.cd].map((curve) =>
        gradeOnCurve(there, curve, (stint) => scores.get(stint) as number, outsOf),
      ) as [(stint: Stint) => number, (stint: Stint) => number];
      return there.map((stint): [PlayerRecord, Rated] => {
        const { player, recorded } = stint;
        const ratings: Fielding = {
          e: errors.get(player) ?? UNKNOWN_E,
          range: range(stint),
          ...(arm && { arm: arm(stint) }),
          ...(cd(stint) > 0 && { cd: cd(stint) }),
          ...(post !== "P" && { games: gamesAt(player, position) }),
        };
        const guessed = !recorded || !errors.has(player);
        const estimated = [...(guessed ? ["fielding"] : []), ...(arm && (guessed || armsGuessed) ? ["arm"] : [])];
        return [player, { position, ratings, outs: outsOf(stint), estimated }];
      });
    });
  });
}

/** Every fielder's E, range, arm and CD. */
export class Gloves {
  private readonly rated = new Map<PlayerRecord, Rated[]>();

  constructor(pool: Pool, scout: Scout, allowances: Allowances) {
    const checks = errorChecks(pool);
    const errorsOf: ErrorsOf = (stints, post) => errorRatings(stints, post, checks[post], allowances.E);
    for (const [player, rated] of POSTS.flatMap((post) => ratePost(pool, post, errorsOf, scout))) {
      this.rated.set(player, [...(this.rated.get(player) ?? []), rated]);
    }
  }

  /** The runs that a club's range saved its pitchers, for each 1,000 balls in play. */
  supportOf({ record }: Squad): number {
    const all = record.players.flatMap((player) => this.rated.get(player) ?? []);
    const saved = (position: FieldPosition): number =>
      mean(
        all.filter((rated) => rated.position === position),
        ({ ratings }) => runsSavedByRange(position, rangeOf(ratings)),
        ({ outs }) => outs,
      );
    return roundTo(sum(FIELD_POSITIONS, saved), 1);
  }

  of(player: PlayerRecord): Glove {
    const rated = this.rated.get(player) ?? [];
    return {
      fielding: Object.fromEntries(rated.map(({ position, ratings }) => [position, ratings])),
      estimated: [...new Set(rated.flatMap(({ estimated }) => estimated))],
    };
  }
}
