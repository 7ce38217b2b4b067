import { pbShare, RANDOM_NUMBERS, RUNS_PER_HIT_SAVED, topOf, type Pitcher } from "@hotcorner/rules";
import { withRoomForOuts } from "../maker/batter-cards";
import { cardRates, finishingShare, loosePitchShare, mix, ratesOf, type Rates } from "../math/rates";
import { clamp } from "../math/sums";
import { movedRates, standing, worth, type Move } from "./environment";

const TOPS = { lowest: 5, highest: 9 };
const ONE_NUMBER = 1 / RANDOM_NUMBERS;
/** Nobody is unhittable on his own card. */
const FEWEST_SINGLES = 3 * ONE_NUMBER;
/** A moved card is worth at most this beside the average batter's, so that a lower range never helps him. */
const MOST_MOVED_WORTH = 0.85;

const NOTHING = ratesOf(() => 0);

export interface MovedPitcher {
  /** Before rounding. */
  readonly card: Rates;
  readonly top: number;
}

/** The singles, for each batter, that his fielders' range took away. */
function singlesSaved(support: number, rates: Rates): number {
  const inPlay = 1 - rates.K - rates.W - rates.HBP - rates.HR;
  return ((support / 1000) * inPlay) / RUNS_PER_HIT_SAVED;
}

/**
 * A pitcher's card that has his style and his standing in the new environment, less the `support` of his fielders.
 * Strikeouts and walks follow his style, and singles make up his standing. His PB range moves only if they cannot.
 */
export function movePitcher(pitcher: Pitcher, { from, to }: Move, support: number): MovedPitcher {
  const printed = cardRates(pitcher.card);
  const loosePitches = loosePitchShare(pitcher.card);
  const shareAt = (top: number): number => finishingShare(pbShare(top), loosePitches);
  const printedTop = topOf(pitcher.pb);
  const own = mix(shareAt(printedTop), printed, from.batter);
  const rates = movedRates(own, from, to);
  const roomToTire = from.tiredRuns - to.tiredRuns;
  const wanted = standing(own, from) - roomToTire + to.weights["1B"] * singlesSaved(support, to.average);
  // A printed card that is already past a limit is not pulled back inside it.
  const fewest = Math.min(FEWEST_SINGLES, printed["1B"]);
  const ceiling = worth(to.batter, to) * Math.max(MOST_MOVED_WORTH, worth(printed, from) / worth(from.batter, from));

  const cardAt = (top: number): MovedPitcher & { readonly singlesLacking: number } => {
    const share = shareAt(top);
    const his = (outcome: "K" | "W"): number =>
      Math.max(0, (rates[outcome] - (1 - share) * to.batter[outcome]) / share);
    const rest = { ...NOTHING, K: his("K"), W: his("W") };
    const singles = (wanted - standing(mix(share, rest, to.batter), to)) / (share * to.weights["1B"]);
    const kept = clamp(singles, fewest, Math.max(fewest, (ceiling - worth(rest, to)) / to.weights["1B"]));
    return { top, card: withRoomForOuts({ ...rest, "1B": kept }), singlesLacking: singles - kept };
  };

  let moved = cardAt(printedTop);
  while (moved.singlesLacking > ONE_NUMBER && moved.top > TOPS.lowest) moved = cardAt(moved.top - 1);
  while (moved.singlesLacking < -ONE_NUMBER && moved.top < TOPS.highest) moved = cardAt(moved.top + 1);
  return moved;
}
