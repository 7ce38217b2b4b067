/** What a league's pages show, as plain JSON. */
import type { BySide, FieldPosition, Grade, PbRange, PlayerStatus, RulesChoice } from "@hotcorner/rules";
import type { BattingCounts, PitchingCounts } from "@hotcorner/scorebook";
import type { LeaderCategory } from "@hotcorner/scorebook/leaders";
import type { Standing } from "../games/standings";
import type { TeamId } from "../games/state";
import type { CardId, LeagueCard, RealSeason } from "../league/cards";
import type { LeaguePlan, Seed, Transaction } from "../league/events";
import type { TieBreaker } from "../league/ranking";
import type { League, LeagueStatus, Trade } from "../league/state";
import type { Usage } from "../league/usage";

export interface PlayerName {
  readonly cardId: CardId;
  readonly name: string;
}

/** H, HR, BB and SO are numbers on his printed card, of 64. PA and IP are his real season's work, or an estimate. */
export interface CardRatings {
  readonly batting?: Readonly<Record<"H" | "HR" | "BB" | "PA", number>> & {
    readonly bats: "R" | "L" | "S";
    readonly speed: Grade;
  };
  readonly pitching?: Readonly<Record<"ERA" | "SO" | "IP", number>> & {
    readonly throws: "R" | "L";
    readonly starter: boolean;
    readonly pb: PbRange;
  };
}

export interface PlayerRow extends PlayerName {
  readonly year: number;
  readonly club: string;
  readonly clubName: string;
  /** Most games first. Only a pitcher's card has P. */
  readonly positions: readonly FieldPosition[];
  /** Runs above a replacement, over 162 games. */
  readonly value: number;
  readonly ratings: CardRatings;
}

export interface TeamSummary extends Standing {
  readonly teamId: TeamId;
  readonly name: string;
  readonly division: string | null;
  readonly circuit: string | null;
  /** The real club that it began as. */
  readonly clubId: string | null;
  /** Null while the seat is free. */
  readonly manager: { readonly name: string; readonly computer: boolean } | null;
  readonly invited: boolean;
  readonly allowsPlayAlone: boolean;
  readonly keepers: readonly CardId[] | null;
  readonly nextGame: number | null;
  readonly roster: readonly PlayerName[];
}

export interface LeagueView extends Pick<League, "name" | "commissioner" | "season" | "keepers" | "round" | "seq"> {
  readonly leagueId: string;
  readonly status: LeagueStatus;
  readonly plan: LeaguePlan;
  readonly rules: RulesChoice;
  readonly teams: readonly TeamSummary[];
  readonly onTheClock: TeamId | null;
  readonly champion: TeamId | null;
  /** The order to simulate, while it has games left. */
  readonly simulation: League["simulation"];
  readonly games: { readonly played: number; readonly scheduled: number };
  /** The day of the first game that is left. */
  readonly day: number | null;
}

export interface StandingRow extends Standing {
  readonly teamId: TeamId;
  readonly name: string;
  readonly share: number;
  readonly gamesBehind: number;
  /** What puts it ahead of the next team, when their records are level. */
  readonly tieBreaker: TieBreaker | null;
  /** Its place in the play-offs, were the season to end now. */
  readonly seed: number | null;
  readonly berth: Seed["berth"] | null;
}

export interface StandingsView {
  /** A league with no divisions has one, with no name. */
  readonly divisions: readonly { readonly name: string | null; readonly teams: readonly StandingRow[] }[];
}

export interface GameRow {
  readonly number: number;
  readonly day: number;
  readonly round: number;
  readonly visitor: TeamId;
  readonly home: TeamId;
  readonly playoff: boolean;
  readonly gameId: string | null;
  readonly score: BySide<number> | null;
  /** He need not have led, if the game was resigned. */
  readonly winner: TeamId | null;
  /** A game waits until both teams have finished their last, and is then due. */
  readonly state: "waiting" | "due" | "live" | "final";
  readonly simulated: boolean;
  readonly computer: readonly TeamId[];
  readonly asked: readonly TeamId[];
}

export interface BracketSide {
  readonly teamId: TeamId;
  readonly seed: number;
  readonly wins: number;
}

export interface BracketSeries {
  /** Both are null until the round is paired. After that, a null `low` is a bye. */
  readonly high: BracketSide | null;
  readonly low: BracketSide | null;
  readonly winner: TeamId | null;
  readonly games: readonly number[];
}

export interface BracketView {
  readonly bestOf: number | null;
  readonly seeds: readonly Seed[];
  /** The final is last. Empty until the play-offs begin. */
  readonly rounds: readonly (readonly BracketSeries[])[];
}

export interface DraftView {
  /** Every pick, made or not. `round` counts that team's picks. */
  readonly picks: readonly {
    readonly number: number;
    readonly round: number;
    readonly teamId: TeamId;
    readonly player: PlayerRow | null;
    readonly by: Extract<Transaction, { type: "PlayerPicked" }>["by"] | null;
  }[];
  readonly onTheClock: TeamId | null;
  /** The number of the pick that is being made. */
  readonly number: number | null;
  readonly deadline: number | null;
  readonly finishing: boolean;
  /** What each team still lacks. DH is a ninth batter. */
  readonly needs: Readonly<Record<TeamId, readonly (FieldPosition | "DH")[]>>;
}

export interface PoolView {
  /** `barred` marks those whom the team on the clock may not pick. `whyNotPick` gives the reason. */
  readonly players: readonly (PlayerRow & { readonly barred?: true })[];
}

export type BatterRow = PlayerName & BattingCounts & { readonly teamId: TeamId; readonly G: number };
export type PitcherRow = PlayerName & PitchingCounts & { readonly teamId: TeamId; readonly G: number };

/** A traded player has a row for each of his teams. */
export interface StatisticsView {
  readonly batters: readonly BatterRow[];
  readonly pitchers: readonly PitcherRow[];
}

export type Stage = "season" | "playoffs";

/** A traded player's teams are added together, and he is listed with his last. */
export type LeadersView = Readonly<
  Record<LeaderCategory, readonly (PlayerName & { readonly teamId: TeamId; readonly figure: number })[]>
>;

export interface RosterRow extends PlayerRow {
  /** For the team's next game. */
  readonly status: PlayerStatus;
  /** The games that an injury will still keep him out of. */
  readonly gamesOut: number;
  readonly usage: Usage;
  readonly real: RealSeason | null;
}

export interface TeamView extends Omit<TeamSummary, "roster"> {
  readonly roster: readonly RosterRow[];
  readonly rosterSize: number;
  /** Whether it may still trade and sign. */
  readonly mayTrade: boolean;
  readonly statistics: Readonly<Record<Stage, StatisticsView>>;
}

export interface PlayerView extends PlayerRow {
  readonly card: LeagueCard;
  /** None for a free agent, and several where a club is in the league twice. */
  readonly teams: readonly (Pick<RosterRow, "status" | "gamesOut" | "usage"> & { readonly teamId: TeamId })[];
  readonly statistics: Readonly<Record<Stage, StatisticsView>>;
}

export interface TransactionsView {
  /** Newest first. */
  readonly transactions: readonly Transaction[];
  /** Whether there are older ones. */
  readonly more: boolean;
  readonly trades: readonly Trade[];
  /** The name on each card that these mention. */
  readonly names: Readonly<Record<CardId, string>>;
}

export interface SeasonsView {
  /** Those that are over, oldest first. */
  readonly seasons: readonly {
    readonly season: number;
    readonly champion: { readonly teamId: TeamId; readonly name: string; readonly manager: string | null };
    readonly standings: StandingsView;
  }[];
}
