import {
  type Answer,
  battingSide,
  type DefendAnswer,
  type Defense,
  type GameState,
  type Prompt,
  type Side,
  type Tactic,
  TACTICS,
  whyNotDefense,
  whyNotTactic,
} from "@hotcorner/rules";
import { INFIELD_NAMES } from "@hotcorner/scorebook";
import { answerName } from "../game/names";
import { type SubstitutionKind, whyNoMove } from "./substitutes";

/** A button among a manager's choices: it either picks an answer, to be confirmed, or opens a substitution. */
export interface Option {
  readonly label: string;
  /** For a phone, if the label is too long for one. */
  readonly brief?: string | undefined;
  readonly key: string;
  readonly whyNot: string | null;
  readonly answer?: Answer;
  readonly picked?: boolean;
  /** For a toggle: the answer once it is switched off again. */
  readonly without?: Answer;
  readonly move?: SubstitutionKind;
}

const TACTIC_KEYS: Readonly<Record<Tactic, string>> = {
  swing: "S",
  sacrifice: "B",
  squeeze: "Q",
  buntForHit: "N",
  hitAndRun: "R",
  stealSecond: "2",
  stealThird: "3",
  stealHome: "4",
  doubleSteal: "D",
};

const BRIEF_TACTICS: Partial<Record<Tactic, string>> = {
  sacrifice: "Sacrifice",
  buntForHit: "Bunt hit",
  hitAndRun: "Hit & run",
  stealSecond: "Steal 2nd",
  stealThird: "Steal 3rd",
};

const MOVES: Readonly<Record<SubstitutionKind, readonly [label: string, key: string]>> = {
  pinchHit: ["Pinch hit", "P"],
  pinchRun: ["Pinch run", "U"],
  relieve: ["Bullpen", "P"],
  changeLineup: ["Fielders", "F"],
};

function defenseOptions(state: GameState, selected: DefendAnswer): Option[] {
  const { switches } = state.fixture;
  const pitching = { ...selected, intentionalWalk: false };
  const option = (label: string, key: string, change: Defense, picked: unknown, undo?: Defense): Option => {
    const answer = { ...pitching, ...change };
    const without = undo && { without: { ...pitching, ...undo } };
    return { label, key, answer, picked: Boolean(picked), whyNot: whyNotDefense(state, answer), ...without };
  };
  const infield = selected.intentionalWalk ? null : (selected.infield ?? "back");
  const walk = { infield: "back", pitchAround: 0, guardLine: false, intentionalWalk: true } as const;
  const options = [
    option(INFIELD_NAMES.back, "B", { infield: "back" }, infield === "back"),
    option(INFIELD_NAMES.in, "I", { infield: "in", guardLine: false }, infield === "in"),
    switches.infield &&
      option(INFIELD_NAMES.corners, "C", { infield: "corners", guardLine: false }, infield === "corners"),
    switches.guardLine && option("Guard line", "L", { guardLine: true }, selected.guardLine, { guardLine: false }),
    ...([1, 2] as const).map(
      (level) =>
        switches.pitchAround &&
        option(`Pitch around ${level}`, `${level}`, { pitchAround: level }, selected.pitchAround === level, {
          pitchAround: 0,
        }),
    ),
    option("Walk him", "W", walk, selected.intentionalWalk, {}),
  ];
  return options.filter((offered) => offered !== false);
}

/** Everything that a manager might do at this prompt, the unavailable included. */
export function optionsFor(state: GameState, side: Side, prompt: Prompt, selected: Answer): Option[] {
  const moves = (...names: SubstitutionKind[]): Option[] =>
    names.map((move) => ({ label: MOVES[move][0], key: MOVES[move][1], move, whyNot: whyNoMove(state, side, move) }));
  const either = (key: string, answer: Answer, picked: boolean): Option => ({
    label: answerName(state, answer),
    key,
    answer,
    picked,
    whyNot: null,
  });
  if (prompt.kind === "realign") {
    return side === battingSide(state)
      ? moves("pinchHit", "pinchRun", "changeLineup")
      : moves("relieve", "changeLineup");
  }
  switch (selected.type) {
    case "defend":
      return [...defenseOptions(state, selected), ...moves("relieve", "changeLineup")];
    case "bat": {
      const tactics = TACTICS.map((tactic): Option => ({
        ...either(TACTIC_KEYS[tactic], { type: "bat", tactic }, selected.tactic === tactic),
        brief: BRIEF_TACTICS[tactic],
        without: { type: "bat", tactic: "swing" },
        whyNot: whyNotTactic(state, tactic),
      }));
      // Swinging is what is left when nothing else is picked.
      return [...tactics.slice(1), ...moves("pinchHit", "pinchRun")];
    }
    case "run":
      return [
        either("S", { type: "run", send: true }, selected.send),
        either("X", { type: "run", send: false }, !selected.send),
      ];
    case "throw":
      return [
        either("T", { type: "throw", home: true }, selected.home),
        either("X", { type: "throw", home: false }, !selected.home),
      ];
    default:
      return [];
  }
}
