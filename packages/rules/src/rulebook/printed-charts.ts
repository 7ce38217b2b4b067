import { AVERAGE_CONDITIONS } from "../average";
import { spansOf } from "../card";
import { PLATOON_NUMBERS } from "../optional/platoon";
import { type GrounderKind } from "../out-code";
import { BUNT_RESULTS, type BuntResult } from "../play";
import { EMERGENCY_PITCHING } from "../players";
import { positionOf } from "../positions";
import { printRange } from "../random-number";
import { basesLabel } from "../state";
import { BUNTS_FOR_HITS, SACRIFICES, SQUEEZES } from "../charts/bunts";
import { CLUTCH_BATTING, CLUTCH_DEFENSE, CLUTCH_FIELDERS, INJURIES, RARE_PLAYS } from "../charts/clutch";
import { ERRORS, WILD_THROW } from "../charts/errors";
import { GROUNDER_RESULTS, INFIELD_BACK, INFIELD_IN, type GrounderCell } from "../charts/grounders";
import { outCodeChart } from "./out-code-chart";
import type { PrintedChart } from "./printed-chart";
import { rangeCharts } from "./range-charts";
import {
  CLOSE_PLAYS,
  DOUBLED_OFF,
  EXTRA_BASES,
  LOOSE_PITCHES,
  OUTFIELD_ARMS,
  RUN_ON_GROUNDER,
  RUNNER_SPEED,
} from "../charts/running";
import type { ExtraBase } from "../charts/running";
import { BROKEN_PLAY, CATCHER_ARMS, HIT_AND_RUN_MISSES, STEAL_LIMITS, STEAL_TARGETS, STEALING } from "../charts/steals";

function lowest(count: number): string {
  return printRange(0, count);
}

function rangeOf<T>(table: readonly T[], entry: T): string {
  return spansOf(table).find((run) => run.value === entry)?.range ?? "";
}

function signed(change: number): string {
  return change > 0 ? `+${change}` : `${change}`;
}

function changes(table: Readonly<Record<string, number>>): string {
  return Object.entries(table)
    .map(([name, change]) => `${name} ${signed(change)}`)
    .join(", ");
}

function spaced(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replace(/^./, (letter) => letter.toUpperCase());
}

function outCodes(): PrintedChart {
  return {
    ...outCodeChart(AVERAGE_CONDITIONS),
    note: "By serial number and the batter's CHT, in an average season. The game's season moves the line between G and GX, and between FD and F: a club's print sheet has its own chart.",
  };
}

function grounderText(cell: GrounderCell | undefined): string {
  if (!cell) return "As with the infield back.";
  const { usual, ...others } = cell;
  const exceptions = [...new Set(Object.values(others))].map((result) => {
    const fielders = Object.entries(others).flatMap(([fielder, his]) => (his === result ? [fielder] : []));
    return ` Hit to ${fielders.join(" or ")}: ${GROUNDER_RESULTS[result].toLowerCase()}.`;
  });
  return `${GROUNDER_RESULTS[usual]}.${exceptions.join("")}`;
}

function grounders(kind: GrounderKind, title: string): PrintedChart {
  const force = kind === "force" ? ", or on a ball to 4, 5 or 6 a runner from first is forced at second" : "";
  return {
    title,
    note: `With fewer than two outs. With two, the batter is out${force}. A runner sent from third against a drawn-in infield is safe on ${lowest(RUN_ON_GROUNDER[kind])}, and his OBR adds as it does for extra bases.`,
    columns: ["Bases", "Infield back", "Infield in"],
    rows: [0, 1, 2, 3, 4, 5, 6, 7]
      .map(basesLabel)
      .map((bases) => [bases, grounderText(INFIELD_BACK[kind][bases]), grounderText(INFIELD_IN[kind][bases])]),
  };
}

const EXTRA_BASE_NAMES: Readonly<Record<keyof typeof EXTRA_BASES, string>> = {
  firstToThird: "First to third on a single",
  secondToHome: "Second to home on a single",
  firstToHome: "First to home on a double",
  tagFromThird: "Tagging from third on F or L",
  tagFromSecond: "Tagging from second on F or L",
  tagFromSecondDeep: "Tagging from second on FD",
};

function extraBases(): PrintedChart {
  const rows = (Object.entries(EXTRA_BASES) as [keyof typeof EXTRA_BASES, ExtraBase][]).map(([name, chart]) => [
    EXTRA_BASE_NAMES[name],
    ...chart.free.map((free, field) => (chart.twoOuts ? `${free} (${chart.twoOuts[field]})` : `${free}`)),
    `${chart.close}`,
  ]);
  return {
    title: "Extra bases and tag-ups",
    note: `How many of the lowest numbers give the base free (with two outs, in brackets), and how many after them are close. Add OBR (${changes(RUNNER_SPEED)}), the arm (${changes(OUTFIELD_ARMS)}) and the batting club's Running. The close numbers fall in four equal bands, safe on ${CLOSE_PLAYS.map(lowest).join(", ")}. On 88 any runner holds.`,
    columns: ["Runner", "Left", "Centre", "Right", "Close"],
    rows,
  };
}

function steals(): PrintedChart {
  const targets = Object.entries(STEAL_TARGETS);
  return {
    title: "Steals",
    note: `The jump, then the steal. Add to the steal the catcher's arm (${changes(CATCHER_ARMS)}), the batting club's Stealing, and ${BROKEN_PLAY} on a missed hit and run. He is always safe on ${lowest(STEAL_LIMITS.fewest)}, and never beyond ${lowest(STEAL_LIMITS.most)}. Delayed is a double steal from first and third.`,
    columns: ["SP", ...targets.map(([name]) => spaced(name))],
    rows: Object.entries(STEALING).map(([sp, { jump, safe }]) => [
      sp,
      ...targets.map(
        ([, target]) => `${lowest(jump + target.jump)}, ${lowest(Math.max(STEAL_LIMITS.fewest, safe + target.safe))}`,
      ),
    ]),
  };
}

function bunts(title: string, rating: string, charts: Readonly<Record<string, readonly BuntResult[]>>): PrintedChart {
  const names = BUNT_RESULTS.map((result) => (result === "advance" ? "Out, runners advance" : spaced(result)));
  const rows = Object.entries(charts).map(([name, table]) => [
    name,
    ...BUNT_RESULTS.map((result) => rangeOf(table, result)),
  ]);
  return { title, columns: [rating, ...names], rows };
}

function errors(): PrintedChart {
  const names = {
    grounder: "Grounder",
    fly: "Pop-up or fly",
    hit: "Outfield hit",
    relay: "Relay of a hit",
    stealThrow: "Throw on a steal",
  };
  return {
    title: "Errors",
    note: `An error on a serial number up to this one. On a grounder it is a two-base wild throw on ${lowest(WILD_THROW)}. On a single with a runner on second, 3B takes the relay from left and 1B any other. Otherwise SS takes it from left, or on a single with a runner on first, and 2B takes the rest. The catcher's throw is checked when second or third is stolen, and gives every runner one base more.`,
    columns: ["Chance", ...ERRORS.grounder.map((_, e) => `E${e}`)],
    rows: Object.entries(ERRORS).map(([chance, counts]) => [
      names[chance as keyof typeof names],
      ...counts.map(String),
    ]),
  };
}

function checks(): PrintedChart {
  return {
    title: "Single checks",
    columns: ["Check", "Happens on"],
    rows: [
      ...Object.entries(LOOSE_PITCHES).map(([result, count]) => [`${result} is confirmed`, lowest(count)]),
      ["A liner to an infielder doubles a runner off", lowest(DOUBLED_OFF)],
      ...HIT_AND_RUN_MISSES.map((count, rating) => [`H&R ${rating} misses the pitch`, lowest(count)]),
    ],
  };
}

function clutch(): PrintedChart[] {
  const rows = CLUTCH_BATTING.map((table, rating) => [
    `${rating}`,
    ...(["HR", "3B", "2B"] as const).map((hit) => rangeOf(table, hit)),
    lowest(CLUTCH_DEFENSE[rating] as number),
  ]);
  const injuries = spansOf(INJURIES).map(({ range, value }) => `${range}, ${value}`);
  return [
    { title: "BD and CD", columns: ["Rating", "BD home run", "BD triple", "BD double", "CD great play"], rows },
    {
      title: "The fielder on a CD",
      columns: ["Fielder", "Number"],
      rows: spansOf(CLUTCH_FIELDERS).map(({ value, range }) => [positionOf(value), range]),
    },
    {
      title: "Rare plays",
      note: `An injury costs further games for each point of the player's injury rating, rounded up: ${injuries.join("; ")}.`,
      columns: ["Play", "Number"],
      rows: spansOf(RARE_PLAYS).map(({ value, range }) => [spaced(value), range]),
    },
  ];
}

function platoon(): PrintedChart {
  return {
    title: "Platoon numbers",
    note: "Plus turns the first Out numbers into singles. Minus turns the last singles into Out.",
    columns: ["Batter against pitcher", "Batter's card", "Pitcher's card"],
    rows: Object.entries(PLATOON_NUMBERS).map(([[bats, throws], turned]) => [
      `${bats} against ${throws}`,
      signed(turned.batter),
      signed(turned.pitcher),
    ]),
  };
}

function positionPlayerPitching(): PrintedChart {
  const { card, pb, era, sr, poe, bf } = EMERGENCY_PITCHING;
  return {
    title: "A position player on the mound",
    note: `PB ${pb}, ERA ${era.toFixed(2)}, SR and RR ${sr}, Point of Effectiveness ${poe}, BF ${bf}.`,
    columns: Object.keys(card),
    rows: [Object.values(card)],
  };
}

/** The charts that play uses, laid out for the rulebook. */
export function printedCharts(): PrintedChart[] {
  return [
    outCodes(),
    grounders("hard", "Hard grounders (G)"),
    grounders("force", "Force plays (GX)"),
    grounders("slow", "Slow grounders (G..A)"),
    extraBases(),
    steals(),
    bunts("Sacrifice chart", "SAC", SACRIFICES),
    bunts("Squeeze chart", "SAC", SQUEEZES),
    bunts("Bunt for a hit chart", "OBR", BUNTS_FOR_HITS),
    errors(),
    ...rangeCharts(),
    checks(),
    ...clutch(),
    platoon(),
    positionPlayerPitching(),
  ];
}
