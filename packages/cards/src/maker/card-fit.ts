import { pbShare, topOf, type Batting, type Club, type Pitcher } from "@hotcorner/rules";
import { leagueRates, realRates, sacrificeShare, swings } from "./batter-cards";
import { realAllowed } from "./pitcher-cards";
import { hittersOf, type Pool, type Squad } from "./pool";
import { cardRates, finishingShare, loosePitchShare, meanRates, mix, woba, type Rates } from "../math/rates";
import { mean, ratio, sum } from "../math/sums";
import { plateAppearances } from "../statistics/records";

/** Plate appearances, or batters faced, that make a regular. */
const REGULAR = 400;

export interface WobaError {
  readonly players: number;
  readonly rms: number;
  /** The cards' wOBA less the real one, on average. */
  readonly mean: number;
}

/** How far regulars' cards, as printed and against their league's average opponent, are from their real wOBA. */
export interface CardFit {
  readonly batters: WobaError;
  readonly pitchers: WobaError;
}

/** How often this pitcher's card finishes a batter while he is fresh. */
function freshShare({ card, pb }: Pick<Pitcher, "card" | "pb">): number {
  return finishingShare(pbShare(topOf(pb)), loosePitchShare(card));
}

function errorsIn(squads: readonly Squad[], clubs: ReadonlyMap<string, Club>): Record<keyof CardFit, number[]> {
  const cardsOf = ({ record }: Squad): Club => clubs.get(record.id) as Club;
  const arms = squads.flatMap((squad) =>
    squad.arms.map((arm) => {
      const pitcher = cardsOf(squad).pitchers.find(({ id }) => id === arm.player.id) as Pitcher;
      return { arm, share: freshShare(pitcher), rates: cardRates(pitcher.card) };
    }),
  );
  const bats = squads.flatMap((squad) =>
    squad.hitters.map(({ player, line }) => {
      const { batters, pitchers } = cardsOf(squad);
      const batting =
        batters.find(({ id }) => id === player.id) ?? pitchers.find(({ id }) => id === player.id)?.batting;
      return { line, rates: cardRates((batting as Batting).card) };
    }),
  );
  const share = mean(
    arms,
    (each) => each.share,
    ({ arm }) => arm.line.BFP,
  );
  const pitcher = meanRates(
    arms,
    ({ rates }) => rates,
    (each) => each.arm.line.BFP * each.share,
  );
  const batter = meanRates(
    bats,
    ({ rates }) => rates,
    ({ line }) => swings(line),
  );
  const league = leagueRates(hittersOf(squads));
  const sacrifices = sacrificeShare(hittersOf(squads));
  const miss = (given: Rates, real: Rates): number => woba(given) - woba(real);
  return {
    batters: bats
      .filter(({ line }) => plateAppearances(line) >= REGULAR)
      .map(({ line, rates }) => miss(mix(share, pitcher, rates), realRates(line))),
    pitchers: arms
      .filter(({ arm }) => arm.line.BFP >= REGULAR)
      .map((each) => miss(mix(each.share, each.rates, batter), realAllowed(each.arm, league, sacrifices))),
  };
}

export function cardFit({ leagues }: Pool, clubs: ReadonlyMap<string, Club>): CardFit {
  const errors = leagues.map((squads) => errorsIn(squads, clubs));
  const summary = (kind: keyof CardFit): WobaError => {
    const all = errors.flatMap((league) => league[kind]);
    const average = (of: (error: number) => number): number => ratio(sum(all, of), all.length);
    return { players: all.length, rms: Math.sqrt(average((error) => error ** 2)), mean: average((error) => error) };
  };
  return { batters: summary("batters"), pitchers: summary("pitchers") };
}
