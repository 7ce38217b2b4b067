/** What `hotcorner/client` knows of leagues. It cannot use the competition's types, which would bring Node's with them. */
import type { RulesChoice } from "@hotcorner/rules";
import type { Retryable, TableOptions } from "./routes";

/** A club's id, or a year for all of that season's clubs. */
export type ClubsOrSeasons = readonly (string | number)[];

export interface DraftRequest {
  readonly teams: number;
  readonly rounds: number;
  readonly order?: "straight" | "serpentine";
  readonly pickSeconds?: number;
  readonly pool: ClubsOrSeasons;
}

/** It has either `clubs` or `draft`. */
export interface NewLeagueRequest extends Retryable {
  readonly name: string;
  readonly gamesPerTeam: number;
  readonly playoffs?: { readonly teams: number; readonly bestOf: number };
  readonly rules?: RulesChoice;
  /** A season's clubs keep their real leagues and divisions, unless `circuits` or `divisions` is given. */
  readonly clubs?: ClubsOrSeasons;
  /** In a league of real clubs, whose players may be signed. */
  readonly freeAgents?: ClubsOrSeasons;
  readonly draft?: DraftRequest;
  /** With one year as `clubs`: its real schedule, starters and lineups. That sets `gamesPerTeam`, and no usage limit is the default. */
  readonly asPlayed?: boolean;
  /** One for each team, in order. An empty list is none. */
  readonly teamNames?: readonly string[];
  readonly divisions?: readonly string[];
  /** Two halves of the league, whose teams meet only in the final. */
  readonly circuits?: readonly string[];
  /** Null for no limit. */
  readonly usagePercent?: number | null;
  readonly roundSeconds?: number;
  /** In games played by a team. */
  readonly tradeDeadline?: number;
  readonly tradeApproval?: boolean;
  /** For the games that managers play. By default they are slow, untimed and out of the lobby. */
  readonly options?: Partial<Omit<TableOptions, "opponent">>;
}

export interface TeamInvite {
  readonly teamId: string;
  readonly invite: string;
}

export interface LeagueCreatedReply {
  readonly leagueId: string;
  readonly teams: readonly TeamInvite[];
}

/** The fields of a league's view that most programs want. */
export interface LeagueOutline extends Pick<LeagueSummary, "leagueId" | "name" | "status" | "season" | "onTheClock"> {
  /** Its last event. */
  readonly seq: number;
  readonly teams: readonly MyLeague["teams"][number][];
  readonly champion: string | null;
}

/** What a league waits for. `approval` is the commissioner's, of a trade. */
export type LeagueTurn = "pick" | "game" | "trade" | "keepers" | "approval";

export interface LeagueSummary {
  readonly leagueId: string;
  readonly name: string;
  readonly status: "forming" | "drafting" | "season" | "playoffs" | "over";
  readonly season: number;
  /** ISO 8601. */
  readonly createdAt: string;
  readonly teamCount: number;
  readonly onTheClock: string | null;
  readonly champion: { readonly teamId: string; readonly name: string } | null;
}

export interface MyLeague extends LeagueSummary {
  readonly commissioner: boolean;
  readonly teams: readonly {
    readonly teamId: string;
    readonly name: string;
    readonly wins: number;
    readonly losses: number;
  }[];
  readonly myTurn: boolean;
  readonly turns: readonly LeagueTurn[];
}

export interface LeagueChatLine {
  /** Rises within a league. */
  readonly id: number;
  /** Null for a commissioner who holds no team. */
  readonly teamId: string | null;
  readonly name: string;
  readonly text: string;
  /** Milliseconds since the epoch. */
  readonly at: number;
}

/** The latest hundred lines, oldest first. */
export interface LeagueChat {
  readonly leagueId: string;
  readonly lines: readonly LeagueChatLine[];
}
