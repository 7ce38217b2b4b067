import { type GameEvent, type GameState, SWITCH_LABELS, SWITCHES } from "@hotcorner/rules";
import type { TableOptions } from "@hotcorner/protocol";
import { html, nothing, type TemplateResult } from "lit";
import "../../ui/copy-link";
import { inviteLink, pageLink, pagePath, seatLink } from "../../session/links";
import { clockLength } from "../../ui/durations";
import type { Connection } from "./connection";
import { matchTitle } from "./game/names";

/** Links to the series that a game belongs to, and to the game that a what-if came from. */
export function relatedLinks(created: GameEvent | undefined): TemplateResult | typeof nothing {
  if (created?.type !== "GameCreated") return nothing;
  const { series, origin } = created;
  return html`${series ? html`<a href=${pagePath("series", series.id)}>Series, game ${series.game}</a>` : nothing}
  ${origin ? html`<a href="${pagePath("game", origin.gameId)}?play=${origin.seq}">What if: see the original</a>` : nothing}`;
}

function houseRules({ fixture }: GameState, options: TableOptions | undefined): TemplateResult {
  const rules = SWITCHES.filter((name) => fixture.switches[name]).map((name) => SWITCH_LABELS[name]);
  const hosting = [
    options?.clockSeconds ? `${clockLength(options.clockSeconds)} for each decision` : "Untimed",
    options?.odds ? "Odds shown" : "No odds",
    options?.listed ? "Public" : "Unlisted",
  ];
  return html`<p class="row house-rules">
    ${[...rules, ...hosting].map((rule) => html`<span class="badge">${rule}</span>`)}
  </p>`;
}

export function waitingRoom(state: GameState, { kept, view }: Connection): TemplateResult {
  const { gameId } = state.fixture;
  const open = view.table?.options.opponent === "anyone";
  return html`<div class="panel stack waiting-room">
    <p class="eyebrow">${matchTitle(state)}</p>
    <h2>${view.seat ? "Waiting for your opponent" : "Waiting for the managers"}</h2>
    ${
      kept?.invite
        ? html`<p>Send this link to the other manager. It works once, and this page moves on when he sits down.</p>
            <hc-copy-link label="Invite link" .url=${inviteLink("game", gameId, kept.invite)}></hc-copy-link>`
        : html`<p>The game begins when both seats are taken.</p>`
    }
    ${open ? html`<p>This is an open challenge: anyone in the lobby may take the seat.</p>` : nothing}
    <hc-copy-link label="Link for observers" .url=${pageLink("game", gameId)}></hc-copy-link>
    ${houseRules(state, view.table?.options)}
  </div>`;
}

/** The game's links and rules, and the way out of it. */
export function gameDetails(state: GameState, { kept, view }: Connection, resign: () => void): TemplateResult {
  const { gameId } = state.fixture;
  const playing = kept && view.seat && !state.result;
  return html`<div class="stack">
    <p>${matchTitle(state)}</p>
    ${houseRules(state, view.table?.options)}
    <hc-copy-link label="Link for observers" .url=${pageLink("game", gameId)}></hc-copy-link>
    ${
      playing
        ? html`<details>
              <summary>Move my seat to another device</summary>
              <p class="small muted">Open this link there. Keep it to yourself: whoever has it can manage your club.</p>
              <hc-copy-link label="Seat link" .url=${seatLink("game", gameId, kept.token)}></hc-copy-link>
            </details>
            <p>
              <button @click=${resign}>
                ${state.seats.home && state.seats.visitor ? "Resign…" : "Cancel the game…"}
              </button>
            </p>`
        : nothing
    }
  </div>`;
}
