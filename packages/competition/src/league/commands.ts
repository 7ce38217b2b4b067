import type { Club, RulesChoice } from "@hotcorner/rules";
import type { GameReport } from "../games/report";
import type { TeamId } from "../games/state";
import type { CardId, LeagueCard, RealSeason } from "./cards";
import type { RealFixture, Stints } from "./events";

type Optional<Fields> = { readonly [Name in keyof Fields]?: Fields[Name] | undefined };

export interface TeamTerms extends Optional<{ name: string; division: string; circuit: string }> {
  /** In a league of real clubs. */
  readonly club?: Club | undefined;
  /** What the club's players really did, by their ids in the club. See `realSeasons`. */
  readonly real?: Readonly<Record<string, RealSeason>> | undefined;
}

export interface DraftTerms extends Optional<{ order: "straight" | "serpentine"; pickSeconds: number | null }> {
  readonly rounds: number;
}

interface LeagueOptions {
  playoffs: { readonly teams: number; readonly bestOf: number } | null;
  rules: RulesChoice;
  draft: DraftTerms;
  /** The cards of a draft, or the free agents of a league of real clubs. */
  pool: readonly LeagueCard[];
  /** Null for no limit. */
  usagePercent: number | null;
  roundSeconds: number | null;
  /** A team trades and signs until it has played this many games: two thirds of them by default. */
  tradeDeadline: number;
  tradeApproval: boolean;
  /** For a season as it was played, in order of day. */
  realSeason: { readonly games: readonly RealFixture[]; readonly stints: Stints };
}

/** Its teams get the ids t1, t2 and so on, in this order. */
export interface LeagueTerms extends Optional<LeagueOptions> {
  readonly competitionId: string;
  readonly name: string;
  /** His name. */
  readonly commissioner: string;
  readonly gamesPerTeam: number;
  readonly teams: readonly TeamTerms[];
}

/** What the sender of a command holds in this league. One manager may hold the office and several teams. */
export interface Person {
  readonly commissioner: boolean;
  readonly teams: readonly TeamId[];
}

/**
 * The computer acts for its own teams, for those that chose no keepers, and in a draft that is being finished. The
 * clock and a manager's queue only make picks.
 */
export type Actor = Person | "computer" | "clock" | "queue";

/** `teamId` may be left out by a manager who holds one team. */
type ForTeam = Optional<{ teamId: TeamId }>;
type Cards = readonly CardId[];

/** What a person may ask for. */
export type LeagueRequest =
  // The commissioner's. `order` is the first draft's; by default it is that of the teams.
  | ({ readonly type: "start" } & Optional<{ order: readonly TeamId[] }>)
  | { readonly type: "finishDraft" }
  | ({ readonly type: "simulate" } & Optional<{ throughDay: number }>)
  | { readonly type: "stopSimulating" }
  | { readonly type: "inviteAgain" | "replaceManager" | "handToComputer"; readonly teamId: TeamId }
  | { readonly type: "passOffice"; readonly teamId: TeamId }
  | { readonly type: "extendDeadline"; readonly seconds: number }
  | { readonly type: "approveTrade" | "vetoTrade"; readonly tradeId: number }
  | ({ readonly type: "nextSeason" } & Optional<{ keepers: number; rounds: number }>)
  // A manager's. With the `number` of the pick that he saw, a stale pick cannot become his next one.
  | ({ readonly type: "pick"; readonly cardId: CardId } & Optional<{ number: number }>)
  | ({ readonly type: "play"; readonly number: number } & Optional<{ alone: boolean }>)
  | { readonly type: "simulateGame"; readonly number: number }
  | ({ readonly type: "allowPlayAlone"; readonly allow: boolean } & ForTeam)
  | ({ readonly type: "nameTeam"; readonly name: string } & ForTeam)
  | ({ readonly type: "proposeTrade"; readonly to: TeamId; readonly give: Cards; readonly get: Cards } & ForTeam)
  | { readonly type: "acceptTrade" | "refuseTrade" | "withdrawTrade"; readonly tradeId: number }
  | ({ readonly type: "sign"; readonly cardId: CardId } & Optional<{ release: CardId }> & ForTeam)
  | ({ readonly type: "release"; readonly cardId: CardId } & ForTeam)
  | ({ readonly type: "keep"; readonly cardIds: Cards } & ForTeam);

/** The host adds who gave it, and for `play`, the id that the game is to have if it is not yet open. */
type Given = { readonly by: Actor } & (
  Exclude<LeagueRequest, { type: "play" }> | (Extract<LeagueRequest, { type: "play" }> & { readonly gameId: string })
);

/** What only the host gives. */
type Hosted =
  | ({ readonly type: "createLeague" } & LeagueTerms)
  | { readonly type: "seat"; readonly teamId: TeamId; readonly name: string }
  | { readonly type: "recordGame"; readonly report: GameReport }
  // `seq` is that of the stored state which the simulation began from.
  | { readonly type: "recordSimulated"; readonly number: number; readonly seq: number; readonly report: GameReport }
  | { readonly type: "expireRound" };

/** `at` is the host's clock, in milliseconds. */
export type LeagueCommand = (Given | Hosted) & { readonly at: number };

export type CommandOf<Type extends LeagueCommand["type"]> = LeagueCommand & { readonly type: Type };
