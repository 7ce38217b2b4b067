import type { LeagueCreatedReply, Reply } from "@hotcorner/protocol";
import { LeagueApi } from "@hotcorner/protocol/league-api";
import { asManager } from "../../../session/manager";
import { sendRetryable } from "../../../session/request-ids";
import { takeTeam } from "../data/take-team";
import { requestOf, teamsOf, type LeaguePlan } from "./league-plan";

/**
 * Makes the league and seats him. A solo replay has nobody to wait for, so it starts at once. Whatever fails once the
 * league exists can be done from its page.
 */
export function foundLeague(plan: LeaguePlan): Promise<Reply<LeagueCreatedReply>> {
  const request = requestOf(plan);
  return asManager(async (api) => {
    const made = await sendRetryable(request, ({ requestId }) => api.createLeague({ ...request, requestId }));
    if (!made.ok) return made;
    const team = made.teams[teamsOf(plan).findIndex(({ key }) => key === plan.mine)];
    const seated = !team || (await takeTeam(made.leagueId, team.invite)).ok;
    if (plan.preset === "replay" && seated) await new LeagueApi(api, made.leagueId).command({ type: "start" });
    return made;
  });
}
