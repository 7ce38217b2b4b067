import { BATTER_RESULTS, PITCHER_RESULTS, type CardResult } from "@hotcorner/rules";

/** A result's heading in the layout that players of the board game use. */
export function resultColumn(result: CardResult): string {
  return result === "HBP" ? "HPB" : result.toUpperCase();
}

/** A pitcher's own batting card. */
export const BATTING_PREFIX = "Bat ";

export const CONDITION_COLUMNS = {
  doublePlayShare: ["Club double plays", 0, 1],
  deepFlyShare: ["Club deep flies", 0, 1],
  running: ["Club running", -32, 32],
  stealing: ["Club stealing", -32, 32],
} as const;

export const STYLE_COLUMNS = {
  runs: ["Era runs", 0, 30],
  sacrifices: ["Era sacrifices", 0, 9],
  stealAttempts: ["Era steal attempts", 0, 9],
  intentionalWalks: ["Era intentional walks", 0, 9],
  pitchers: ["Era pitchers", 1, 15],
  outsPerStart: ["Era outs per start", 1, 27],
  completeGameShare: ["Era complete games", 0, 1],
} as const;

const PLAYER_COLUMNS = ["Player ID", "Retro ID", "Dressed", "Estimated"];

// prettier-ignore
export const BATTER_COLUMNS = [
  "Player", "Field", "OBR", "SP", "HITRUN", "CD", "SAC", "INJ", ...BATTER_RESULTS.map(resultColumn), "CHT", "BD",
  "Bats", "Throw", "Playing time", "Turn share", "Steal rate", "Usual order", "Usual DH order", ...PLAYER_COLUMNS,
  "Club ID", "Club name", "Club year", "Club league", "Club Retro ID", "Club DH", "Club extra runner",
  ...[...Object.values(CONDITION_COLUMNS), ...Object.values(STYLE_COLUMNS)].map(([column]) => column), "Club credit",
];

// prettier-ignore
export const PITCHER_COLUMNS = [
  "Pitcher", "Field", "PBR", "SR", "RR", ...PITCHER_RESULTS.map(resultColumn), "S-R", "Throw",
  "ERA", "POE", "POE relief", "BF", "BF relief", "EH", "CG", "S", "S raised", "INJ", "Usual rotation", "Save rate",
  "Fielding support", ...PLAYER_COLUMNS,
  "Bats", "CHT", "OBR", "SP", "HITRUN", "SAC", "BD", "Steal rate",
  ...BATTER_RESULTS.map((result) => BATTING_PREFIX + resultColumn(result)),
];

/** Read from a pitchers' file, and never written: his own batting card and his Field cell say as much. */
export const PITCHER_SHORTHAND = ["Bat", "CD"];

/** Headings that are tried when the usual one is absent. */
export const OTHER_HEADINGS = new Map<string, readonly string[]>([
  ["Player", ["Batter", "Name", "Player name"]],
  ["Pitcher", ["Player", "Name", "Player name"]],
  ["Field", ["Fielding", "Position", "Positions", "Pos"]],
  ["HITRUN", ["H&R", "Hit and run"]],
  ["HPB", ["HBP"]],
  ["3B8", ["3B"]],
  ["W", ["BB"]],
  ["K", ["SO"]],
  ["PBR", ["PB range"]],
  ["Throw", ["Throws"]],
  ["POE", ["Point of Effectiveness"]],
]);
