import {
  BATTER_RESULTS,
  pbShare,
  PITCHER_RESULTS,
  ranked,
  sourceOf,
  type Batter,
  type BatterResult,
  type Batting,
  type Club,
  type Pitcher,
  type Player,
  type Source,
} from "@hotcorner/rules";
import { cardRates } from "../math/rates";
import { ratio, roundTo } from "../math/sums";
import { CardDealer } from "./card-dealer";
import { environmentOf, type Move } from "./environment";
import { leagueInPlay, leagueOf, type LeagueYear } from "./leagues";
import { moveBatter } from "./move-batter";
import { seasonsWays } from "./move-conditions";
import { GloveDealer } from "./move-gloves";
import { movePitcher } from "./move-pitcher";
import { ownParksEffect } from "./parks";

/** All that a club's cards depend on in a game. */
export interface Terms {
  /** Null without `era`. */
  readonly league: LeagueYear | null;
  /** Null without `parks`. */
  readonly parkRuns: number | null;
  readonly range: boolean;
  /** "printed" against a user's own club. */
  readonly opponents: "dealt" | "printed";
}

/** One player's way from his own league and park to the game's. */
interface Journey extends Move {
  readonly own: LeagueYear;
  readonly league: LeagueYear;
  readonly stays: boolean;
}

function journeyFrom(source: Source, terms: Terms): Journey {
  const own = leagueOf(source.year, source.league);
  const league = leagueInPlay(own, terms.league);
  const [ownPark, park] = terms.parkRuns === null ? [1, 1] : [ownParksEffect(source), terms.parkRuns];
  return {
    own,
    league,
    from: environmentOf(own, ownPark, "printed"),
    to: environmentOf(league, park, terms.opponents),
    stays: league === own && ownPark === 1 && park === 1,
  };
}

/** Null for a user's own card. */
type JourneyOf = (player: Player) => Journey | null;

function journeysOf(club: Club, terms: Terms): JourneyOf {
  const bySourceClub = new Map<string, Journey>();
  return (player) => {
    const source = sourceOf(club, player);
    if (source.custom) return null;
    if (!bySourceClub.has(source.club)) bySourceClub.set(source.club, journeyFrom(source, terms));
    return bySourceClub.get(source.club) as Journey;
  };
}

function dealBatting<T extends Batting>(
  batting: T,
  journey: Journey,
  dealer: CardDealer<BatterResult>,
  use: number,
): T {
  if (journey.stays) return batting;
  const rates = moveBatter(cardRates(batting.card), journey);
  const stealScale = roundTo(ratio(journey.league.tactics.stealAttempts, journey.own.tactics.stealAttempts, 1), 2);
  return {
    ...batting,
    ...dealer.deal(batting.card, rates, journey.to.weights, use),
    ...(batting.stealRate && stealScale !== 1 && { stealScale }),
  };
}

/** Deals the most used first, and keeps the club's own order. */
function dealInTurn<T>(players: readonly T[], use: (player: T) => number, deal: (player: T) => T): T[] {
  const dealt = new Map(ranked(players, use).map((player) => [player, deal(player)]));
  return players.map((player) => dealt.get(player) as T);
}

function dealBatters(club: Club, journeyOf: JourneyOf): Batter[] {
  const [cards, gloves] = [new CardDealer(BATTER_RESULTS), new GloveDealer()];
  const use = (batter: Batter): number => batter.playingTime;
  return dealInTurn(club.batters, use, (batter) => {
    const journey = journeyOf(batter);
    if (!journey) return batter;
    const fielding = gloves.deal(batter, journey.own, journey.league);
    return { ...dealBatting(batter, journey, cards, use(batter)), fielding };
  });
}

function dealPitchers(club: Club, journeyOf: JourneyOf, range: boolean): Pitcher[] {
  const [cards, bats, gloves] = [new CardDealer(PITCHER_RESULTS), new CardDealer(BATTER_RESULTS), new GloveDealer()];
  const use = ({ starts, bf, reliefGames, bfRelief }: Pitcher): number => starts * bf + reliefGames * bfRelief;
  const dealPitching = (pitcher: Pitcher, journey: Journey): Partial<Pitcher> => {
    const support = range ? (pitcher.support ?? 0) : 0;
    if (journey.stays && support === 0) return {};
    const { card, top } = movePitcher(pitcher, journey, support);
    const pb = `2-${top}` as const;
    return {
      ...cards.deal(pitcher.card, card, journey.to.weights, use(pitcher) * pbShare(top)),
      ...(pb !== pitcher.pb && { pb, printedPb: pitcher.pb }),
    };
  };
  return dealInTurn(club.pitchers, use, (pitcher) => {
    const journey = journeyOf(pitcher);
    if (!journey) return pitcher;
    return {
      ...pitcher,
      ...dealPitching(pitcher, journey),
      fielding: gloves.deal(pitcher, journey.own, journey.league),
      batting: dealBatting(pitcher.batting, journey, bats, pitcher.starts),
    };
  });
}

/** A printed club's cards on the table. */
export function dealClub(club: Club, terms: Terms): Club {
  const journeyOf = journeysOf(club, terms);
  return {
    ...club,
    batters: dealBatters(club, journeyOf),
    pitchers: dealPitchers(club, journeyOf, terms.range),
    ...seasonsWays(club, terms.league),
  };
}
