import { type GameEvent, type GameState, opponent } from "@hotcorner/rules";
import { boxScore, clubTitle, surname } from "@hotcorner/scorebook";
import { html, nothing, type TemplateResult } from "lit";
import { pagePath } from "../../session/links";
import { navigate } from "../../session/router";
import type { Connection } from "./connection";
import { managerName } from "./game/names";

function verdict(state: GameState): string {
  const { result, score, fixture } = state;
  if (!result?.winner) return "The game was called off";
  const { winner, reason } = result;
  const loser = managerName(state, opponent(winner));
  const how =
    reason === "played"
      ? ` ${score[winner]}-${score[opponent(winner)]}`
      : `: ${loser} ${reason === "resigned" ? "resigned" : "left"}`;
  return `The ${clubTitle(fixture.clubs[winner])} win${how}`;
}

/** Such as "W: Hoyt · L: Nolan · SV: Moore". */
function decisions(events: readonly GameEvent[]): string {
  const { visitor, home } = boxScore(events);
  const pitchers = [...visitor.pitching, ...home.pitching];
  return (["W", "L", "SV"] as const)
    .flatMap((kind) => pitchers.filter((line) => line[kind] > 0).map(({ name }) => `${kind}: ${surname(name)}`))
    .join(" · ");
}

/** The result, and the way to the next game. */
export function gameOver(state: GameState, connection: Connection): TemplateResult {
  const { seat, table, events } = connection.view;
  const series = events[0]?.type === "GameCreated" ? events[0].series : undefined;
  const rematch = table?.rematch;
  const again = async (): Promise<void> => {
    const id = await connection.rematch();
    if (id) navigate(pagePath("game", id));
  };
  const onward = async (id: string): Promise<void> => {
    const reply = await connection.api.series(id);
    const next = reply.ok && reply.currentGameId !== state.fixture.gameId && reply.currentGameId;
    navigate(next ? pagePath("game", next) : pagePath("series", id));
  };
  const offered = rematch && rematch.offeredBy !== seat;
  let next: unknown = rematch
    ? html`<a class="button" href=${pagePath("game", rematch.gameId)}>Watch the rematch</a>`
    : nothing;
  if (series) next = html`<button class="primary" @click=${() => onward(series.id)}>On with the series</button>`;
  else if (seat && state.result?.winner)
    next = html`<button class="primary" @click=${again}>${offered ? "Accept the rematch" : "Rematch"}</button>`;
  return html`<div class="turn game-over">
    <div>
      <h2>${verdict(state)} <small>${decisions(events)}</small></h2>
      <span role="status">${seat && offered ? `${managerName(state, rematch.offeredBy)} offers a rematch.` : ""}</span>
    </div>
    ${next}<a class="button" href="/">Lobby</a>
  </div>`;
}
