import type {
  GameCreatedReply,
  HistoryReply,
  RealGameReply,
  RealSeasonQuery,
  RealSeasonReply,
  TakeOverRequest,
} from "@hotcorner/protocol";
import { fromLibrary } from "../clubs/clubs";
import { accepted } from "../errors/refusal";
import type { Games } from "../games/games";
import { offerGame } from "../games/opening";
import type { Manager } from "../managers/managers";
import type { Workers } from "../runtime/worker-pool";
import type * as tasks from "./history-tasks";

/** The real games that are imported. All reading of them is done on another thread. */
export class RealGames {
  constructor(
    private readonly games: Games,
    private readonly workers: Workers<typeof tasks>,
  ) {}

  shelf(): Promise<HistoryReply> {
    return fromLibrary(() => this.workers.run("historyShelf", undefined));
  }

  async season(year: number, query: RealSeasonQuery): Promise<RealSeasonReply> {
    return accepted(await fromLibrary(() => this.workers.run("realSeason", { ...query, year }))).season;
  }

  async game(gameId: string): Promise<RealGameReply> {
    return accepted(await fromLibrary(() => this.workers.run("realGame", gameId))).real;
  }

  /** The new game holds all that came before it, so it needs no import from then on. */
  async takeOver(gameId: string, request: TakeOverRequest, manager: Manager | null): Promise<GameCreatedReply> {
    const { play, beforeChanges, rules } = request;
    const { matchup } = accepted(
      await fromLibrary(() => this.workers.run("realMatchup", { gameId, play, beforeChanges, rules })),
    );
    return offerGame(this.games, { matchup, chosen: { season: rules?.season, park: rules?.park } }, request, manager);
  }
}
