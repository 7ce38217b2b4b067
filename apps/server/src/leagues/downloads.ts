import { setImmediate } from "node:timers/promises";
import type { League, Stage } from "@hotcorner/competition";
import type { LeagueDownload } from "@hotcorner/protocol";
import { damaged } from "../errors/read-stored";
import { Refusal } from "../errors/refusal";
import { Lane } from "../runtime/lane";
import type { HostedLeague } from "./hosted-league";
import type { Leagues } from "./leagues";
import type { Meter } from "./metering";

const LOGS_AT_ONCE = 100;

/** Zip files of a season's games, made in a worker, one at a time. */
export class Downloads {
  private readonly lane = new Lane();

  constructor(private readonly leagues: Leagues) {}

  /** The regular season's, or the play-offs'. */
  async zip(
    league: HostedLeague,
    { games, season }: League,
    { format, stage }: { readonly format: LeagueDownload; readonly stage: Stage },
    meter: Meter,
  ): Promise<Uint8Array> {
    const played = games.filter(({ result, playoff }) => result !== null && playoff === (stage === "playoffs"));
    if (played.length === 0) throw new Refusal("not_finished", "None of those games has been played yet.");
    await meter(played.length);
    return this.lane.run(async () => {
      const logs = await this.logs(played.flatMap(({ gameId }) => gameId ?? []));
      return this.leagues.workers.zip(league, { format, season, stage, logs });
    });
  }

  private async logs(ids: readonly string[]): Promise<Map<string, Uint8Array>> {
    const { store, outbox } = this.leagues.services;
    const logs = new Map<string, Uint8Array>();
    for (let from = 0; from < ids.length; from += LOGS_AT_ONCE) {
      const some = ids.slice(from, from + LOGS_AT_ONCE);
      const archives = await store.streams.archives(some);
      for (const id of some) {
        // A game that has only just ended is still to be packed.
        if (!archives.has(id)) await outbox.settled(id);
        const log = archives.get(id) ?? (await store.streams.archives([id])).get(id);
        if (!log) throw damaged(`game ${id}`);
        logs.set(id, log);
      }
      await setImmediate();
    }
    return logs;
  }
}
