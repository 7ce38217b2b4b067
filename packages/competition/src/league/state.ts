import type { Club } from "@hotcorner/rules";
import type { RunningTotals } from "@hotcorner/scorebook";
import type { CompetitionGame, Competition, Team, TeamId } from "../games/state";
import type { PlayerWork } from "../games/workload";
import type { CardId, LeagueCard } from "./cards";
import type { LeaguePlan, RealFixture, Seed, Stints, Transaction } from "./events";

export type LeagueStatus = "forming" | "drafting" | "season" | "playoffs" | "over";

/** Its `standing` and `totals` are the regular season's. `clubOf` gives the club that it fields. */
export interface LeagueTeam extends Team {
  readonly name: string;
  readonly division: string | null;
  /** One of two halves, like the American and National Leagues, whose teams meet the other's only in the final. */
  readonly circuit: string | null;
  /** The real club that it began as, with cards' ids for its players'. */
  readonly origin: Club | null;
  readonly roster: readonly CardId[];
  /** The most players that it can have and still sign none without a release. */
  readonly rosterSize: number;
  /** The event that last changed its roster, or 0 while it is the real club's. */
  readonly rosterSeq: number;
  /** Whether an invite to it can be used. */
  readonly invited: boolean;
  /** Whether an opponent may play against its instructions, or have a game with it simulated. */
  readonly allowsPlayAlone: boolean;
  /** Between seasons, once they are chosen. */
  readonly keepers: readonly CardId[] | null;
  readonly winsOver: Readonly<Record<TeamId, number>>;
  readonly playoffTotals: RunningTotals;
  /** Counted against `movesPerSeason`. */
  readonly moves: number;
}

export interface LeagueGame extends CompetitionGame {
  /** Counted on through the play-offs. */
  readonly round: number;
  readonly playoff: boolean;
  readonly simulated: boolean;
  /** The teams that the computer manages in it, once it is opened. */
  readonly computer: readonly TeamId[];
  /** The teams whose managers have asked for it to be simulated. */
  readonly asked: readonly TeamId[];
}

/** His work goes with him, so that a release does not rest him or renew his share. */
export interface FreeAgent {
  readonly cardId: CardId;
  /** `hurtUntil` is the count of games that he has yet to miss. */
  readonly work?: PlayerWork;
}

export interface Draft {
  /** The team that makes each pick, from first to last. */
  readonly order: readonly TeamId[];
  readonly made: number;
  readonly deadline: number | null;
  /** The commissioner has told the computer to make every pick that is left. */
  readonly finishing: boolean;
}

export interface Trade {
  readonly tradeId: number;
  readonly from: TeamId;
  readonly to: TeamId;
  /** What `from` gives and gets. */
  readonly give: readonly CardId[];
  readonly get: readonly CardId[];
  /** One that is accepted waits for the commissioner. */
  readonly status: "proposed" | "accepted";
}

export interface PlayoffSeries {
  readonly round: number;
  /** The better seed, and the other, which is null for a bye. */
  readonly high: TeamId;
  readonly low: TeamId | null;
  readonly firstDay: number;
  readonly wins: { readonly high: number; readonly low: number };
}

export interface League extends Competition<LeagueTeam, LeagueGame> {
  /** In milliseconds, by the host's clock. */
  readonly createdAt: number;
  readonly plan: LeaguePlan;
  readonly name: string;
  /** His name. */
  readonly commissioner: string;
  readonly status: LeagueStatus;
  /** From 1. */
  readonly season: number;
  /** How many each team may keep for this season's draft. Null in a first season, or with no draft. */
  readonly keepers: number | null;
  readonly cards: ReadonlyMap<CardId, LeagueCard>;
  /** The draft's pool, and afterwards the free agents. */
  readonly freeAgents: readonly FreeAgent[];
  readonly draft: Draft | null;
  /** Both are empty unless its season is as it was played. */
  readonly realGames: readonly RealFixture[];
  readonly stints: Stints;
  /** The first round that has games left. */
  readonly round: { readonly number: number; readonly deadline: number | null } | null;
  /** The order to simulate. A null day is to the champion. */
  readonly simulation: { readonly throughDay: number | null } | null;
  /** Those still open. */
  readonly trades: readonly Trade[];
  readonly seeds: readonly Seed[];
  readonly bracket: readonly PlayoffSeries[];
  /** The ids of games that were called off, and so went back on the schedule. */
  readonly calledOff: readonly string[];
  /** This season's, oldest first. */
  readonly transactions: readonly Transaction[];
  /** Each earlier season as it ended, oldest first. */
  readonly past: readonly League[];
}

/** The computer has a team that is nobody's. */
export function isComputers({ manager }: LeagueTeam): boolean {
  return manager?.computer ?? true;
}

export function cardOf({ cards }: League, cardId: CardId): LeagueCard {
  const card = cards.get(cardId);
  if (!card) throw new RangeError(`There is no card "${cardId}".`);
  return card;
}

export function cardsOf(league: League, cardIds: readonly CardId[]): LeagueCard[] {
  return cardIds.map((cardId) => cardOf(league, cardId));
}

export function onTheClock({ status, draft }: League): TeamId | null {
  return status === "drafting" ? (draft?.order[draft.made] ?? null) : null;
}

/** The league as a season ended, or as it is now. Every view takes either. */
export function seasonOf(league: League, season: number): League | null {
  return season === league.season ? league : (league.past[season - 1] ?? null);
}
