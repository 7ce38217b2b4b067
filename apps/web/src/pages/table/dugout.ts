import {
  battingOf,
  battingSide,
  cardTable,
  type Club,
  currentTop,
  type GameState,
  isBatter,
  isPitcher,
  pitchingOf,
  type PlayerId,
  playerOf,
  type Side,
} from "@hotcorner/rules";
import { clubTitle } from "@hotcorner/scorebook";
import { html, nothing, type TemplateResult } from "lit";
import { gloves } from "../../ui/cards/card-face";
import type { CardChoice } from "./cards-of";
import { statusOf } from "./names";
import { rangeName } from "./pitcher-working";

/** Such as "L · RF, 1B", his usual position first. */
export function batterBrief(club: Club, id: PlayerId): string {
  const positions = gloves(playerOf(club, id)).map(([position]) => position);
  return `${battingOf(club, id).bats} · ${positions.join(", ") || "DH"}`;
}

/** Such as "card: 24 hit numbers, 3 HR", counting the numbers on his card. */
export function batBrief(club: Club, id: PlayerId): string {
  const table = cardTable(battingOf(club, id).card);
  const count = (kind: RegExp): number => table.filter((result) => kind.test(result)).length;
  return `card: ${count(/^[123]B|HR/)} hit numbers, ${count(/HR/)} HR`;
}

/** Such as "RHP · 2-7 · weary −1". */
export function pitcherBrief(state: GameState, side: Side, id: PlayerId): string {
  const { throws, pb } = pitchingOf(state.fixture.clubs[side], id);
  const { weary, out } = statusOf(state, side, id);
  return `${throws}HP · ${pb} · ${out ?? (weary ? `weary −${weary}` : "rested")}`;
}

/** The ratings that he would bring out of the bullpen under this game's rules, such as "BF 8 · POE 10 · ERA 2.95". */
export function reliefBrief(state: GameState, side: Side, id: PlayerId): string {
  const { bf, poe, reduction } = state.fixture.switches;
  const { bfRelief, poeRelief, rr, era } = pitchingOf(state.fixture.clubs[side], id);
  const ratings = [bf && `BF ${bfRelief}`, poe && `POE ${poeRelief}`, reduction && `RR ${rr}`, `ERA ${era.toFixed(2)}`];
  return ratings.filter(Boolean).join(" · ");
}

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
    <h2>${clubTitle(club)} ${club.custom ? html`<span class="badge">Custom</span>` : nothing}</h2>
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
      unavailable.map(({ id }) => line(id, isPitcher(club, id), statusOf(state, side, id).out ?? "")),
    )}
  </section>`;
}
