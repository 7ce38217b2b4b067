import type { TableOptions } from "@hotcorner/protocol";
import type { EventOf, PlayedGame } from "@hotcorner/rules";
import { packHistory } from "../store/commit-rows";
import type { NewStream } from "../store/stream-records";
import { firstSecrets } from "./secrets";
import { gameListing } from "./summary";

const UNATTENDED: TableOptions = { opponent: "computer", listed: false, odds: true, clockSeconds: null, pace: "slow" };

/** A game that the computer has played to its end, ready to be stored as one that has been archived. It has no seats. */
export async function simulatedGame({ log, state }: PlayedGame, drawSecret: string, now: number): Promise<NewStream> {
  const created = log[0] as EventOf<"GameCreated">;
  const chosen = { season: created.setting?.season, park: created.setting?.park?.id };
  const secrets = { ...firstSecrets(drawSecret, "", UNATTENDED), chosen };
  return {
    streamId: created.gameId,
    kind: "game",
    events: [],
    archive: { bytes: new Uint8Array(await packHistory({ events: log, receipts: [] })), seq: state.seq },
    secrets,
    seats: [],
    listing: gameListing(created, { state, secrets }),
    activeAt: now,
    waiting: [],
    deadline: null,
    expiresAt: null,
  };
}
