import { setImmediate } from "node:timers/promises";
import { defaultPace, type LeagueCreatedReply, type NewLeagueRequest, type TableOptions } from "@hotcorner/protocol";
import type { Club } from "@hotcorner/rules";
import type { Clubs } from "../clubs/clubs";
import { isUploaded } from "../clubs/uploads";
import { accepted } from "../errors/refusal";
import type { Manager } from "../managers/managers";
import { seedOf } from "../managers/request-seed";
import { idFrom, tokenFrom } from "../runtime/tokens";
import type { Leagues } from "./leagues";
import { holderFor, offeredSeat, openInvites } from "./seating";
import { OFFICE } from "./stored/listing";
import { SECRETS_VERSION, type LeagueSecrets } from "./stored/secrets";

/** Whoever has a league's link can see it, so its games stay out of the lobby unless he asks. */
function optionsOf({ options = {} }: NewLeagueRequest): TableOptions {
  const { listed = false, odds = true, clockSeconds = null } = options;
  const opponent = "friend";
  return { opponent, listed, odds, clockSeconds, pace: options.pace ?? defaultPace({ opponent, clockSeconds }) };
}

/** They are in the database, which a worker cannot read. */
async function uploadedClubs(clubs: Clubs, request: NewLeagueRequest): Promise<Map<string, Club>> {
  const named = [request.clubs, request.freeAgents, request.draft?.pool].flat().map(String);
  const uploaded = new Map<string, Club>();
  for (const id of new Set(named.filter(isUploaded))) {
    uploaded.set(id, await clubs.club(id));
    await setImmediate();
  }
  return uploaded;
}

export async function createLeague(
  leagues: Leagues,
  clubs: Clubs,
  request: NewLeagueRequest,
  { managerId, name: commissioner }: Manager,
): Promise<LeagueCreatedReply> {
  const { services } = leagues;
  const seed = seedOf(services, { managerId }, "league", request);
  const [leagueId, now] = [idFrom(seed), services.now()];
  const secrets: LeagueSecrets = {
    ...{ v: SECRETS_VERSION, options: optionsOf(request) },
    ...{ teams: {}, clock: null, metered: { season: 1, games: 0 } },
  };
  const uploaded = await uploadedClubs(clubs, request);
  const founding = { request, uploaded, leagueId, commissioner, now, secrets };
  const { teamIds, written, listing, views } = accepted(await leagues.workers.found(founding));
  const offered = teamIds.map((teamId) => offeredSeat(teamId, tokenFrom(seed, "salt", teamId)));
  const office = { seat: OFFICE, holder: holderFor(managerId, tokenFrom(seed, "token")), inviteHash: null, salt: "" };
  await leagues.create({
    ...{ streamId: leagueId, kind: "league", events: [], written, secrets, listing, views },
    seats: [office, ...offered],
    activeAt: now,
    waiting: [],
    deadline: null,
    expiresAt: now + services.limits.formingLeagueMs,
  });
  return { leagueId, teams: openInvites(offered) };
}
