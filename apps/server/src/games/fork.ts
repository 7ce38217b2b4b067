import type { ForkRequest, GameCreatedReply } from "@hotcorner/protocol";
import { originAt } from "@hotcorner/rules";
import { accepted, Refusal } from "../errors/refusal";
import type { Manager } from "../managers/managers";
import type { Games } from "./games";
import { offerGame } from "./opening";

/** A what-if game: the same cards and rules, from one play of a finished game, with a deck of its own. */
export async function forkGame(
  games: Games,
  gameId: string,
  request: ForkRequest,
  manager: Manager | null,
): Promise<GameCreatedReply> {
  const { state, events, created, secrets } = await games.read(gameId);
  if (!state.result) throw new Refusal("not_finished", "A what-if game can start only from a game that is over.");
  const { origin } = accepted(originAt(events, request.seq));
  const { clubs, switches, status, setting, real, innings } = created;
  const carried = {
    ...(setting && { setting }),
    ...(status && { status }),
    ...(real && { real }),
    ...(innings && { innings }),
  };
  const matchup = { clubs, switches, ...carried, origin };
  // It links to its origin, so showing it in the lobby, even as a challenge, would give an unlisted game away.
  const listed = request.listed ?? secrets.options.listed;
  const offer = { matchup, chosen: secrets.chosen, mayAdvertise: listed || secrets.options.listed };
  return offerGame(games, offer, { ...request, listed }, manager);
}
