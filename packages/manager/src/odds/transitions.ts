import {
  averageClub,
  resolveResult,
  type Club,
  type Defense,
  type GameState,
  type Play,
  type Switch,
} from "@hotcorner/rules";
import { aftermathOf, SIDE_RETIRED, type Aftermath, type BaseOut } from "@hotcorner/rules/odds/base-out";
import { everyDraw } from "@hotcorner/rules/odds/every-draw";
import { ordinaryFinish, ordinaryInning } from "@hotcorner/rules/odds/ordinary-inning";
import { RESULTS } from "./matchup";

/** `holding` is the infield drawn in without the `infield` switch, when it affects only the runner on third. */
export type Alignment = "back" | "in" | "corners" | "guarding" | "holding";

const ALIGNMENTS: Readonly<Record<Alignment, { defense: Defense; on: Switch[]; known: Transition[][] }>> = {
  back: { defense: {}, on: [], known: [] },
  in: { defense: { infield: "in" }, on: ["infield"], known: [] },
  corners: { defense: { infield: "corners" }, on: ["infield"], known: [] },
  guarding: { defense: { guardLine: true }, on: ["guardLine"], known: [] },
  holding: { defense: { infield: "in" }, on: [], known: [] },
};

export function alignmentOf(state: GameState, defense: Defense): Alignment {
  if (defense.guardLine) return "guarding";
  if (defense.infield === "in" && !state.fixture.switches.infield) return "holding";
  return defense.infield ?? "back";
}

/** One way that a card's result can turn out, and its chance once that result is read. */
export interface Transition extends Aftermath {
  /** Its place in RESULTS. */
  readonly result: number;
  readonly chance: number;
}

let club: Club | undefined;

function walkThrough(from: BaseOut, alignment: Alignment): Transition[] {
  const { defense, on } = ALIGNMENTS[alignment];
  const state = ordinaryInning((club ??= averageClub()), on)(from);
  return RESULTS.flatMap((name, result) => {
    const ends = new Map<string, Transition>();
    const finish = (play: Play, chance: number): void => {
      if (play.moves.length === 0) return;
      const { baseOut, runs, batters } = aftermathOf(from, play);
      const key = `${baseOut} ${runs} ${batters}`;
      ends.set(key, { result, baseOut, runs, batters, chance: chance + (ends.get(key)?.chance ?? 0) });
    };
    everyDraw((deck) => ordinaryFinish(state, resolveResult(state, defense, "swing", name, deck), deck), finish);
    return [...ends.values()];
  });
}

/**
 * Where each result leads, with average runners and fielders, found by playing it out under the rules' own charts.
 * A wild pitch that moves nobody is left out, so the chances may sum to less than 1.
 */
export function transitionsFrom(baseOut: BaseOut, alignment: Alignment): readonly Transition[] {
  return (ALIGNMENTS[alignment].known[baseOut] ??= walkThrough(baseOut, alignment));
}

/** Works out what every win table needs, which would otherwise delay the first decision by a tenth of a second. */
export function prepareOdds(): void {
  for (let baseOut = 0; baseOut < SIDE_RETIRED; baseOut++) transitionsFrom(baseOut, "back");
}
