import type { ClubStatus, PlayerStatus } from "@hotcorner/rules";
import { FEWEST, statusOn, STEPS } from "../games/availability";
import { nextGameOf, teamOf, type TeamId } from "../games/state";
import { workOf } from "../games/workload";
import { statusAsPlayed } from "./as-played";
import { playoffRounds } from "./bracket";
import { paceOf, type CardId, type LeagueCard } from "./cards";
import { clubOf } from "./clubs";
import { fill, placesFor } from "./roles";
import { cardOf, type League } from "./state";

export interface Allowance {
  readonly used: number;
  /** Null in a league with no limit. */
  readonly allowed: number | null;
}

/** A batter has `PA`, a pitcher `outs`, and a two-way player both. In the play-offs it is theirs alone. */
export interface Usage {
  readonly PA?: Allowance;
  readonly outs?: Allowance;
  /** Whether the limit comes from his card's ratings, for want of real statistics. */
  readonly estimated: boolean;
}

/** Clubs lean on their best in the play-offs, which therefore allow twice the usual pace. */
const PLAYOFF_PACE = 2;

const FEWEST_PLACES = placesFor(FEWEST);

export function usageOf(league: League, teamId: TeamId, cardId: CardId): Usage {
  const [card, work] = [cardOf(league, cardId), workOf(teamOf(league, teamId).workload, cardId)];
  const { usagePercent, gamesPerTeam, playoffs } = league.plan;
  // A team that missed the play-offs still shows its season.
  const inPlayoffs = league.seeds.some((seed) => seed.teamId === teamId);
  const games = inPlayoffs ? PLAYOFF_PACE * playoffRounds(league) * (playoffs?.bestOf ?? 0) : gamesPerTeam;
  const allowance = (used: number, pace: number): Allowance => ({
    used,
    allowed: usagePercent === null ? null : Math.max(1, Math.round((pace * games * usagePercent) / 100)),
  });
  const { PA, outs } = paceOf(card);
  return {
    PA: PA === undefined ? undefined : allowance(work.turns, PA),
    outs: outs === undefined ? undefined : allowance(work.outs, outs),
    estimated: card.real === undefined,
  };
}

function shareUsed(allowance: Allowance | undefined): number {
  return allowance ? allowance.used / (allowance.allowed ?? Infinity) : Infinity;
}

/**
 * Rest and injuries, and then usage. A player who has used his share sits, unless the team would be short of a position
 * or of pitchers without him: then those who are least over play on, and a pitcher does so weary.
 */
export function leagueAvailability(league: League, teamId: TeamId): ClubStatus {
  const game = nextGameOf(league, teamId);
  if (!game) return {};
  const { roster, workload } = teamOf(league, teamId);
  const rested = statusOn(game.day, clubOf(league, teamId), workload);
  const status: Record<CardId, PlayerStatus> = { ...statusAsPlayed(league, teamId, rested) };
  const tire = (cardId: CardId, steps: number): void => {
    status[cardId] = { weary: Math.max(steps, status[cardId]?.weary ?? 0) };
  };
  const fit = roster
    .filter((cardId) => !status[cardId]?.out)
    .map((cardId) => {
      const card = cardOf(league, cardId);
      const { PA, outs } = usageOf(league, teamId, cardId);
      // A two-way player with turns left still bats, so he is only kept from pitching well.
      if (outs && shareUsed(outs) >= 1 && shareUsed(PA) < 1) tire(cardId, STEPS.unrested);
      return { card, share: Math.min(shareUsed(PA), shareUsed(outs)) };
    })
    .sort((a, b) => a.share - b.share);
  const spent = fit.filter(({ share }) => share >= 1);
  if (spent.length === 0) return status;
  const cards = fit.map(({ card }) => card);
  const needed = new Set(enoughOf(cards));
  for (const { card } of spent) {
    if (!needed.has(card)) status[card.cardId] = { out: "shareUsed" };
    else if (card.pitcher) tire(card.cardId, STEPS.recalled);
  }
  return status;
}

/** The first who can fill the places. Where nobody is left for a position, another batter must play it. */
function enoughOf(cards: readonly LeagueCard[]): LeagueCard[] {
  const filled = fill(FEWEST_PLACES, cards);
  if (filled.size === FEWEST_PLACES.length) return [...filled.values()];
  const places = FEWEST_PLACES.map((role, index) => (filled.has(index) || role === "P" ? role : "DH"));
  return [...fill(places, cards).values()];
}
