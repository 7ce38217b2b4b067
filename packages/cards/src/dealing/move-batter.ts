import { withRoomForOuts } from "../maker/batter-cards";
import { mix, ratesOf, type Rates } from "../math/rates";
import { clamp, ratio } from "../math/sums";
import { movedRates, standing, worth, type Move } from "./environment";

/** A card of a few numbers cannot be stretched without end. */
const MOST_STRETCH = 3;

/** Nobody gets more than this multiple of the average batter's new home runs, or Ruth would hit over a hundred. */
const MOST_POWER = 1.3;

function extraBaseHits(rates: Rates): number {
  return rates["2B"] + rates["3B"] + rates.HR;
}

/**
 * The home runs that a livelier setting adds are shared out by extra-base hits. In proportion to home runs, a
 * dead-ball batter with one number on his card would hit sixty, and his neighbour with none would never hit one.
 */
function withHomeRunsShared(moved: Rates, own: Rates, { from, to }: Move): Rates {
  const added = to.average.HR - from.average.HR;
  const power = Math.min(MOST_POWER, ratio(extraBaseHits(own), extraBaseHits(from.average)));
  return added > 0 ? { ...moved, HR: own.HR + added * power } : moved;
}

/** A batter's card, before rounding, that has his style and his standing in the new environment. */
export function moveBatter(printed: Rates, move: Move): Rates {
  const { from, to } = move;
  const own = mix(from.share, from.pitcher, printed);
  const rates = withHomeRunsShared(movedRates(own, from, to), own, move);
  const card = ratesOf((outcome) => Math.max(0, (rates[outcome] - to.share * to.pitcher[outcome]) / (1 - to.share)));

  const lacking = standing(own, from) - standing(mix(to.share, to.pitcher, card), to);
  const reaching = (1 - to.share) * worth({ ...card, K: 0 }, to);
  const stretch = clamp(1 + ratio(lacking, reaching), 0, MOST_STRETCH);
  return withRoomForOuts({ ...ratesOf((outcome) => card[outcome] * stretch), K: card.K });
}
