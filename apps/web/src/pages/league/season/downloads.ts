import type { Stage } from "@hotcorner/competition";
import { html, type TemplateResult } from "lit";
import type { LeagueState } from "../data/league-state";

export function downloads({ api, query }: LeagueState, stage: Stage): TemplateResult {
  const asked = { ...query, stage };
  return html`<section class="panel stack" aria-label="Downloads">
    <h2>Download the ${stage === "season" ? "regular season" : "play-offs"}</h2>
    <p class="row">
      <a class="button" download href=${api.downloadUrl("csv", asked)}>Statistics as CSV</a>
      <a class="button" download href=${api.downloadUrl("retrosheet", asked)}>Games as Retrosheet files</a>
    </p>
  </section>`;
}
