import { SIDE_RETIRED } from "@hotcorner/rules/odds/base-out";
import { onBase, type Rates } from "../math/rates";
import { blend, PLAYS, playTables, TALLIES, WIDTH, type PlayTables, type Table } from "./play-tables";

/** How a half-inning is played. The tactics are chances on each batter in the spots that suit them best. */
export interface InningParameters {
  readonly doublePlayShare: number;
  readonly deepFlyShare: number;
  readonly running: number;
  /** 0 is every fielder at E4, and 1 every fielder at E10. */
  readonly fumbling: number;
  readonly steal: number;
  readonly caught: number;
  readonly sacrifice: number;
  readonly intentionalWalk: number;
  readonly loosePitch: number;
}

/** What a half-inning holds on average. `swings` are turns left to the cards, and `crowded` those with runners on. */
export type Yield = Record<
  (typeof TALLIES)[number] | "SB" | "CS" | "IBB" | "loosePitches" | "swings" | "crowded",
  number
>;

/** How well each state suits a tactic, by outs and then by the code of the bases. */
// prettier-ignore
const SPOTS = {
  //                ---  1--  -2-  12-  --3  1-3  -23  123
  steal:           [[0,  1,   .06, .05, 0,   1,   0,   0], [0, 1,  .3, .2, 0,   1,  0, 0], [0, 1, .06, .05, 0,  1, 0, 0]],
  sacrifice:       [[0,  1,   1,   1.5, 0,   0,   0,   0], [0, .2, 0,  .2, 0,   0,  0, 0], [0, 0, 0,   0,   0,  0, 0, 0]],
  intentionalWalk: [[0,  0,   0,   0,   0,   0,   .3,  0], [0, 0,  .3, 0,  .1,  0,  1, 0], [0, 0, .4,  0,   .3, 0, .6, 0]],
};

/** The tables are worked out at these values, and read in between along straight lines. */
const RUNNING_STEP = 12;
let corners: readonly PlayTables[] | undefined;

function tablesFor({ running, fumbling }: InningParameters): PlayTables {
  corners ??= [playTables(4, 0), playTables(10, 0), playTables(4, -RUNNING_STEP), playTables(4, RUNNING_STEP)];
  const step = running / RUNNING_STEP;
  const weights = [1 - fumbling - Math.abs(step), fumbling, Math.max(0, -step), Math.max(0, step)];
  const known = corners;
  const table = (play: keyof PlayTables): Table => blend(known.map((tables, at) => [tables[play], weights[at] ?? 0]));
  return Object.fromEntries(PLAYS.map((play) => [play, table(play)])) as PlayTables;
}

function swingTable(tables: PlayTables, rates: Rates, { doublePlayShare, deepFlyShare }: InningParameters): Table {
  const outs = 1 - onBase(rates) - rates.K;
  return blend([
    ...(["1B", "2B", "3B", "HR", "K"] as const).map((outcome) => [tables[outcome], rates[outcome]] as const),
    [tables.W, rates.W + rates.HBP],
    [tables.Out, outs * (1 - doublePlayShare - deepFlyShare)],
    [tables.doublePlayBalls, outs * doublePlayShare],
    [tables.deepFlies, outs * deepFlyShare],
  ]);
}

/** Less than this share of innings is not worth following further. */
const NEGLIGIBLE = 1e-5;

/** The exact averages of a half-inning in which every batter hits at these rates. */
export function halfInning(rates: Rates, parameters: InningParameters): Yield {
  const tables = tablesFor(parameters);
  const swing = swingTable(tables, rates, parameters);
  const rows = Array.from({ length: SIDE_RETIRED }, (_, from) => {
    const spot = (tactic: keyof typeof SPOTS): number => SPOTS[tactic][from >> 3]?.[from & 7] ?? 0;
    const [SB, CS] = [parameters.steal * spot("steal"), parameters.caught * spot("steal")];
    const bunts = parameters.sacrifice * spot("sacrifice");
    const IBB = parameters.intentionalWalk * spot("intentionalWalk");
    const loosePitches = from & 7 ? parameters.loosePitch : 0;
    // Odds against a swing rather than shares, so that no tactic can crowd the others out.
    const whole = 1 + SB + CS + bunts + IBB + loosePitches;
    const row = new Float64Array(WIDTH);
    const parts = [swing, tables.stolen, tables.caught, tables.sacrifice, tables.W, tables.loosePitch];
    [1, SB, CS, bunts, IBB, loosePitches].forEach((odds, part) => {
      const table = parts[part] as Table;
      for (let at = 0; at < WIDTH; at++) (row[at] as number) += (odds * (table[from * WIDTH + at] as number)) / whole;
    });
    return { row, whole, odds: { SB, CS, IBB, loosePitches, swings: 1, crowded: from & 7 ? 1 : 0 } };
  });

  const visits = new Float64Array(SIDE_RETIRED);
  const due = new Float64Array(SIDE_RETIRED);
  due[0] = 1;
  for (let left = 1; left > NEGLIGIBLE;) {
    left = 0;
    rows.forEach(({ row }, from) => {
      const share = due[from] as number;
      due[from] = 0;
      (visits[from] as number) += share;
      left += Math.abs(share);
      for (let to = 0; to < SIDE_RETIRED; to++) (due[to] as number) += share * (row[to] as number);
    });
  }

  const total: Yield = {
    R: 0,
    GIDP: 0,
    SF: 0,
    SH: 0,
    E: 0,
    SB: 0,
    CS: 0,
    IBB: 0,
    loosePitches: 0,
    swings: 0,
    crowded: 0,
  };
  rows.forEach(({ row, whole, odds }, from) => {
    const share = visits[from] as number;
    TALLIES.forEach((name, at) => (total[name] += share * (row[SIDE_RETIRED + 1 + at] as number)));
    for (const name of Object.keys(odds) as (keyof typeof odds)[]) total[name] += (share * odds[name]) / whole;
  });
  return total;
}
