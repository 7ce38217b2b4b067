import {
  battingSide,
  completesBatter,
  fieldingSide,
  type GameState,
  isPitcher,
  type LogStep,
  type Play,
  type PlayerId,
  type Side,
} from "@hotcorner/rules";
import { shortName } from "@hotcorner/scorebook";
import { html, type TemplateResult } from "lit";
import { pitcherBrief } from "../game/briefs";
import { candidates } from "../managing/substitutes";

function shorthand({ result, code, ruling, fielder }: Play): string {
  if (result !== "out") return result;
  if (!ruling || ruling.bunt) return code ?? "bunt";
  return ruling.ball && fielder ? `${ruling.ball.charAt(0).toUpperCase()}${fielder}` : "out";
}

/** How each of a club's batters has fared today, such as ["1B", "K", "G6"]. */
function trips(steps: readonly LogStep[], side: Side): Map<PlayerId, string[]> {
  const today = new Map<PlayerId, string[]>();
  for (const { event, before } of steps) {
    if (event.type !== "PlayMade" || !completesBatter(event) || !before || battingSide(before) !== side) continue;
    today.set(event.batter, [...(today.get(event.batter) ?? []), shorthand(event)]);
  }
  return today;
}

/** The batting order from the man who is up. As many show as there is room for. */
export function dueUp(table: GameState, steps: readonly LogStep[]): TemplateResult {
  const side = battingSide(table);
  const { order, up } = table.teams[side];
  const today = trips(steps, side);
  const lines = order.map(
    ({ player, position }, slot) =>
      html`<li aria-current=${slot === up}>
        <i>${slot + 1}</i> <b>${shortName(table.fixture.clubs[side], player)}</b> <i class="position">${position}</i>
        <span>${today.get(player)?.slice(-4).join(" ")}</span>
      </li>`,
  );
  return html`<ul class="roll due-up" aria-label="Due up">
    ${[...lines.slice(up), ...lines.slice(0, up)]}
  </ul>`;
}

/** The fielding club's unused pitchers, relievers first. */
export function bullpen(table: GameState): TemplateResult {
  const side = fieldingSide(table);
  const club = table.fixture.clubs[side];
  const arms = candidates(table, side, "relieve").filter((id) => isPitcher(club, id));
  return html`<ul class="roll bullpen" aria-label="Bullpen">
    <li aria-hidden="true"><i>Bullpen</i></li>
    ${arms.map((id) => html`<li><b>${shortName(club, id)}</b> <span>${pitcherBrief(table, side, id)}</span></li>`)}
  </ul>`;
}
