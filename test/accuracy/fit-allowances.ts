// Replays seasons of every era, and moves the card maker's allowances so that their misses would be least.
// node scripts/run.mjs test/accuracy/fit-allowances.ts --data DIR [--games N] [--seed TEXT]
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { ClubLibrary, type Season } from "@hotcorner/cards";
import { SeasonStore } from "../../packages/cards/src/library/store";
import weights from "../../packages/cards/src/maker/allowance-weights.json";
import { ALLOWED, figuresOf, type Allowances } from "../../packages/cards/src/maker/allowances";
import { leaguePlay } from "../../packages/cards/src/maker/conditions";
import { poolOf } from "../../packages/cards/src/maker/pool";
import { hasAutoRunner } from "../../packages/cards/src/maker/style";
import { hits, ratesOf, runsPerOut } from "../../packages/cards/src/math/rates";
import { roundTo, sum } from "../../packages/cards/src/math/sums";
import FITTED from "./fitted-seasons.json";
import { steadyReplay, type SteadyRates } from "./steady-replay";

const WEIGHTS_FILE = "packages/cards/src/maker/allowance-weights.json";

/**
 * The shares by which counts are left above the real ones in the seasons whose replays have too many turns
 * at bat. Cards weak enough to hide all of them would be false to their batters. Lost runners take some turns off.
 */
const LEFT_OVER = { H: 0.007, HR: 0.008, W: 0.018, GIDP: 0.02, E: -0.04 };

/** How many seasons' worth of evidence holds a weight where it was. */
const INERTIA = 0.1;

/** The multiples of its allowances that would have put this replay right. Null for a count that was not recorded. */
function corrections({ real }: Season, { steady, perTeamGame }: SteadyRates, slack: number) {
  const wanted = (count: keyof typeof real.perTeamGame, over = 0) => real.perTeamGame[count]! * (1 + over * slack);
  const times = (count: "GIDP" | "SF" | "E" | "WP", over = 0) =>
    real.perTeamGame[count] === null ? null : wanted(count, over) / perTeamGame[count];
  const mended = { ...steady, HR: wanted("HR", LEFT_OVER.HR), W: wanted("BB", LEFT_OVER.W), K: wanted("SO") };
  mended["1B"] += wanted("H", LEFT_OVER.H) - hits(mended);
  const scoring = (counts: typeof steady) => runsPerOut(ratesOf((outcome) => counts[outcome] / steady.PA));
  return {
    R: wanted("R") / ((steady.R * scoring(mended)) / scoring(steady)),
    ...Object.fromEntries((["1B", "HR", "W", "K"] as const).map((count) => [count, mended[count] / steady[count]])),
    GIDP: times("GIDP", LEFT_OVER.GIDP),
    SF: times("SF"),
    E: times("E", LEFT_OVER.E),
    WP: times("WP"),
  } as Record<keyof Allowances, number | null>;
}

/** Least squares, one weight at a time. */
function bestSteps(rows: readonly { figures: number[]; miss: number }[]) {
  const steps = rows[0]!.figures.map(() => 0);
  for (let round = 0; round < 2000; round++) {
    steps.forEach((step, at) => {
      const left = ({ figures, miss }: (typeof rows)[number]) =>
        miss - sum([...steps.keys()], (n) => steps[n]! * figures[n]!);
      const pull = sum(rows, (row) => row.figures[at]! * left(row)) - INERTIA * step;
      steps[at] = step + pull / (sum(rows, ({ figures }) => figures[at]! ** 2) + INERTIA);
    });
  }
  return steps;
}

const { values: flags } = parseArgs({
  options: {
    data: { type: "string", default: "hotcorner-data" },
    games: { type: "string", default: "3000" },
    seed: { type: "string", default: "fit" },
  },
});
const [library, store] = [new ClubLibrary(flags.data), new SeasonStore(flags.data)];

const seasons = FITTED.map((year) => {
  const season = library.season(year);
  if (!season) throw new Error(`${flags.data} has no ${year}. Import every season first.`);
  const { leagues } = poolOf(store.season(year), "majors");
  const each = leagues.map((squads) => figuresOf(leaguePlay(squads, hasAutoRunner(year)).era));
  const figures = each[0]!.map((_, at) => sum(each, (league) => league[at]!) / each.length);
  const [, finishing, , extraTurns] = figures;
  const slack = Math.min(1, Math.max(2 * finishing!, extraTurns!));
  const times = corrections(season, steadyReplay(season, Number(flags.games), flags.seed), slack);
  const percents = ALLOWED.map(
    (count) => `${count} ${times[count] === null ? "-" : (100 * (times[count] - 1)).toFixed(1)}`,
  );
  console.log(
    `${year} (${figures.map((figure) => figure.toFixed(2)).join(" ")}) asks for, in %: ${percents.join(", ")}`,
  );
  return { figures, times };
});

const lines = ALLOWED.map((count) => {
  const rows = seasons.flatMap(({ figures, times }) =>
    times[count] === null ? [] : { figures, miss: times[count] - 1 },
  );
  const moved = bestSteps(rows).map((step, at) => roundTo(weights[count][at]! + step, 4));
  return `  "${count}": [${moved.join(", ")}]`;
});
writeFileSync(WEIGHTS_FILE, `{\n${lines.join(",\n")}\n}\n`);
console.log(`Wrote ${WEIGHTS_FILE}.`);
