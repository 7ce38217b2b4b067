import type { GameRow, Stage, TeamId, TeamSummary } from "@hotcorner/competition";
import type { LeagueChatLine, LeagueQuery, LeagueReply, MyPlace, MyTeam } from "@hotcorner/protocol";
import { LeagueApi } from "@hotcorner/protocol/league-api";
import { myApi } from "../../../session/manager";
import { pathTo } from "./address";

/** A league as it was last heard, with its clock on this machine's time. */
export interface HeardLeague extends LeagueReply {
  readonly clockEndsAt: number | null;
}

export const OBSERVER: MyPlace = { commissioner: false, teams: [], invites: [] };

export interface LeagueParts {
  readonly view: HeardLeague;
  readonly place: MyPlace;
  readonly chat: readonly LeagueChatLine[];
  /** Whether it is a season before the present one. */
  readonly past: boolean;
  readonly latestSeason: number;
  /** Which of his teams he has chosen to act for, if he has several. */
  readonly actingFor: string | null;
  /** Asks again what he holds, since a private change does not move the feed. */
  readonly refreshPlace: () => Promise<void>;
}

/** One season of a league, as this visitor stands in it. Every change makes a new one. */
export class LeagueState {
  readonly view: HeardLeague;
  readonly place: MyPlace;

  constructor(readonly parts: LeagueParts) {
    this.view = parts.view;
    this.place = parts.place;
  }

  get api(): LeagueApi {
    return new LeagueApi(myApi(), this.view.leagueId);
  }

  get query(): LeagueQuery {
    return this.parts.past ? { season: this.view.season } : {};
  }

  /** His private record of the team that he is acting for. */
  get mine(): MyTeam | null {
    const { teams } = this.place;
    return teams.find(({ teamId }) => teamId === this.parts.actingFor) ?? teams[0] ?? null;
  }

  get myTeam(): TeamSummary | null {
    return this.mine && this.team(this.mine.teamId);
  }

  get isMember(): boolean {
    return this.place.commissioner || this.place.teams.length > 0;
  }

  get isPlaying(): boolean {
    return this.view.status === "season" || this.view.status === "playoffs";
  }

  get hasBegun(): boolean {
    return this.isPlaying || this.view.status === "over";
  }

  /** A knockout has no regular season. */
  get firstStage(): Stage {
    return this.view.plan.gamesPerTeam > 0 ? "season" : "playoffs";
  }

  /** Whether anyone but this visitor manages a team. */
  get hasOtherManagers(): boolean {
    return this.view.teams.some(({ teamId }) => this.managerOf(teamId) !== null && !this.holds(teamId));
  }

  holds(teamId: TeamId | null): boolean {
    return this.place.teams.some((team) => team.teamId === teamId);
  }

  team(teamId: TeamId): TeamSummary {
    const team = this.view.teams.find((each) => each.teamId === teamId);
    if (!team) throw new RangeError(`There is no team ${teamId}.`);
    return team;
  }

  /** Without its year, where every club has the same. */
  nameOf(teamId: TeamId): string {
    const { name } = this.team(teamId);
    const year = /^\d{4} /.exec(name)?.[0];
    return year && this.view.teams.every((team) => team.name.startsWith(year)) ? name.slice(year.length) : name;
  }

  /** The name of the person who manages it, if one does. */
  managerOf(teamId: TeamId): string | null {
    const { manager } = this.team(teamId);
    return manager && !manager.computer ? manager.name : null;
  }

  /** Changes whenever one of these teams gains or loses a player. */
  rosterKey(teamIds: readonly TeamId[]): string {
    return teamIds.flatMap((teamId) => this.team(teamId).roster.map(({ cardId }) => cardId)).join();
  }

  /** Whether an order to simulate takes in this game. */
  isOrdered({ day }: GameRow): boolean {
    const { simulation } = this.view;
    return simulation !== null && day <= (simulation.throughDay ?? Infinity);
  }

  path(section = "", subject = ""): string {
    return pathTo(this.view.leagueId, { season: this.query.season ?? null, section, subject });
  }
}
