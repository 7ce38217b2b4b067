import {
  battingOf,
  battingSide,
  currentTop,
  type GameState,
  isBatter,
  isPitcher,
  type PlayerId,
  playerOf,
  type Side,
} from "@hotcorner/rules";
import { tellOut, titleInGame } from "@hotcorner/scorebook";
import { html, nothing, type TemplateResult } from "lit";
import { batterBrief, pitcherBrief } from "./game/briefs";
import type { CardChoice } from "./game/cards-of";
import { rangeName, statusOf } from "./game/names";

/** A club's lineup, bench and bullpen. Every name opens that player's card. */
export function dugout(state: GameState, side: Side, inspect: (card: CardChoice) => void): TemplateResult {
  const club = state.fixture.clubs[side];
  const { order, up, bench, pitcher, pitched } = state.teams[side];
  const outing = state.outings[side];
  const line = (id: PlayerId, pitching: boolean, note: string, marked = false): TemplateResult =>
    html`<li aria-current=${marked ? "true" : "false"}>
      <button class="quiet" @click=${() => inspect({ side, id, pitching })}>
        ${playerOf(club, id).name}<small>${note}</small>
      </button>
    </li>`;
  const group = (title: string, lines: TemplateResult[]): TemplateResult | typeof nothing =>
    lines.length
      ? html`<p class="eyebrow">${title}</p>
          <ul>
            ${lines}
          </ul>`
      : nothing;
  const onMound = (id: PlayerId): string =>
    id === pitcher && outing?.pitcher === id
      ? `${rangeName(currentTop(outing))} · faced ${outing.battersFaced}`
      : id === pitcher
        ? "starting"
        : "done";
  const dressed = order.length ? bench : club.roster;
  const unavailable = [...club.pitchers, ...club.batters].filter(({ id }) => statusOf(state, side, id).out);
  const due = state.inning > 0 && !state.result && side === battingSide(state);
  return html`<section class="dugout">
    <h2>
      ${titleInGame(state.fixture.clubs, side)} ${club.custom ? html`<span class="badge">Custom</span>` : nothing}
    </h2>
    <ol>
      ${order.map(({ player, position }, slot) => line(player, false, `${battingOf(club, player).bats} · ${position}`, due && slot === up))}
    </ol>
    ${group(
      "Pitching",
      [...new Set([...pitched, ...(pitcher ? [pitcher] : [])])].map((id) => line(id, true, onMound(id))),
    )}
    ${group(
      order.length ? "Bench" : "Batters",
      dressed.filter((id) => isBatter(club, id)).map((id) => line(id, false, batterBrief(club, id))),
    )}
    ${group(
      "Bullpen",
      dressed.filter((id) => isPitcher(club, id)).map((id) => line(id, true, pitcherBrief(state, side, id))),
    )}
    ${group(
      "Unavailable",
      unavailable.map(({ id }) => line(id, isPitcher(club, id), tellOut(statusOf(state, side, id).out ?? ""))),
    )}
  </section>`;
}
