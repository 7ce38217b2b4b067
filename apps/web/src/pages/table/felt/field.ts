import {
  batterUp,
  battingOf,
  battingSide,
  type Defense,
  FIELD_POSITIONS,
  type Fielder,
  fieldingAt,
  fieldingSide,
  type GameState,
  isHit,
  type Move,
  type Play,
  pitchingOf,
  rangeOf,
} from "@hotcorner/rules";
import { defenseName, isOnTheGround, shortName, surname } from "@hotcorner/scorebook";
import { html, nothing, svg, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { whoIsOn } from "../game/names";
import { PARK } from "./park";

type Point = readonly [x: number, y: number];

// prettier-ignore
const BAGS: readonly Point[] = [[200, 290], [282, 208], [200, 126], [118, 208], [200, 290]];
// prettier-ignore
const NAME_TAGS: readonly Point[] = [[200, 290], [322, 230], [200, 101], [78, 230]];
// prettier-ignore
const BACK: readonly Point[] = [
  [200, 208], [200, 311], [280, 164], [252, 124], [124, 162], [150, 124], [92, 78], [200, 40], [308, 78],
];
const CORNERS_IN: Partial<Record<Fielder, Point>> = { 3: [252, 226], 5: [148, 226] };
const DRAWN_IN: Partial<Record<Fielder, Point>> = { ...CORNERS_IN, 4: [232, 170], 6: [168, 170] };
const ON_THE_LINE: Partial<Record<Fielder, Point>> = { 5: [95, 180] };

function post(fielder: Fielder, { infield, guardLine }: Defense): Point {
  const shifted = infield === "in" ? DRAWN_IN : infield === "corners" ? CORNERS_IN : guardLine ? ON_THE_LINE : {};
  return shifted[fielder] ?? (BACK[fielder - 1] as Point);
}

function at([x, y]: Point): string {
  return `transform:translate(${x}px,${y}px)`;
}

/** A man who shares his surname is called in full, but where that does not fit the surname says more. */
export function tagName(name: string): string {
  const fitted = name.length > 13 ? surname(name) : name;
  return fitted.length > 13 ? `${fitted.slice(0, 12)}…` : fitted;
}

function nameTag(name: string, place: Point): TemplateResult {
  const shown = tagName(name);
  const width = 16 + 6.6 * shown.length;
  return svg`<g .style=${at(place)}><g class="tag">
    <rect x=${-width / 2} y="-10" width=${width} height="20" rx="10" /><text y="4.5">${shown}</text>
  </g></g>`;
}

/** A runner where he ends up. If he has just moved, the styles run him there along the base paths. */
function runnerAt(base: number, from: number = base, gone = false): TemplateResult {
  const kind = `${from === base ? "" : "running"} ${gone ? "gone" : ""}`;
  return svg`<g class=${kind} .style=${`${at(BAGS[base] as Point)};--from:${from};--to:${base}`}>
    <circle class="runner" r="8" /></g>`;
}

function trail({ from, to, out }: Move): TemplateResult {
  const [x, y] = BAGS[to] as Point;
  return out
    ? svg`<path class="putout" d="M${x - 6} ${y - 6}l12 12m0-12-12 12" />`
    : svg`<polyline class="trail" pathLength="1" points=${BAGS.slice(from, to + 1).join(" ")} />`;
}

/** While a play waits on a choice nobody has moved yet, and the base that is at stake is marked instead. */
function running({ open }: GameState, play: Play): unknown {
  if (!open) {
    const leaving = play.moves.filter(({ to, out }) => out || to === 4);
    return [play.moves.map(trail), leaving.map(({ from, to }) => runnerAt(to, from, true))];
  }
  const { from, to } = open.chance;
  const [x, y] = BAGS[to] as Point;
  return svg`<polyline class="chance" points=${BAGS.slice(from, to + 1).join(" ")} />
    <circle class="chance" cx=${x} cy=${y} r="13" />`;
}

/** Where the ball went: to a fielder, short of him, past him, or over the fence. */
function flight(play: Play, defense: Defense): TemplateResult | typeof nothing {
  const fielder = play.fielder ?? (play.result === "HR" ? 8 : undefined);
  if (!fielder) return nothing;
  const [postX, postY] = post(fielder, defense);
  const carry = isHit(play.result) && fielder > 6 ? { "1B": 0.84, "2B": 1.08, "3B": 1.1, HR: 1.17 }[play.result] : 0.96;
  const [x, y] = [200 + (postX - 200) * carry + (carry > 1 ? 14 : 0), 290 + (postY - 290) * carry];
  return svg`<path class="flight" d="M200 288Q${(x + 200) / 2 - 12} ${(y + 250) / 2} ${x} ${y}" />
    <g class="batted ${isOnTheGround(play) ? "" : "aloft"}" .style=${at([x, y])}><circle class="ball" r="4" /></g>`;
}

function batter(state: GameState): TemplateResult {
  const { clubs } = state.fixture;
  const [club, id] = [clubs[battingSide(state)], batterUp(state)];
  const { bats } = battingOf(club, id);
  const pitcher = state.outings[fieldingSide(state)]?.pitcher;
  const facesRight = !pitcher || pitchingOf(clubs[fieldingSide(state)], pitcher).throws === "R";
  const way = bats === "L" || (bats === "S" && facesRight) ? 1 : -1;
  return svg`<g class="at-bat">
    <g .style=${at([200 + 13 * way, 291])}><circle class="runner" r="7" /></g>${nameTag(shortName(club, id), [200 + 78 * way, 293])}
  </g>`;
}

/** The park with everyone in his place. Given the play that has just been made, it draws that instead of the batter. */
export function field(state: GameState, defense: Defense, play: Play | null): TemplateResult {
  const { clubs, switches } = state.fixture;
  const [batting, fielding] = [battingSide(state), fieldingSide(state)];
  const team = state.teams[fielding];
  const fielders = FIELD_POSITIONS.map((position, index) => {
    const id = position === "P" ? team.pitcher : team.order.find((spot) => spot.position === position)?.player;
    const glove = id ? fieldingAt(clubs[fielding], id, position) : null;
    const marks = [glove?.arm, switches.clutch && glove?.cd && `CD${glove.cd}`].filter(Boolean).join(" ");
    const place = post((index + 1) as Fielder, defense);
    return svg`<g class="fielder ${place === BACK[index] ? "" : "shifted"}" .style=${at(place)}>
      <circle r="6" /><text y="18"><tspan class="name">${id ? shortName(clubs[fielding], id) : position}</tspan>
        <tspan class="range">${switches.range && glove ? `R${rangeOf(glove)}` : ""}</tspan>
        <tspan class="marks">${marks}</tspan></text>
    </g>`;
  });
  const runners = state.bases.map((runner, index) => {
    if (!runner) return nothing;
    const base = index + 1;
    const move = state.open ? undefined : play?.moves.find((each) => each.runner === runner.player);
    const tag = nameTag(shortName(clubs[batting], runner.player), NAME_TAGS[base] as Point);
    return keyed(runner.player, svg`${runnerAt(base, move?.from)}<g class="arriving on-${base}">${tag}</g>`);
  });
  return html`<svg
    class="field-drawing"
    viewBox="-10 -20 420 352"
    role="img"
    aria-label="${whoIsOn(state)}. ${defenseName(defense)}."
  >
    ${PARK} ${play ? keyed(state.seq, svg`${running(state, play)}${flight(play, defense)}`) : nothing} ${fielders}
    ${runners} ${play || state.phase === "ended" ? nothing : batter(state)}
  </svg>`;
}
