import { pbShare, RANDOM_NUMBERS, type Batting, type Pitcher } from "@hotcorner/rules";
import { layBatterCard } from "../maker/batter-cards";
import { finishingRatings } from "../maker/endurance";
import { cardRates, finishingShare, loosePitchShare, mix, ratesOf, runsPerOut, type Rates } from "../math/rates";
import { clamp, roundTo } from "../math/sums";

/** The numbers on an ordinary batter's card in the printed game, which users' pitchers are made to face. */
const ORDINARY_BATTER: Rates = { "1B": 10, "2B": 5, "3B": 0.8, HR: 2.6, K: 8, W: 4, HBP: 0.7 };
const EARNED_SHARE = 0.95;

export function eraOf({ card, pb }: Pick<Pitcher, "card" | "pb">): number {
  const share = finishingShare(pbShare(Number(pb.slice(2))), loosePitchShare(card));
  const batter = ratesOf((outcome) => ORDINARY_BATTER[outcome] / RANDOM_NUMBERS);
  return roundTo(Math.min(27, 27 * EARNED_SHARE * runsPerOut(mix(share, cardRates(card), batter))), 2);
}

/** A file tells nothing of complete games or shutouts, so the large S is the batters that he falls short of nine innings. */
export function finishingOf(bf: number): Pick<Pitcher, "cg" | "s" | "sRaised"> {
  const { cg, sRaised } = finishingRatings(bf, (bf - 24) / 20);
  return { cg, s: clamp(36 - bf, sRaised + 1, 10), sRaised };
}

/** Cards 8 to 10 are for pitchers who hit a home run, and start again from the bottom: they hit like these grades. */
const HOME_RUN_CARDS: Readonly<Record<number, number>> = { 8: 1, 9: 5, 10: 10 };

/** One of the ten generic batting cards for pitchers. They rise from 1 to 7, and again from 8 to 10. */
export function genericBattingCard(number: number, bats: Batting["bats"]): Batting["card"] {
  const grade = HOME_RUN_CARDS[number] ?? number;
  const counts = {
    "1B": Math.round(0.9 * grade),
    "2B": Math.floor(grade / 2.5),
    "3B": 0,
    HR: Number(number >= 7),
    K: 34 - 2 * grade,
    W: Math.floor(grade / 4),
    HBP: 0,
  };
  return layBatterCard(counts, bats, "E");
}
