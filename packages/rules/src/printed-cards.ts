/** From the cards that a game was dealt back to the printed ones, with nothing but what its first event holds. */
import { BATTER_RESULTS, cardTable, layCard, PITCHER_RESULTS, type Card, type CardResult } from "./card";
import type { Batter, Batting, CardShift, Club, Fielding, Pitcher, Player } from "./club";

/** How many numbers each of these results has. */
export function countsOn(card: Card, order: readonly CardResult[]): number[] {
  const counts = order.map(() => 0);
  for (const result of cardTable(card)) (counts[order.indexOf(result)] as number)++;
  return counts;
}

/** From the `countsOn` two cards, both laid in the usual order, which ends with Out. */
export function shiftBetween(printed: readonly number[], dealt: readonly number[]): CardShift {
  const withoutOut = dealt.slice(0, -1).map((count, at) => count - (printed[at] as number));
  return withoutOut.slice(0, withoutOut.findLastIndex((gain) => gain !== 0) + 1);
}

function unshifted<Result extends CardResult>(
  card: Card<Result>,
  shift: CardShift | undefined,
  order: readonly Result[],
): Card<Result> {
  if (!shift) return card;
  const outsLost = shift.reduce((total, gain) => total + gain, 0);
  const counts = countsOn(card, order).map((count, at) => {
    const result = order[at];
    return [result, result === "Out" ? count + outsLost : count - (shift[at] ?? 0)];
  });
  return layCard(order, Object.fromEntries(counts) as Record<Result, number>);
}

function printedGlove({ printedE, ...glove }: Fielding): Fielding {
  return { ...glove, e: printedE ?? glove.e };
}

function printedFielding({ fielding }: Player): Player["fielding"] {
  return Object.fromEntries(Object.entries(fielding).map(([position, glove]) => [position, printedGlove(glove)]));
}

export function printedBatting({ shift, stealScale: _scale, ...batting }: Batting): Batting {
  return { ...batting, card: unshifted(batting.card, shift, BATTER_RESULTS) };
}

export function printedBatter(batter: Batter): Batter {
  const { shift: _shift, stealScale: _scale, ...rest } = batter;
  return { ...rest, ...printedBatting(batter), fielding: printedFielding(batter) };
}

export function printedPitcher({ shift, printedPb, ...pitcher }: Pitcher): Pitcher {
  return {
    ...pitcher,
    card: unshifted(pitcher.card, shift, PITCHER_RESULTS),
    pb: printedPb ?? pitcher.pb,
    fielding: printedFielding(pitcher),
    batting: printedBatting(pitcher.batting),
  };
}

export function printedClub({ printed, ...club }: Club): Club {
  return { ...club, ...printed, batters: club.batters.map(printedBatter), pitchers: club.pitchers.map(printedPitcher) };
}
