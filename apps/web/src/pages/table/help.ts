import { html, type TemplateResult } from "lit";
import { RATINGS } from "../../ui/cards/card-face";
import { recall, remember } from "../../session/storage";
import { KEYS_OFF } from "./managing/keys";
import { FIRST_PLAY } from "./lesson";

const KEYS = [
  ["Always", "Space or Enter confirm · Esc undo the pick · H hold the next play"],
  [
    "At bat",
    "B sacrifice · Q squeeze · N bunt for a hit · R hit and run · 2 3 4 steal · D double steal · P pinch hit · U pinch run",
  ],
  ["In the field", "B back · I in · C corners · L line · 1 2 pitch around · W walk · P bullpen · F fielders"],
  ["Lineup card", "Ctrl Enter hand it in"],
  ["Ball in play", "S send · T throw · X hold him, or the other throw"],
] as const;

export function help(): TemplateResult {
  const toggle = (): void => remember(KEYS_OFF, recall(KEYS_OFF) ? null : "yes");
  const keyed = (text: string): unknown =>
    text
      .split(/\b(Space|Esc|Ctrl|Enter|[A-Z1-4])\b/)
      .map((part, index) => (index % 2 ? html`<kbd>${part}</kbd>` : part));
  return html`<div class="stack">
    <p>${FIRST_PLAY} The fielding manager declares first, and then the batting manager.</p>
    <p>
      The small figure on a choice is its change in your chance of winning, in points. The
      <a href="/rules" target="_blank">rulebook</a> has the rest.
    </p>
    <details>
      <summary>Reading a card</summary>
      <p class="small">
        A hit's last digit is where it goes: 7 left, 8 centre, 9 right, F the infield. Ranges in red are different for
        this one play. A blue mark is what the game's season, park or fielders have changed: +2 is two numbers more than
        on the printed card.
      </p>
      <dl class="glossary">
        ${Object.entries(RATINGS).map(
          ([name, meaning]) =>
            html`<dt>${name}</dt>
              <dd>${meaning}</dd>`,
        )}
      </dl>
    </details>
    <dl class="key-list">
      ${KEYS.map(
        ([when, keys]) =>
          html`<dt class="eyebrow">${when}</dt>
            <dd>${keyed(keys)}</dd>`,
      )}
    </dl>
    <label class="check"><input type="checkbox" .checked=${!recall(KEYS_OFF)} @change=${toggle} />Use these keys</label>
  </div>`;
}
