import type { TeamId } from "@hotcorner/competition";
import type { DraftReply } from "@hotcorner/protocol";
import { html, type TemplateResult } from "lit";
import type { LeagueState } from "../data/league-state";
import { playerLink, positionsOf } from "../parts/names";

const FILTER_FOR: Readonly<Record<string, string>> = { P: "Pitchers", DH: "Batters" };

/** Whom a team has so far, and what it lacks. Pressing a need calls `show` with the pool's filter for it. */
export function draftedRoster(
  league: LeagueState,
  { picks, needs }: DraftReply,
  teamId: TeamId,
  show: (filter: string) => void,
): TemplateResult {
  const { roster, keepers } = league.team(teamId);
  const lacking = needs[teamId] ?? [];
  const need = (role: string): TemplateResult => {
    const count = lacking.filter((each) => each === role).length;
    return html`<button class="small" @click=${() => show(FILTER_FOR[role] ?? role)}>
      <span class="spoken">Find: </span>${role === "DH" ? "Any batter" : role}${count > 1 ? ` × ${count}` : ""}
    </button>`;
  };
  const noteOn = (cardId: string): string => {
    const player = picks.find((pick) => pick.player?.cardId === cardId)?.player;
    return player ? positionsOf(player) : keepers?.includes(cardId) ? "Keeper" : "";
  };
  return html`<section class="panel stack" data-pane="Roster" aria-label="Your roster">
    <h2>Your roster <small class="muted">${roster.length} of ${league.view.plan.draft?.rounds}</small></h2>
    <p class="row small">
      ${lacking.length ? html`<b>Still needed:</b>${[...new Set(lacking)].map(need)}` : "You can field a team."}
    </p>
    <ul class="lines" ?hidden=${roster.length === 0}>
      ${roster.map((player) => html`<li>${playerLink(league, player)} <small>${noteOn(player.cardId)}</small></li>`)}
    </ul>
  </section>`;
}
