import type { DraftReply } from "@hotcorner/protocol";
import { counted } from "@hotcorner/scorebook/names";
import { html, type TemplateResult } from "lit";
import "../../../ui/countdown";
import type { LeagueState } from "../data/league-state";
import { cap } from "../parts/names";

/** Who is picking and how long he has, with the last pick and how soon this visitor's comes. */
export function onTheClock(league: LeagueState, { picks, finishing }: DraftReply, number: number): TemplateResult {
  const { onTheClock: teamId, clockEndsAt } = league.view;
  if (teamId === null) {
    return html`<p class="notice">The draft has not begun. You can look through the pool meanwhile.</p>`;
  }
  const last = picks.findLast(({ player }) => player);
  const wait = picks.slice(number - 1).findIndex((pick) => league.holds(pick.teamId));
  const who = league.holds(teamId) ? "Your pick" : finishing ? "The computer is finishing" : "On the clock";
  return html`<section class="board on-the-clock ${league.holds(teamId) ? "mine" : ""}" aria-label="On the clock">
    ${cap(league, teamId)}
    <div role="status">
      <p class="eyebrow">${who} · Round ${picks[number - 1]?.round} · Pick ${number} of ${picks.length}</p>
      <h2><bdi>${league.nameOf(teamId)}</bdi></h2>
      <p class="small muted">
        ${wait > 0 ? html`<b>You pick after ${counted(wait, "other")}.</b>` : ""}
        ${last && `Last: ${last.player?.name}, to ${league.nameOf(last.teamId)}.`}
      </p>
    </div>
    ${clockEndsAt === null ? "" : html`<hc-countdown .until=${clockEndsAt}></hc-countdown>`}
  </section>`;
}
