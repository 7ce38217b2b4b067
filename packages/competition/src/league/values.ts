/** What each card is worth to a team. The computer drafts and trades by it, and the pages show it. */
import { dealGame } from "@hotcorner/cards";
import { cardWorth, runsSavedInField } from "@hotcorner/manager";
import { AVERAGE_PITCHER, averageClub, averageFielding, NEUTRAL_PARK, pbShare, topOf } from "@hotcorner/rules";
import type { Batter, Club, FieldPosition, Pitcher, RulesChoice } from "@hotcorner/rules";
import { TURNS_PER_GAME } from "../games/usage";
import { FULL_SEASON, OUTS_PER_BATTER, paceOf, positionsOf, type CardId, type LeagueCard } from "./cards";

/** How many runs worse than the average a freely had player is, for each turn at bat or batter faced. */
const REPLACEMENT = { batter: 0.033, starter: 0.028, reliever: 0.015 };

/** The runs in a season by which a position is harder to fill than the rest. */
const SCARCITY: Readonly<Record<FieldPosition | "DH", number>> = {
  ...{ C: 12, SS: 8, "2B": 3, "3B": 2, CF: 3 },
  ...{ LF: -7, RF: -7, "1B": -12, DH: -15, P: 0 },
};

/** How often a batter's own card is read, against an ordinary pitcher. */
const BATTERS_SHARE = 1 - pbShare(topOf(AVERAGE_PITCHER.pb));

function meanOf(parts: readonly (readonly [figure: number, weight: number])[]): number {
  const weights = parts.reduce((sum, [, weight]) => sum + weight, 0);
  return parts.reduce((sum, [figure, weight]) => sum + figure * weight, 0) / (weights || 1);
}

/** In the league's season and a neutral park, so that 1906 and 1930 are measured alike. */
function dealt(cards: readonly LeagueCard[], rules: RulesChoice): { club: Club; range: boolean } {
  const players = {
    batters: cards.flatMap(({ batter }) => batter ?? []),
    pitchers: cards.flatMap(({ pitcher }) => pitcher ?? []),
  };
  const everyone = { ...averageClub(), ...players };
  const result = dealGame({ visitor: everyone, home: everyone }, { ...rules, park: NEUTRAL_PARK.id });
  if (!result.ok) throw new RangeError(result.error.message);
  return { club: result.deal.clubs.home, range: result.deal.switches.range };
}

/** The runs a game that he adds by where he plays, and how well. */
function runsInField(card: LeagueCard, { fielding }: Batter, range: boolean): number {
  const position = positionsOf(card).find((each) => each !== "P");
  const glove = position && fielding[position];
  if (!glove) return SCARCITY.DH / FULL_SEASON;
  const saved = runsSavedInField(glove, position, range) - runsSavedInField(averageFielding(position), position, range);
  return saved + SCARCITY[position] / FULL_SEASON;
}

function replacementFor({ starts, bf, reliefGames, bfRelief }: Pitcher): number {
  return meanOf([
    [REPLACEMENT.starter, starts * bf],
    [REPLACEMENT.reliever, reliefGames * bfRelief],
  ]);
}

/** Runs above a replacement over 162 games, at his real pace of work. The average is that of these cards. */
export function valuesOf(cards: readonly LeagueCard[], rules: RulesChoice): Map<CardId, number> {
  const byId = new Map(cards.map((card) => [card.cardId, card]));
  const { club, range } = dealt([...byId.values()], rules);
  const cardOf = ({ id }: Batter | Pitcher): LeagueCard => byId.get(id) as LeagueCard;
  const turns = (batter: Batter): number => FULL_SEASON * (paceOf(cardOf(batter)).PA ?? 0);
  const faced = (pitcher: Pitcher): number => (FULL_SEASON * (paceOf(cardOf(pitcher)).outs ?? 0)) / OUTS_PER_BATTER;
  const usualBat = meanOf(club.batters.map((batter) => [cardWorth(batter.card), turns(batter)]));
  const allowed = ({ card, pb }: Pitcher): number => pbShare(topOf(pb)) * (cardWorth(card) - usualBat);
  const usualArm = meanOf(club.pitchers.map((pitcher) => [allowed(pitcher), faced(pitcher)]));
  const runs = new Map<CardId, number>();
  for (const batter of club.batters) {
    const atBat = BATTERS_SHARE * (cardWorth(batter.card) - usualBat) + REPLACEMENT.batter;
    runs.set(batter.id, turns(batter) * (atBat + runsInField(cardOf(batter), batter, range) / TURNS_PER_GAME));
  }
  for (const pitcher of club.pitchers) {
    const saved = faced(pitcher) * (usualArm - allowed(pitcher) + replacementFor(pitcher));
    runs.set(pitcher.id, (runs.get(pitcher.id) ?? 0) + saved);
  }
  return new Map([...runs].map(([cardId, value]) => [cardId, Math.round(10 * value) / 10 || 0]));
}
