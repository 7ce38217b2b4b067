import { type GameEvent, type GameSetup, type GameState, SWITCH_LABELS, SWITCHES } from "@hotcorner/rules";
import type { GameView, TableOptions } from "@hotcorner/protocol";
import { tellSituation } from "@hotcorner/scorebook";
import { html, nothing, type TemplateResult } from "lit";
import "../../ui/copy-link";
import "../../ui/invite-link";
import { OTHER_DEVICE } from "../../ui/other-device";
import { leaguePath, originPath, pageLink, pagePath } from "../../session/links";
import { optionsInBrief, PACE_NOTES, parkNote } from "../../ui/games/terms";
import type { ConfirmedAction } from "./confirmations";
import type { Connection } from "./connection";
import { eitherLength } from "./game/either-length";
import { seriesOf } from "./game/moment";
import { matchTitle } from "./game/names";

function competitionLink({ id, game, league }: NonNullable<GameSetup["series"]>): TemplateResult {
  return league
    ? html`<a href=${leaguePath(id)}>League, game ${game}</a>`
    : html`<a href=${pagePath("series", id)}>Series, game ${game}</a>`;
}

/** Links to the series or league that a game belongs to, and to the game that a what-if came from. */
export function relatedLinks(created: GameEvent | undefined): TemplateResult | typeof nothing {
  if (created?.type !== "GameCreated") return nothing;
  const { series, origin } = created;
  return html`${series ? competitionLink(series) : nothing}
  ${origin ? html`<a href=${originPath(origin)}>${origin.play ? eitherLength("See the real game", "Real game") : eitherLength("What if: see the original", "See the original")}</a>` : nothing}`;
}

function houseRules({ fixture }: GameState, options: TableOptions | undefined): TemplateResult {
  const rules = SWITCHES.filter((name) => fixture.switches[name]).map((name) => SWITCH_LABELS[name]);
  const { season, park } = fixture.setting ?? {};
  const notes = [
    season && `Set in ${season}: a player from another season has the card that he would have had then.`,
    park && parkNote(park),
    options && options.opponent !== "computer" && PACE_NOTES[options.pace],
  ];
  const terms = [...rules, ...(options ? optionsInBrief(options) : [])];
  return html`<p class="small">${notes.filter(Boolean).join(" ")}</p>
    <p class="row house-rules">${terms.map((rule) => html`<span class="badge">${rule}</span>`)}</p>`;
}

type Confirm = (action: ConfirmedAction) => void;

function actionButton(label: string, action: ConfirmedAction, confirm: Confirm): TemplateResult {
  return html`<button aria-haspopup="dialog" @click=${() => confirm(action)}>${label}…</button>`;
}

function callOffButton(state: GameState, { table, events }: GameView, confirm: Confirm): unknown {
  const label = seriesOf(events) ? "Call the series off" : state.inning ? "Call the game off" : "Cancel the game";
  return table?.mayCallOff ? actionButton(label, "callOff", confirm) : nothing;
}

/** The ways to stop managing. Each button does only what it says, so cancelling can never be a loss. */
function waysOut(state: GameState, view: GameView, confirm: Confirm): TemplateResult {
  const series = seriesOf(view.events);
  const matched = series !== undefined || (state.seats.home !== null && state.seats.visitor !== null);
  const managing = view.seat !== null && !view.table?.presence[view.seat].handedOver;
  return html`<p class="row">
      ${callOffButton(state, view, confirm)}
      ${matched && managing ? actionButton("Let the computer manage for me", "handOver", confirm) : nothing}
      ${matched ? actionButton("Resign", "resign", confirm) : nothing}
    </p>
    ${series && !series.league ? html`<p class="small">To call off the whole series, go to <a href=${pagePath("series", series.id)}>its page</a>.</p>` : nothing}`;
}

export function waitingRoom(state: GameState, connection: Connection, confirm: Confirm): TemplateResult {
  const { storedSeat, view } = connection;
  const { gameId } = state.fixture;
  const open = view.table?.options.opponent === "anyone";
  const offering = view.seat !== null && Boolean(view.table?.rematchOf);
  return html`<div class="panel stack waiting-room">
    <p class="eyebrow">${matchTitle(state)}</p>
    <h2>
      ${offering ? "You have offered a rematch" : view.seat ? "Waiting for your opponent" : "Waiting for the managers"}
    </h2>
    ${state.inning ? html`<p class="notice"><b>What if?</b> ${tellSituation(state)}</p>` : nothing}
    ${
      storedSeat && !offering && !seriesOf(view.events)
        ? html`<p>Send this link to the other manager. It works once, and this page moves on when he sits down.</p>
            <hc-invite-link kind="game" .at=${gameId}></hc-invite-link>`
        : html`<p>The game begins when both seats are taken.</p>`
    }
    ${open ? html`<p>This is an open challenge: anyone in the lobby may take the seat.</p>` : nothing}
    <hc-copy-link label="Link for observers" .url=${pageLink("game", gameId)}></hc-copy-link>
    ${houseRules(state, view.table?.options)}
    <p>
      ${offering ? html`<button @click=${() => connection.send({ what: "withdrawing your offer" }, connection.client.callOff())}>Withdraw the offer</button>` : callOffButton(state, view, confirm)}
    </p>
  </div>`;
}

/** The game's links and rules, and the way out of it. */
export function gameDetails(state: GameState, { storedSeat, view }: Connection, confirm: Confirm): TemplateResult {
  const { gameId } = state.fixture;
  const playing = storedSeat && view.seat && !state.result;
  return html`<div class="stack">
    <p>${matchTitle(state)}</p>
    ${houseRules(state, view.table?.options)}
    <hc-copy-link label="Link for observers" .url=${pageLink("game", gameId)}></hc-copy-link>
    ${playing ? html`${OTHER_DEVICE} ${waysOut(state, view, confirm)}` : nothing}
  </div>`;
}
