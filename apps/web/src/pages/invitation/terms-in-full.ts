import type { GameSummary, SeriesView } from "@hotcorner/protocol";
import { SWITCH_LABELS, SWITCHES, type GameSetting, type Switch } from "@hotcorner/rules";
import { html, type TemplateResult } from "lit";
import { originPath } from "../../session/links";
import { SWITCH_NOTES } from "../../ui/games/switch-notes";
import { parkNote, rulesInBrief } from "../../ui/games/terms";

function note(name: Switch, { season, park }: GameSetting): string {
  if (name === "era" && season) return `The season is ${season}. ${SWITCH_NOTES.era}`;
  if (name === "parks" && park) return `${parkNote(park)} ${SWITCH_NOTES.parks}`;
  return SWITCH_NOTES[name];
}

/** Each rule that is on, in a sentence. */
export function termsInFull(offer: GameSummary | SeriesView): TemplateResult {
  const origin = "origin" in offer && offer.origin;
  return html`<section class="panel stack">
    <h2>${rulesInBrief(offer.switches)}</h2>
    ${
      origin
        ? html`<p>
            A what-if game: it starts from
            <a href=${originPath(origin)} target="_blank">a play of ${origin.play ? "a real" : "an earlier"} game</a>.
          </p>`
        : ""
    }
    <dl class="terms">
      ${SWITCHES.filter((name) => offer.switches[name]).map(
        (name) =>
          html`<div>
            <dt>${SWITCH_LABELS[name]}</dt>
            <dd>${note(name, offer.setting)}</dd>
          </div>`,
      )}
    </dl>
    <p class="small muted" ?hidden=${"gameId" in offer}>
      These are the rules of game 1. Unless the series fixes them, the park, the designated hitter and the extra-innings
      runner follow each game's home club.
    </p>
    <a href="/rules" target="_blank">Read the rulebook</a>
  </section>`;
}
