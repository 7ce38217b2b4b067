import { battingSide, type GameState, type Side, SIDES } from "@hotcorner/rules";
import { clubCalled, inningName, lineScore, ordinal } from "@hotcorner/scorebook";
import { html, nothing, type TemplateResult } from "lit";
import { settingInBrief } from "../../ui/games/terms";
import { eitherLength } from "./game/either-length";
import { isWatchedHistory, type Moment } from "./game/moment";

/** Who is favoured, and by how much. `home` is the home club's chance. */
export function outlook(state: GameState, home: number | undefined): TemplateResult | typeof nothing {
  if (home === undefined || state.result) return nothing;
  const favourite = home < 0.5 ? "visitor" : "home";
  const share = Math.min(99, Math.round(100 * Math.max(home, 1 - home)));
  return html`<p class="outlook">
    <small>Win expectancy</small> <b>${share}%</b> <span>${clubCalled(state.fixture.clubs, favourite)}</span>
    <progress aria-hidden="true" value=${share} max="100"></progress>
  </p>`;
}

function situation(state: GameState): TemplateResult {
  if (state.result) return html`<strong>Final</strong>`;
  if (!state.inning) return html`<strong>Pregame</strong>`;
  return html`<strong
      >${eitherLength(inningName(state.inning, state.half), `${state.half === "top" ? "Top" : "Bot"} ${ordinal(state.inning)}`)}</strong
    >
    <span class="outs"
      >${[1, 2].map((out) => html`<i class=${out <= state.outs ? "on" : ""}></i>`)} ${state.outs} out</span
    >`;
}

/** The line score, the inning and the outs. `away` names the managers who have dropped. */
export function scoreboard({ events, state }: Moment, seat: Side | null, away: readonly Side[]): TemplateResult {
  const score = lineScore(events);
  const setting = settingInBrief(state.fixture.setting ?? {}).join(" · ");
  const innings = Array.from({ length: score.innings }, (_, index) => index + 1);
  const atBat = state.inning && !state.result ? battingSide(state) : null;
  const line = (side: Side): TemplateResult => {
    const { title, runs, R, H, E } = score[side];
    const name = state.seats[side]?.name;
    const note = state.standIns[side] && !state.result ? "computer for" : away.includes(side) && "away";
    return html`<tr class=${side === atBat ? "batting" : ""}>
      <th scope="row">
        <span class="club-name">${title}</span
        ><span class="club-short" aria-hidden="true">${clubCalled(state.fixture.clubs, side)}</span>
        <small class=${side === seat ? "own" : ""}
          >${name && note ? html`<b>${note}</b> ` : nothing}${name ?? (isWatchedHistory(events) ? "" : "Not seated")}${side === seat ? html`<span> (you)</span>` : nothing}</small
        >
      </th>
      ${innings.map((inning) => html`<td class=${side === atBat && inning === state.inning ? "now" : ""}>${runs[inning - 1]}</td>`)}
      <td class="total runs">${R}</td>
      <td class="total">${H}</td>
      <td class="total">${E}</td>
    </tr>`;
  };
  return html`<div class="scroll line-score" tabindex="0" role="region" aria-label="Line score">
      <table>
        ${
          setting &&
          html`<caption>
            <span>${setting}</span>
          </caption>`
        }
        <thead>
          <tr>
            <th scope="col"><span class="spoken">Club</span></th>
            ${[...innings, "R", "H", "E"].map((heading) => html`<th scope="col">${heading}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${SIDES.map(line)}
        </tbody>
      </table>
    </div>
    <p class="situation">${situation(state)}</p>`;
}
