import { html, type TemplateResult } from "lit";
import { setTitle } from "../../session/router";
import "../../ui/clubs/club-search";

export function clubsPage(): TemplateResult {
  setTitle("Clubs");
  return html`<div class="page stack">
    <div class="page-head">
      <div>
        <h1>Clubs</h1>
        <p class="muted">Look through a club's cards, print them for your own table, or take it into a game.</p>
      </div>
      <a class="button" href="/upload">Upload your own cards</a>
    </div>
    <hc-club-search></hc-club-search>
  </div>`;
}
