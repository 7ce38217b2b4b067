import type { Channel, ChatLine, ChatMessage } from "@hotcorner/protocol";
import type { Side } from "@hotcorner/rules";
import { z } from "zod";
import { chatLine } from "../cluster/notices";
import { parseJson, readable, readVersioned } from "../errors/read-stored";
import type { Audience } from "./audience";
import type { HostedGame } from "./presence";

const LINES_ON_JOINING = 100;

const storedLine = chatLine.omit({ id: true, channel: true }).extend({ v: z.literal(1) });

/** Observers never read the managers' chat, and managers read the observers' only once the game is over. */
function channelsFor(game: HostedGame, reader: Channel): Channel[] {
  return reader === "managers" && game.state.result !== null ? ["managers", "observers"] : [reader];
}

export function channelOf(seat: Side | null): Channel {
  return seat === null ? "observers" : "managers";
}

async function linesIn({ id: gameId, services }: HostedGame, channel: Channel): Promise<ChatLine[]> {
  return readable(await services.store.chat.latest(gameId, channel, LINES_ON_JOINING), ({ id, body }) => {
    const { v: _, ...line } = readVersioned(storedLine, 1, parseJson(body, "a chat line"), "a chat line");
    return { id, channel, ...line };
  });
}

export async function chatSoFar(game: HostedGame, reader: Channel): Promise<ChatLine[]> {
  const channels = await Promise.all(channelsFor(game, reader).map((channel) => linesIn(game, channel)));
  return channels.flat().sort((a, b) => a.id - b.id);
}

export async function storeLine(game: HostedGame, seat: Side | null, said: ChatMessage): Promise<ChatLine> {
  const { store, now } = game.services;
  const name = (seat === null ? said.name : game.secrets.seats[seat].name) ?? "Observer";
  const line = { seat, name, text: said.text, at: now() };
  const channel = channelOf(seat);
  return { id: await store.chat.add(game.id, channel, { v: 1, ...line }), channel, ...line };
}

export function tellLine(game: HostedGame, audience: Audience, line: ChatLine): void {
  for (const reader of ["managers", "observers"] as const) {
    if (channelsFor(game, reader).includes(line.channel)) audience.tellChat([line], reader);
  }
}

/** For the managers, when the game has just ended. */
export async function openObserversChat(game: HostedGame, audience: Audience): Promise<void> {
  try {
    const lines = await linesIn(game, "observers");
    if (lines.length > 0) audience.tellChat(lines, "managers");
  } catch (error) {
    game.services.log.warn({ err: error, gameId: game.id }, "the observers' chat could not be read");
  }
}
