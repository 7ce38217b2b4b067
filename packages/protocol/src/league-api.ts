import type {
  CardId,
  LeadersView,
  PlayerView,
  SeasonsView,
  StandingsView,
  StatisticsView,
  TeamId,
  TeamView,
  TransactionsView,
} from "@hotcorner/competition";
import type { Club } from "@hotcorner/rules";
import type { Api } from "./api";
import type { Reply } from "./errors";
import type { LeagueChat } from "./league-outline";
import type {
  DraftReply,
  LeagueCommandReply,
  LeagueDownload,
  LeagueOrder,
  LeagueQuery,
  LeagueReply,
  MyPlace,
  PoolReply,
  ScheduleReply,
  TakeTeamRequest,
  TransactionsQuery,
} from "./leagues";
import type { DiscordStatus } from "./push";
import { randomId } from "./random-id";

function search(query: TransactionsQuery): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value === undefined ? [] : `${name}=${value}`));
  return given.length > 0 ? `?${given.join("&")}` : "";
}

/** The routes of one league. */
export class LeagueApi {
  private readonly path: string;

  constructor(
    private readonly api: Api,
    leagueId: string,
  ) {
    this.path = `/leagues/${encodeURIComponent(leagueId)}`;
  }

  view(query: LeagueQuery = {}): Promise<Reply<LeagueReply>> {
    return this.ask(search(query));
  }

  /** The team that an invite is for. It needs no key, and leaves the invite unused. */
  invited(invite: string): Promise<Reply<{ readonly teamId: TeamId }>> {
    return this.ask("/invite", { invite });
  }

  takeTeam(request: TakeTeamRequest): Promise<Reply<{ readonly teamId: TeamId }>> {
    return this.ask("/seats", request);
  }

  /** To retry after `unavailable`, give the same `commandId`. */
  command(command: LeagueOrder, commandId: string = randomId()): Promise<Reply<LeagueCommandReply>> {
    return this.ask("/commands", { commandId, command });
  }

  mine(): Promise<Reply<MyPlace>> {
    return this.ask("/mine");
  }

  /** The league's view has them too. */
  standings(query: LeagueQuery = {}): Promise<Reply<StandingsView>> {
    return this.ask(`/standings${search(query)}`);
  }

  schedule(query: LeagueQuery = {}): Promise<Reply<ScheduleReply>> {
    return this.ask(`/schedule${search(query)}`);
  }

  statistics(query: LeagueQuery = {}): Promise<Reply<StatisticsView>> {
    return this.ask(`/statistics${search(query)}`);
  }

  leaders(query: LeagueQuery = {}): Promise<Reply<{ readonly leaders: LeadersView }>> {
    return this.ask(`/leaders${search(query)}`);
  }

  draft(query: LeagueQuery = {}): Promise<Reply<DraftReply>> {
    return this.ask(`/draft${search(query)}`);
  }

  /** The undrafted players, who afterwards are the free agents. */
  pool(): Promise<Reply<PoolReply>> {
    return this.ask("/pool");
  }

  team(teamId: TeamId, query: LeagueQuery = {}): Promise<Reply<TeamView>> {
    return this.ask(`/teams/${encodeURIComponent(teamId)}${search(query)}`);
  }

  /** The printed cards of the club that it fields now. Null until the season begins. */
  club(teamId: TeamId): Promise<Reply<{ readonly club: Club | null }>> {
    return this.ask(`/teams/${encodeURIComponent(teamId)}/club`);
  }

  player(cardId: CardId, query: LeagueQuery = {}): Promise<Reply<PlayerView>> {
    return this.ask(`/players/${encodeURIComponent(cardId)}${search(query)}`);
  }

  transactions(query: TransactionsQuery = {}): Promise<Reply<TransactionsView>> {
    return this.ask(`/transactions${search(query)}`);
  }

  seasons(): Promise<Reply<SeasonsView>> {
    return this.ask("/seasons");
  }

  chat(): Promise<Reply<LeagueChat>> {
    return this.ask("/chat");
  }

  /** For the commissioner and the managers. */
  say(text: string): Promise<Reply> {
    return this.ask("/chat", { text });
  }

  /** For the commissioner. With a webhook's address it starts the posts, and with null it stops them. */
  discord(url?: string | null): Promise<Reply<DiscordStatus>> {
    return this.ask("/discord", url === undefined ? undefined : { url });
  }

  downloadUrl(format: LeagueDownload, query: LeagueQuery = {}): string {
    return `${this.api.url}/api${this.path}/${format}.zip${search(query)}`;
  }

  private ask<Body>(route: string, body?: object): Promise<Reply<Body>> {
    return this.api.ask(this.path + route, body);
  }
}
