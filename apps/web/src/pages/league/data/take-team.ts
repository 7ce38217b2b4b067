import type { TeamId } from "@hotcorner/competition";
import type { Reply } from "@hotcorner/protocol";
import { LeagueApi } from "@hotcorner/protocol/league-api";
import { asManager } from "../../../session/manager";

/** Safe to send again: a claim is its own manager's, so one id serves for all. */
export function takeTeam(leagueId: string, invite: string): Promise<Reply<{ readonly teamId: TeamId }>> {
  return asManager((api) => new LeagueApi(api, leagueId).takeTeam({ invite, claimId: "page" }));
}
