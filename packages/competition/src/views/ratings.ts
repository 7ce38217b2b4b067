import { parseRange, type Card, type CardResult } from "@hotcorner/rules";
import { isStarter, paceOf, type LeagueCard } from "../league/cards";
import type { CardRatings } from "./shapes";

function numbersFor(card: Card, ...results: CardResult[]): number {
  return results.reduce((sum, result) => {
    const range = parseRange(card[result] ?? "");
    return range ? sum + range[1] - range[0] + 1 : sum;
  }, 0);
}

export function ratingsOf(card: LeagueCard): CardRatings {
  const { batter, pitcher, clubGames } = card;
  const { PA = 0, outs = 0 } = paceOf(card);
  return {
    batting: batter && {
      bats: batter.bats,
      H: numbersFor(batter.card, "1BF", "1B7", "1B8", "1B9", "2B7", "2B8", "2B9", "3B8", "HR"),
      HR: numbersFor(batter.card, "HR"),
      BB: numbersFor(batter.card, "W"),
      speed: batter.sp,
      PA: Math.round(PA * clubGames),
    },
    pitching: pitcher && {
      throws: pitcher.throws,
      starter: isStarter(pitcher),
      pb: pitcher.pb,
      ERA: pitcher.era,
      SO: numbersFor(pitcher.card, "K"),
      IP: Math.round((outs * clubGames) / 3),
    },
  };
}
