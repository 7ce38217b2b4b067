/** The short names of declarations and results: one wording for the buttons, the play list and the review. */
import type { Answer, Chance, Club, Defense, InfieldPosition, PlayResult, Stake, Tactic } from "@hotcorner/rules";
import { fullName, shortName } from "./names";

export const BASE_NAMES = ["the plate", "first", "second", "third", "home"] as const;

export const RUNNER_LABELS: Readonly<Record<string, string>> = {
  "---": "bases empty",
  "1--": "runner on first",
  "-2-": "runner on second",
  "--3": "runner on third",
  "12-": "first and second",
  "1-3": "first and third",
  "-23": "second and third",
  "123": "bases loaded",
};

export const RESULT_LABELS: Readonly<Record<PlayResult, string>> = {
  "1B": "Single",
  "2B": "Double",
  "3B": "Triple",
  HR: "Home run",
  W: "Walk",
  IW: "Intentional walk",
  HBP: "Hit by pitch",
  K: "Strikeout",
  out: "Out in play",
  FC: "Fielder's choice",
  E: "Error",
  CI: "Interference",
  steal: "Runner goes",
  noJump: "No jump",
  pickoff: "Pickoff",
  BK: "Balk check",
  WP: "Wild pitch check",
  PB: "Passed ball check",
  ejection: "Ejection",
  injury: "Injury",
  DI: "Defensive indifference",
  OA: "On the bases",
  FLE: "Foul fly dropped",
};

export const TACTIC_NAMES: Readonly<Record<Tactic, string>> = {
  swing: "Swing away",
  sacrifice: "Sacrifice bunt",
  squeeze: "Squeeze",
  buntForHit: "Bunt for a hit",
  hitAndRun: "Hit and run",
  stealSecond: "Steal second",
  stealThird: "Steal third",
  stealHome: "Steal home",
  doubleSteal: "Double steal",
};

export const STAKE_LABELS: Readonly<Record<Stake, string>> = {
  lineup: "The lineup needs you",
  closePlay: "A close play",
  pinchHitter: "A pinch hitter is up",
  tiringPitcher: "The pitcher is tiring",
  pitcherDueUp: "The pitcher is due up",
  lateAndClose: "Late and close",
  scoringPosition: "Runner in scoring position",
  buntThreat: "A bunt is likely",
  runnerOn: "A runner is on",
};

export const INFIELD_NAMES: Readonly<Record<InfieldPosition, string>> = {
  back: "Infield Back",
  in: "Infield In",
  corners: "Corners In",
};

/** Where the infield stands. */
export function stanceName({ infield = "back", guardLine }: Defense): string {
  return guardLine ? "Guarding the line" : INFIELD_NAMES[infield];
}

export function defenseName(defense: Defense): string {
  if (defense.intentionalWalk) return "Intentional walk";
  return stanceName(defense) + (defense.pitchAround ? `, pitching around (${defense.pitchAround})` : "");
}

function throwName(home: boolean, chance: Chance | undefined): string {
  if (home) return `Throw to ${chance && chance.to < 4 ? BASE_NAMES[chance.to] : "the plate"}`;
  return chance?.alternative === "cutOff" ? "Cut it off" : "Take the sure out";
}

/** An answer in a few words. `club` is that of the manager who gives it, and `chance` the close play that it settles. */
export function describeAnswer(answer: Answer, club: Club, chance?: Chance): string {
  switch (answer.type) {
    case "defend":
      return defenseName(answer);
    case "bat":
      return TACTIC_NAMES[answer.tactic];
    case "run":
      return `${answer.send ? "Send" : "Hold"} ${chance ? shortName(club, chance.runner) : "the runner"}`;
    case "throw":
      return throwName(answer.home, chance);
    case "relieve":
      return `Bring in ${fullName(club, answer.pitcher)}`;
    case "pinchHit":
      return `Send up ${fullName(club, answer.player)} to hit`;
    case "pinchRun":
      return `Send in ${fullName(club, answer.player)} to run`;
    case "changeLineup":
      return `Change the lineup, with ${fullName(club, answer.lineup.pitcher)} pitching`;
    case "setLineup":
      return `Start ${fullName(club, answer.lineup.pitcher)}`;
  }
}
