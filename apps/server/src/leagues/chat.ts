import { teamOf } from "@hotcorner/competition";
import type { LeagueChat } from "@hotcorner/protocol";
import { z } from "zod";
import { parseJson, readable, readVersioned } from "../errors/read-stored";
import { Refusal } from "../errors/refusal";
import type { Services } from "../streams/services";
import type { HostedLeague } from "./hosted-league";
import { personOf } from "./seating";

const CHANNEL = "league";
const LINES_SHOWN = 100;

const storedLine = z.object({ teamId: z.string().nullable(), name: z.string(), text: z.string(), at: z.number() });

export async function leagueChat({ store }: Services, leagueId: string): Promise<LeagueChat> {
  const lines = readable(await store.chat.latest(leagueId, CHANNEL, LINES_SHOWN), ({ id, body }) => ({
    id,
    ...readVersioned(storedLine, 1, parseJson(body, "a chat line"), "a chat line"),
  }));
  return { leagueId, lines };
}

/** He speaks under the name that the league knows him by. */
export async function say({ id, state, services }: HostedLeague, managerId: string, text: string): Promise<void> {
  const { commissioner, teams } = personOf(await services.store.managers.seatsOf(id), managerId);
  const [teamId = null] = teams;
  if (teamId === null && !commissioner) {
    throw new Refusal("forbidden", "Only the league's commissioner and managers can write in its chat.");
  }
  const name = (teamId && teamOf(state, teamId).manager?.name) ?? state.commissioner;
  await services.store.chat.add(id, CHANNEL, { v: 1, teamId, name, text, at: services.now() });
  services.cluster.tellAll({ type: "leagueChat", leagueId: id });
}
