import type { TeamId } from "@hotcorner/competition";
import { html, nothing, type TemplateResult } from "lit";
import { leagueInviteLink, leaguePath } from "../../../session/links";
import "../../../ui/copy-link";
import type { LeagueState } from "../data/league-state";

export function inviteTo({ place }: LeagueState, teamId: TeamId): string | undefined {
  return place.invites.find((each) => each.teamId === teamId)?.invite;
}

/** Only the commissioner has it. */
export function inviteField(league: LeagueState, teamId: TeamId): TemplateResult | typeof nothing {
  const invite = inviteTo(league, teamId);
  if (!invite) return nothing;
  const url = leagueInviteLink(league.view.leagueId, invite);
  return html`<hc-copy-link label="Invite for ${league.nameOf(teamId)}" .url=${url}></hc-copy-link>`;
}

export function leagueLinkField({ view }: LeagueState): TemplateResult {
  return html`<section class="panel" aria-label="Share">
    <hc-copy-link
      label="The league's link, for anyone"
      .url=${location.origin + leaguePath(view.leagueId)}
    ></hc-copy-link>
  </section>`;
}
