import type { GameView } from "@hotcorner/protocol";
import { type GameEvent, type GameState, opponent } from "@hotcorner/rules";
import { boxScore, surname, titleInGame } from "@hotcorner/scorebook";
import { html, nothing, type TemplateResult } from "lit";
import { leaguePath, pagePath } from "../../session/links";
import { navigate } from "../../session/router";
import { api } from "../../session/server";
import type { Connection } from "./connection";
import { seriesOf } from "./game/moment";
import { managerName } from "./game/names";

function verdict(state: GameState, { table, seat }: GameView): string {
  const { result, score, fixture } = state;
  if (!result?.winner) return table?.rematchOf && !state.inning ? "The rematch is off" : "The game was called off";
  const { winner, reason } = result;
  const wins = `The ${titleInGame(fixture.clubs, winner)} win`;
  if (reason === "played") return `${wins} ${score[winner]}-${score[opponent(winner)]}`;
  if (seat === opponent(winner))
    return `${wins}: ${reason === "resigned" ? "you resigned" : "the game was claimed while you were away"}`;
  const loser = state.seats[opponent(winner)];
  return `${wins}: ${loser?.name ?? "the other manager"} ${reason === "resigned" ? "resigned" : loser ? "left" : "never came"}`;
}

/** Such as "W: Hoyt · L: Nolan · SV: Moore". */
function decisions(events: readonly GameEvent[]): string {
  const { visitor, home } = boxScore(events);
  const pitchers = [...visitor.pitching, ...home.pitching];
  return (["W", "L", "SV"] as const)
    .flatMap((kind) => pitchers.filter((line) => line[kind] > 0).map(({ name }) => `${kind}: ${surname(name)}`))
    .join(" · ");
}

function rematchControls(state: GameState, connection: Connection): unknown {
  const { seat, table } = connection.view;
  const rematch = table?.rematch;
  if (!seat)
    return rematch ? html`<a class="button" href=${pagePath("game", rematch.gameId)}>Watch the rematch</a>` : nothing;
  if (!state.result?.winner) {
    const earlier = table?.rematchOf;
    return earlier ? html`<a class="button" href=${pagePath("game", earlier)}>Back to the last game</a>` : nothing;
  }
  const sitDown = async (): Promise<void> => {
    const id = await connection.rematch();
    if (id) navigate(pagePath("game", id));
  };
  const go = (label: string): TemplateResult => html`<button class="primary" @click=${sitDown}>${label}</button>`;
  const cancel = (label: string): TemplateResult =>
    html`<button @click=${() => connection.cancelRematch()}>${label}</button>`;
  if (!rematch) return go("Rematch");
  if (rematch.accepted) return go("Go to the rematch");
  return rematch.offeredBy === seat
    ? [go("Go to the rematch"), cancel("Withdraw the offer")]
    : [go("Accept the rematch"), cancel("Decline")];
}

function wayOn(state: GameState, connection: Connection): unknown {
  const series = seriesOf(connection.view.events);
  if (!series) return rematchControls(state, connection);
  if (series.league) return html`<a class="button primary" href=${leaguePath(series.id)}>Back to the league</a>`;
  const onward = async (): Promise<void> => {
    const reply = await api.series(series.id);
    const next = reply.ok && reply.currentGameId !== state.fixture.gameId && reply.currentGameId;
    navigate(next ? pagePath("game", next) : pagePath("series", series.id));
  };
  return html`<button class="primary" @click=${onward}>On with the series</button>`;
}

function rematchNews(state: GameState, { seat, table }: GameView): string {
  const rematch = table?.rematch;
  if (!seat || !rematch || rematch.accepted) return "";
  return rematch.offeredBy === seat
    ? "You have offered a rematch."
    : `${managerName(state, rematch.offeredBy)} offers a rematch.`;
}

function showRecap({ target }: Event): void {
  target?.dispatchEvent(new Event("show-recap", { bubbles: true }));
}

/** The result, and the way to the next game. Fires `show-recap`. */
export function gameOver(state: GameState, connection: Connection): TemplateResult {
  const { view } = connection;
  return html`<div class="turn game-over">
    <div>
      <h2>${verdict(state, view)} <small>${decisions(view.events)}</small></h2>
      <span role="status">${rematchNews(state, view)}</span>
    </div>
    ${wayOn(state, connection)}
    ${state.inning ? html`<button class="recap-call" @click=${showRecap}>Read the recap</button>` : nothing}
    <a class="button" href="/">Lobby</a>
  </div>`;
}
