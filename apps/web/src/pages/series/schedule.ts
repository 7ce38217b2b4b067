import type { SeriesGame, SeriesView } from "@hotcorner/protocol";
import { opponent } from "@hotcorner/rules";
import { gameStage, sideTitle } from "@hotcorner/scorebook/summaries";
import { html, type TemplateResult } from "lit";
import { gameRow } from "../../ui/games/game-row";

/** Whether the series could be over before this game. */
function ifNeeded({ length, wins }: SeriesView, { number }: SeriesGame): boolean {
  return "bestOf" in length && number > (length.bestOf + 1) / 2 + Math.min(wins.home, wins.visitor);
}

/** Each game's result, or where it will be played. */
export function schedule(series: SeriesView): TemplateResult {
  const rows = series.games.map((fixture) => {
    const { number, host, game } = fixture;
    if (game) {
      const now = game.gameId === series.currentGameId;
      const stage = game.status === "open" ? "Next" : gameStage(game);
      // A game names a manager only once he has sat down to it.
      const managers = { home: series.managers[host], visitor: series.managers[opponent(host)] };
      return gameRow(
        { ...game, managers },
        html`<span class="badge ${now ? "live" : ""}">Game ${number}</span> ${stage}`,
      );
    }
    return html`<li class="vacant">
      <div><span class="badge">Game ${number}</span> ${ifNeeded(series, fixture) ? "If needed" : ""}</div>
      <div>At the ${sideTitle(series, host)}</div>
    </li>`;
  });
  return html`<section aria-label="Games" ?hidden=${rows.length === 0}>
    <h2>Games</h2>
    <ol class="score-rows">
      ${rows}
    </ol>
  </section>`;
}
