/** The computer's picks, keepers and answers to trades. */
import { ranked } from "@hotcorner/rules";
import { teamOf, type TeamId } from "../games/state";
import { OUTS_PER_BATTER, paceOf, type CardId, type LeagueCard } from "../league/cards";
import { whyNotPick } from "../league/draft-supply";
import { whyNotKeep } from "../league/drafting";
import { gamesOut } from "../league/roster-moves";
import { cardsOf, type League, type LeagueTeam, type Trade } from "../league/state";
import { usageOf } from "../league/usage";
import { depthChart, jobsOf, type Job } from "./depth-chart";

/** Somebody must play every day, so of two poor players the one who can play more is the more use. In runs. */
const FOR_A_TURN_A_GAME = 3;

/** How much of what would still be left next round is taken off the urgency of filling a place now. */
const CAN_WAIT = 0.6;

/** The runs that an empty place costs, and that a trade must gain. */
const HOLE = 15;
const WORTH_TRADING = 2;

function worthOf(card: LeagueCard): number {
  const { PA = 0, outs = 0 } = paceOf(card);
  return card.value + FOR_A_TURN_A_GAME * (PA + outs / OUTS_PER_BATTER);
}

const boards = new WeakMap<League["cards"], readonly LeagueCard[]>();

/** Those still to be had, the best first. */
function boardOf({ cards, freeAgents }: League): LeagueCard[] {
  let board = boards.get(cards);
  if (!board) boards.set(cards, (board = ranked([...cards.values()], worthOf)));
  const free = new Set(freeAgents.map(({ cardId }) => cardId));
  return board.filter(({ cardId }) => free.has(cardId));
}

/** For the team on the clock: the best man for the open place where waiting would cost most. */
export function choosePick(league: League, teamId: TeamId): CardId {
  const { roster, rosterSize } = teamOf(league, teamId);
  const board = boardOf(league);
  const allowed = ({ cardId }: LeagueCard): boolean => whyNotPick(league, cardId) === null;
  const open = new Map<Job, number>();
  for (const { job, weight, card } of depthChart(league, rosterSize, cardsOf(league, roster), worthOf)) {
    if (!card && !open.has(job)) open.set(job, weight);
  }
  const choices = [...open].flatMap(([job, weight]) => {
    const able = board.filter((card) => jobsOf(card).has(job));
    const [best, later] = [able[0], able[league.teams.length]];
    return best ? [{ able, urgency: weight * (worthOf(best) - CAN_WAIT * (later ? worthOf(later) : 0)) }] : [];
  });
  for (const able of [...ranked(choices, ({ urgency }) => urgency).map((each) => each.able), board]) {
    const card = able.find(allowed);
    if (card) return card.cardId;
  }
  throw new RangeError(`The draft has left no pick for ${teamId}.`);
}

/** Its best, as far as the coming draft can still give every team a full side. */
export function chooseKeepers(league: League, teamId: TeamId): CardId[] {
  const most = league.keepers ?? 0;
  const best = ranked(cardsOf(league, teamOf(league, teamId).roster), worthOf).map(({ cardId }) => cardId);
  if (whyNotKeep(league, teamId, best.slice(0, most)) === null) return best.slice(0, most);
  const kept: CardId[] = [];
  for (const cardId of best) {
    if (kept.length < most && whyNotKeep(league, teamId, [...kept, cardId]) === null) kept.push(cardId);
  }
  return kept;
}

/** The share of his team's remaining games that an injury and his usage leave him. */
function shareLeft(league: League, team: LeagueTeam, cardId: CardId): number {
  const games = Math.max(1, team.upcoming.length);
  const { PA, outs } = usageOf(league, team.teamId, cardId);
  const { used = 0, allowed = null } = PA ?? outs ?? {};
  const unspent = allowed === null ? 1 : (1 - used / allowed) / (games / league.plan.gamesPerTeam);
  return Math.max(0, Math.min(1, unspent, 1 - gamesOut(team, cardId) / games));
}

/** It must make the club better, and bring back as much as it costs, so that no number of spare men buys a star. */
export function wantsTrade(league: League, { from, to, give: coming, get: leaving }: Trade): boolean {
  const [own, other] = [teamOf(league, to), teamOf(league, from)];
  const worth = (card: LeagueCard): number =>
    card.value * shareLeft(league, coming.includes(card.cardId) ? other : own, card.cardId);
  const strength = (roster: readonly CardId[]): number =>
    depthChart(league, own.rosterSize, cardsOf(league, roster), worth).reduce(
      (sum, { weight, card }) => sum + weight * (card ? worth(card) : -HOLE),
      0,
    );
  const total = (cardIds: readonly CardId[]): number =>
    cardsOf(league, cardIds).reduce((sum, card) => sum + Math.max(0, worth(card)), 0);
  const after = [...own.roster.filter((cardId) => !leaving.includes(cardId)), ...coming];
  return total(coming) >= total(leaving) && strength(after) >= strength(own.roster) + WORTH_TRADING;
}
