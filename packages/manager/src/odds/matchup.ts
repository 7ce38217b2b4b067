import {
  BATTER_RESULTS,
  battingOf,
  cardTable,
  pbShare,
  linesInPlay,
  platoonTable,
  topOf,
  type Batting,
  type Card,
  type CardLine,
  type Club,
  type Defense,
  type GameState,
  type SwingResult,
  type Pitcher,
} from "@hotcorner/rules";
import { topInPlay } from "@hotcorner/rules/plays/cards-in-play";
import { memoize } from "./memoize";

export const RESULTS: readonly SwingResult[] = [...BATTER_RESULTS, "BK", "PB", "WP", "GX5"];

/** The chance of each of RESULTS, in that order. */
export type SwingOdds = readonly number[];

/** Linear weights: about how many runs each result adds. They only rank players, and never enter the odds. */
// prettier-ignore
const RUN_VALUES: Readonly<Record<SwingResult, number>> = {
  "1BF": 0.4, "1B7": 0.47, "1B8": 0.47, "1B9": 0.47, "2B7": 0.77, "2B8": 0.77, "2B9": 0.77, "3B8": 1.05, HR: 1.4,
  K: -0.28, W: 0.32, HBP: 0.32, Out: -0.26, GX5: -0.26, BK: 0.03, PB: 0.03, WP: 0.03,
};

interface Face {
  readonly odds: SwingOdds;
  readonly worth: number;
}

function faceOf(table: readonly SwingResult[]): Face {
  const odds = RESULTS.map(() => 0);
  let worth = 0;
  for (const result of table) {
    (odds[RESULTS.indexOf(result)] as number) += 1 / table.length;
    worth += RUN_VALUES[result] / table.length;
  }
  return { odds, worth };
}

const printedFace = memoize((card: Card) => faceOf(cardTable(card)));

const platoonFaces = memoize((_card: Card) => new Map<string, Face>());

/** A pitcher as he is now: `top` is the top of his range, or null when he is spent. */
export interface OnMound {
  readonly pitcher: Pitcher;
  readonly top: number | null;
  readonly platoon: boolean;
}

function faceInPlay(whose: "batter" | "pitcher", batter: Batting, mound: OnMound): Face {
  const { card } = whose === "batter" ? batter : mound.pitcher;
  const { throws } = mound.pitcher;
  if (!mound.platoon) return printedFace(card);
  const key = `${whose} ${batter.bats} ${throws}`;
  const faces = platoonFaces(card);
  let face = faces.get(key);
  if (!face) faces.set(key, (face = faceOf(platoonTable(cardTable(card), whose, batter.bats, throws))));
  return face;
}

export function pitcherShare({ top }: OnMound): number {
  return top === null ? 0 : pbShare(top);
}

function blend(first: SwingOdds, second: SwingOdds, share: number): SwingOdds {
  return first.map((chance, result) => share * chance + (1 - share) * (second[result] as number));
}

export function swingOf(batter: Batting, mound: OnMound): SwingOdds {
  const pitcher = faceInPlay("pitcher", batter, mound);
  return blend(pitcher.odds, faceInPlay("batter", batter, mound).odds, pitcherShare(mound));
}

const oddsOfLines = memoize((lines: readonly CardLine[]) => faceOf(lines.map(({ result }) => result)).odds);

/** The batter who is up, with both cards as the rules read them under this declaration. */
export function swingAgainst(state: GameState, defense: Defense): SwingOdds {
  const top = topInPlay(state, defense);
  const odds = (whose: "batter" | "pitcher"): SwingOdds => oddsOfLines(linesInPlay(state, defense, whose));
  return blend(odds("pitcher"), odds("batter"), top === null ? 0 : pbShare(top));
}

/** The runs that this batter adds, for each turn against this pitcher. */
export function worthAgainst(batter: Batting, mound: OnMound): number {
  const share = pitcherShare(mound);
  const pitcher = faceInPlay("pitcher", batter, mound).worth;
  return share * pitcher + (1 - share) * faceInPlay("batter", batter, mound).worth;
}

/** The runs that a card adds each time it is read. */
export function cardWorth(card: Card): number {
  return printedFace(card).worth;
}

function weighted(parts: readonly (readonly [odds: SwingOdds, weight: number])[]): SwingOdds {
  const total = parts.reduce((sum, [, weight]) => sum + weight, 0);
  const mean = RESULTS.map(() => 0);
  for (const [odds, weight] of parts) odds.forEach((chance, at) => ((mean[at] as number) += (chance * weight) / total));
  return mean;
}

/** About how many batters he faced in his season. Home-made cards may not say, so each has a little weight. */
function workOf(pitcher: Pitcher): number {
  return 1 + pitcher.starts * pitcher.bf + pitcher.reliefGames * pitcher.bfRelief;
}

const staffOf = memoize((club: Club) => {
  const reads = club.pitchers.map(
    (each) => [printedFace(each.card).odds, workOf(each) * pbShare(topOf(each.pb))] as const,
  );
  const work = club.pitchers.reduce((sum, each) => sum + workOf(each), 0);
  return { odds: weighted(reads), share: reads.reduce((sum, [, weight]) => sum + weight, 0) / work };
});

const lineupsOf = memoize((club: Club) => {
  const regulars = (order: Club["orders"]["withDh"]): (readonly [SwingOdds, number])[] =>
    order.map(({ player }) => [printedFace(battingOf(club, player).card).odds, 1]);
  const pitchers = weighted(club.pitchers.map((each) => [printedFace(each.batting.card).odds, workOf(each)]));
  return {
    withDh: weighted(regulars(club.orders.withDh)),
    // Pinch hitters take about a third of the ninth slot's turns.
    withoutDh: weighted([...regulars(club.orders.withoutDh), [pitchers, 0.6]]),
  };
});

/** One club's usual lineup against the other's whole staff. */
export function clubSwing(batting: Club, fielding: Club, dh: boolean): SwingOdds {
  const staff = staffOf(fielding);
  return blend(staff.odds, lineupsOf(batting)[dh ? "withDh" : "withoutDh"], staff.share);
}

/** The worth of the card of a club's average regular. */
export const regularWorth = memoize((club: Club): number => {
  const { withoutDh } = club.orders;
  return withoutDh.reduce((sum, { player }) => sum + cardWorth(battingOf(club, player).card), 0) / withoutDh.length;
});
