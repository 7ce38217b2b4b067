import { ERRORS, ranked, type ErrorChance } from "@hotcorner/rules";
import { FigureRounder } from "../math/rounding";
import { pulled, ratio, sum } from "../math/sums";
import type { Post, Stint } from "../scouting/stints";
import type { PlayerRecord } from "../statistics/records";
import type { ErrorChecks } from "./error-checks";

/** Outs in the field at the league's rate that steady a short record. A pitcher's whole season is a few hundred. */
const BALLAST = { fielder: 800, pitcher: 150 };

/** The rating, with its fraction, at which the charts give this many errors for each out. */
function exactRating(errors: number, checks: ErrorChecks[Post]): number {
  const kinds = Object.keys(checks) as ErrorChance[];
  const given = ERRORS.grounder.map((_, e) => sum(kinds, (kind) => (checks[kind] * (ERRORS[kind][e] ?? 0)) / 1000));
  const above = given.findIndex((rate) => rate > errors);
  if (above <= 0) return above === 0 ? 0 : given.length - 1;
  const [low, high] = given.slice(above - 1) as [number, number];
  return above - 1 + (errors - low) / (high - low);
}

/**
 * Each man's E at a post, from his errors for each ball that he handled, so that reaching fewer earns him nothing.
 * The charts then give the league's real errors. It is empty if the league has none on record there.
 */
export function errorRatings(
  stints: readonly Stint[],
  post: Post,
  checks: ErrorChecks[Post],
  allowance: number,
): Map<PlayerRecord, number> {
  const known = stints.filter(({ recorded }) => recorded);
  // A catcher's putouts are strikeouts, and a pitcher's errors are mostly throws that were no chance at all.
  const handled = ({ line, outs }: Stint): number => (post === "P" || post === "C" ? outs : line.PO + line.A + line.E);
  const [errors, chances] = [sum(known, ({ line }) => line.E), sum(known, handled)];
  if (errors === 0) return new Map();
  const ballast =
    BALLAST[post === "P" ? "pitcher" : "fielder"] *
    ratio(
      chances,
      sum(known, ({ outs }) => outs),
    );
  const usual = ratio(errors, chances);
  const rate = (stint: Stint): number =>
    stint.recorded ? pulled(stint.line.E, handled(stint), usual, ballast) : usual;
  const perOut =
    allowance *
    ratio(
      errors,
      sum(known, (stint) => rate(stint) * stint.outs),
    );
  const rounder = new FigureRounder();
  return new Map(
    ranked(stints, ({ outs }) => outs).map((stint) => [
      stint.player,
      rounder.round(exactRating(perOut * rate(stint), checks), stint.outs),
    ]),
  );
}
