import type { DraftReply } from "@hotcorner/protocol";
import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { LeaguePart } from "../data/league-part";
import type { LeagueState } from "../data/league-state";
import { playerLink, teamLink } from "../parts/names";

type Pick = DraftReply["picks"][number];

function cell(league: LeagueState, pick: Pick | undefined, now: number | null): TemplateResult {
  if (!pick) return html`<td></td>`;
  const { number, player } = pick;
  if (!player) return html`<td class=${number === now ? "now" : ""}><small>${number}</small></td>`;
  return html`<td class=${player.positions[0] === "P" ? "pitcher" : "batter"}>
    ${playerLink(league, player)}
    <small>${number} · ${player.positions[0] ?? "DH"} · ${player.year}</small>
  </td>`;
}

/** Every pick, with a column for each team. */
export function draftBoard(league: LeagueState, { picks, number }: DraftReply): TemplateResult {
  const teams = [...new Set(picks.map(({ teamId }) => teamId))];
  const rounds = [...new Set(picks.map(({ round }) => round))];
  const byPlace = new Map(picks.map((pick) => [`${pick.round} ${pick.teamId}`, pick]));
  return html`<section class="panel" data-pane="Board" aria-label="Draft board">
    <h2>Draft board</h2>
    <div class="scroll">
      <table class="draft-board">
        <thead>
          <tr>
            <th><span class="spoken">Round</span></th>
            ${teams.map((teamId) => html`<th scope="col">${teamLink(league, teamId)}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${rounds.map(
            (round) =>
              html`<tr>
                <th scope="row">${round}</th>
                ${teams.map((teamId) => cell(league, byPlace.get(`${round} ${teamId}`), number))}
              </tr>`,
          )}
        </tbody>
      </table>
    </div>
  </section>`;
}

/** The board of a draft that is over. */
@customElement("hc-draft-results")
export class DraftResults extends LeaguePart {
  private readonly draft = this.follow(() => this.league.api.draft(this.league.query));

  protected content(): TemplateResult {
    return this.draft.body ? draftBoard(this.league, this.draft.body) : this.awaiting(this.draft);
  }
}
