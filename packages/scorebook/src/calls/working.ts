import {
  addTen,
  battingOf,
  batterUp,
  battingSide,
  currentOuting,
  fieldingSide,
  isRandomNumber,
  playerOf,
  type Draw,
  type GameState,
  type Play,
  type Purpose,
} from "@hotcorner/rules";
import { INFIELD_NAMES } from "../labels";
import { toward } from "./field";
import type { Working } from "./wording";

const LABELS: Readonly<Record<Purpose, string>> = {
  pb: "PB",
  action: "PB",
  number: "Random number",
  out: "Out chart",
  error: "Error check",
  range: "Range check",
  wildThrow: "Wild throw check",
  confirm: "Confirmation",
  read: "Runners' break",
  throw: "Throw",
  doubledOff: "Back to the bag",
  jump: "Jump",
  steal: "Steal",
  contact: "Contact",
  bunt: "Bunt",
  fielder: "Fielder",
  clutch: "Clutch",
  rare: "Rare play",
  injury: "Injury",
  die: "Die",
};

const BUNTS = {
  hit: "base hit",
  allSafe: "all safe",
  advance: "batter out, runners advance",
  popUp: "pop-up",
  strikeout: "strikeout",
  leadRunnerOut: "lead runner out",
  doublePlay: "double play",
} as const;

function spaced(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}

function hands(state: GameState): string {
  const { clubs } = state.fixture;
  const { throws } = playerOf(clubs[fieldingSide(state)], currentOuting(state).pitcher);
  const { bats } = battingOf(clubs[battingSide(state)], batterUp(state));
  const word = (hand: string): string => (hand === "L" ? "left" : hand === "R" ? "right" : "switch hitter");
  return `${word(bats)} against ${word(throws)}`;
}

/** What the card said, and what an optional rule made of it. */
function onTheCard(play: Play, number: Draw["value"], state: GameState): string {
  const printed = `${play.reading?.printed} on ${number}`;
  if (play.twist === "lineGuarded") return `${printed}, odd, line guarded: GX5`;
  if (play.twist === "pitchedAround") return `${printed}, pitched around: W`;
  if (play.twist === "runDown" && play.reading?.printed === "Out") return `${printed}, ${hands(state)}: 1B`;
  // A later twist on the out code hides the platoon's, which made an out of what was printed.
  const turnedOut = play.code && play.twist !== "runDown" && play.reading?.printed !== "Out";
  if (play.twist === "platoon" || turnedOut) {
    return `${printed}, ${hands(state)}: ${play.code ? "Out" : (play.shortenedFrom ?? play.result)}`;
  }
  const escaped = state.defense?.guardLine && play.reading?.printed === "2B7";
  return escaped ? `${printed}, even: past the guarded line` : printed;
}

function outCode({ code, twist, infieldFly }: Play, state: GameState): string {
  if (infieldFly) return `${code}: infield fly, no error check`;
  if (twist === "holeOpened") return `${code}, line guarded: single through the hole`;
  const infield = INFIELD_NAMES[state.defense?.infield ?? "back"].toLowerCase();
  return twist === "throughInfield" ? `${code}, ${infield}: single, runners up two` : `${code}`;
}

const CALLS = { BD: "clutch batting", CD: "clutch defence", Z: "rare play" } as const;

function whichCard({ reading }: Play, { value }: Draw, state: GameState): string {
  if (typeof value === "string") {
    return value === "Z" || state.bases.some(Boolean)
      ? `${value}: ${CALLS[value]}`
      : `${value}, bases empty: draw again`;
  }
  if (!reading) return `PB ${value}`;
  if (reading.top === null) return `PB ${value}, pitcher spent: batter's card`;
  return `PB ${value} ${reading.card === "pitcher" ? "inside" : "outside"} 2-${reading.top}: ${reading.card}'s card`;
}

/** What a draw decided, where the play itself says so. Of several error checks, only the `last` can have failed. */
function outcome(play: Play, { for: purpose, value }: Draw, state: GameState, last: boolean): string | undefined {
  const runnerOut = play.moves.some((move) => move.from > 0 && move.out);
  switch (purpose) {
    case "out":
      return play.code && outCode(play, state);
    case "error":
      return play.error && last ? `E${play.error.fielder}` : "no error";
    case "range":
      if (play.twist === "runDown") return `run down, ${play.code}`;
      return play.twist === "outOfReach" ? `out of reach, ${play.shortenedFrom ?? play.result}` : "no change";
    case "wildThrow":
      return play.error?.kind === "throwing" ? "thrown away, two bases" : "one base";
    case "confirm":
      return `${play.moves.length > 0 ? "" : "no "}${play.result}`;
    case "jump":
      return play.result === "noJump" ? "no jump" : "he goes";
    case "steal":
    case "throw":
      return play.moves.some((move) => move.out === "tag" || (purpose === "throw" && move.to === 4 && move.out))
        ? "out"
        : "safe";
    case "doubledOff":
      return runnerOut ? "doubled off" : "safe";
    case "bunt": {
      const raised =
        play.bunt?.addedTen && isRandomNumber(Number(value))
          ? `add ten for the infield, ${addTen(value as never)}: `
          : "";
      return play.bunt && `${raised}${BUNTS[play.bunt.result]}`;
    }
    case "fielder":
      return toward(play.fielder).trim();
    case "clutch":
      return play.clutch ? `${play.clutch} comes through` : "draw again";
    case "rare":
      return play.rare ? spaced(play.rare) : "not possible here, draw again";
    default:
      return undefined;
  }
}

/** Whether a draw changed the play, was a check that did not, or is simply part of how the play was read. */
function weightOf(play: Play, { for: purpose, value }: Draw, last: boolean): "changed" | "idle" | "plain" {
  const check = (changed: unknown): "changed" | "idle" => (changed && last ? "changed" : "idle");
  const { twist } = play;
  switch (purpose) {
    case "error":
      return check(play.error);
    case "range":
      return check(twist === "runDown" || twist === "outOfReach");
    case "clutch":
      return check(play.clutch);
    case "rare":
      return check(play.rare);
    case "read":
      return "idle";
    case "pb":
    case "action":
      return last || typeof value !== "string" ? "plain" : "idle";
    case "number":
      return twist === "platoon" || twist === "pitchedAround" || twist === "lineGuarded" ? "changed" : "plain";
    case "out":
      return twist === "holeOpened" || twist === "throughInfield" ? "changed" : "plain";
    case "bunt":
      return play.bunt?.addedTen ? "changed" : "plain";
    default:
      return "plain";
  }
}

/** Every draw of a play, in order, with what it meant. */
export function showWorking(play: Play, draws: readonly Draw[], state: GameState): Working {
  const isLast = (draw: Draw): boolean => draw === draws.findLast((other) => other.for === draw.for);
  const weights = draws.map((draw) => weightOf(play, draw, isLast(draw)));
  const working = draws.map((draw) => {
    if (draw.for === "pb" || draw.for === "action") return whichCard(play, draw, state);
    if (draw.for === "number" && play.reading) return onTheCard(play, draw.value, state);
    const meant = outcome(play, draw, state, isLast(draw));
    return `${LABELS[draw.for]} ${draw.value}${meant ? `: ${meant}` : ""}`;
  });
  return {
    working,
    reading: working.filter((_, index) => weights[index] !== "idle"),
    changes: working.filter((_, index) => weights[index] === "changed"),
  };
}
