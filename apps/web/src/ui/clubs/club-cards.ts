import type { ClubReply } from "@hotcorner/protocol";
import { html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { cardOf } from "./card-of";
import { ClubElement } from "./club-element";
import { squads } from "./squads";

export function clubCards(reply: ClubReply, platoon: boolean): TemplateResult {
  const { club } = reply;
  const estimates = [...club.batters, ...club.pitchers].some((player) => player.estimated?.length);
  return html`${squads(club).map(({ title, players }) =>
      players.length
        ? html`<h2>${title}</h2>
            <div class="card-sheet">${players.map((player) => cardOf(reply, player, platoon))}</div>`
        : "",
    )}
    <p class="small muted" ?hidden=${!estimates}>
      A starred rating is an estimate: ${club.custom ? "the files do" : "the record does"} not give it.
    </p>`;
}

/** All of a club's cards, laid out to be inspected. */
@customElement("hc-club-cards")
export class ClubCards extends ClubElement {
  @property({ type: Boolean }) platoon = false;

  override render(): TemplateResult {
    const { reply } = this;
    if (!reply) return html`<p role="status" class="muted">Dealing the cards…</p>`;
    if (!reply.ok) return html`<p role="alert" class="notice bad">${reply.error.message}</p>`;
    return html`<p class="notice" ?hidden=${!reply.club.custom}>
        These are custom cards, uploaded by a player and not computed from a real season.
      </p>
      ${clubCards(reply, this.platoon)}`;
  }
}
