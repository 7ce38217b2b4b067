import { html, type TemplateResult } from "lit";
import { setTitle } from "../../session/router";
import "../../ui/clubs/club-search";
import "./player-search";

function players(query: string): TemplateResult {
  return html`<hc-player-search .query=${query}></hc-player-search>`;
}

export function clubsPage(): TemplateResult {
  setTitle("Clubs");
  return html`<div class="page stack">
    <div class="page-head">
      <div>
        <h1>Clubs</h1>
        <p class="muted">Find a club or a player, look through the cards, print them, or take a club into a game.</p>
      </div>
      <a class="button" href="/upload">Upload your own cards</a>
    </div>
    <hc-club-search .alsoFind=${players}></hc-club-search>
  </div>`;
}
