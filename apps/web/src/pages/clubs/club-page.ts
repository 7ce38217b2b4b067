import { clubTitle } from "@hotcorner/scorebook/names";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { checkbox } from "../../ui/checkbox";
import { CUSTOM_BADGE } from "../../ui/games/matchup";
import { turnedAway } from "../../ui/dead-end";
import { clubPath } from "../../session/links";
import { setTitle } from "../../session/router";
import { api } from "../../session/server";
import "../../ui/clubs/club-cards";
import { ClubElement } from "../../ui/clubs/club-element";
import "./own-club";
import { realSeason } from "./real-season";

const LEAGUES: Readonly<Record<string, string>> = {
  AL: "American League",
  NL: "National League",
  FL: "Federal League",
  NNL: "Negro National League",
  NN2: "Negro National League",
  NAL: "Negro American League",
  NSL: "Negro Southern League",
  ECL: "Eastern Colored League",
  ANL: "American Negro League",
  EWL: "East-West League",
  IND: "Independent",
  EAS: "Eastern independent",
  WES: "Western independent",
};

@customElement("hc-club-page")
export class ClubPage extends ClubElement {
  @state() private showing = "Cards";
  @state() private platoon = false;

  override render(): TemplateResult | typeof nothing {
    const { reply, showing } = this;
    if (!reply) return nothing;
    if (!reply.ok) return turnedAway("club", reply.error);
    const { club, statistics } = reply;
    const id = encodeURIComponent(this.clubId);
    setTitle(clubTitle(club));
    return html`<div class="page stack">
      <div class="page-head felt banner">
        <div>
          <p class="eyebrow">
            ${club.custom ? CUSTOM_BADGE : `${LEAGUES[club.league] ?? club.league} ·`} ${club.batters.length} batters ·
            ${club.pitchers.length} pitchers
          </p>
          <h1>${club.custom ? "" : html`<span class="year">${club.year}</span>`} ${club.name}</h1>
        </div>
        <div class="row">
          <a class="button primary" href="/?club=${id}">Manage this club</a>
          <a class="button" href="/?against=${id}">Play against it</a>
          <a class="button" href="/series?club=${id}">Start a series</a>
        </div>
      </div>
      <div class="page-head toolbar">
        <div class="tabs">
          ${(statistics ? ["Cards", "Real statistics"] : ["Cards"]).map(
            (tab) => html`<button aria-pressed=${tab === showing} @click=${() => (this.showing = tab)}>${tab}</button>`,
          )}
        </div>
        <div class="row">
          ${club.custom ? html`<hc-own-club .club=${club}></hc-own-club>` : nothing}
          <a class="button small" href="${clubPath(this.clubId)}/print">Print sheet</a>
          <a class="button small" download href=${api.cardFileUrl(this.clubId, "batters")}
            ><span aria-hidden="true">↓</span><span class="spoken">Download</span> batters.csv</a
          >
          <a class="button small" download href=${api.cardFileUrl(this.clubId, "pitchers")}
            ><span aria-hidden="true">↓</span><span class="spoken">Download</span> pitchers.csv</a
          >
        </div>
      </div>
      ${
        statistics && showing !== "Cards"
          ? realSeason(club, statistics)
          : html`<div class="row key">
                ${checkbox("Show the left and right numbers", "", this.platoon, (on) => (this.platoon = on))}<a
                  href="/rules#cards-and-ratings"
                  >How to read a card</a
                >
              </div>
              <hc-club-cards .clubId=${this.clubId} ?platoon=${this.platoon}></hc-club-cards>`
      }
      <p class="small muted">
        ${club.credit}
        ${statistics || club.custom ? "" : "Real statistics appear here once the host imports this season."}
      </p>
    </div>`;
  }
}
