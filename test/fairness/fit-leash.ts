// Moves the weights of the computer's leash one step toward the real seasons, and rewrites leash-weights.json:
//   node scripts/run.mjs test/fairness/fit-leash.ts --data DIR [--reference starters.csv] [--replays N] [--years A,B]
// Run it again until the misses that it prints are small. docs/contributing.md gives the method.
import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { ClubLibrary } from "@hotcorner/cards";
import { leaguesOf, replayLeague, type ReplaySetup } from "@hotcorner/competition/replay";
import { seededRandom } from "@hotcorner/manager";
import { SIDES, type GameState, type Side } from "@hotcorner/rules";
import { parse } from "csv-parse/sync";
import { answerFrom } from "../../packages/manager/src/computer/computer";
import { Dugout } from "../../packages/manager/src/computer/dugout";
import { LEASH_WEIGHTS, leashOf, styleFigures, type Leash } from "../../packages/manager/src/computer/leash";

const WEIGHTS_FILE = "packages/manager/src/computer/leash-weights.json";
const YEARS =
  "1901,1908,1914,1920,1927,1934,1941,1948,1955,1962,1968,1973,1977,1983,1989,1994,1998,2005,2012,2016,2019,2020,2023";

/** How far each part of the leash is nudged to learn what it does. A step of this size also counts as one miss. */
const NUDGES: Leash = { trouble: 1, forgiveness: 0.3, starter: 2.5, finish: 1.5, perRun: 0.5, reliever: 1.5 };
const PARTS = Object.keys(NUDGES) as (keyof Leash)[];

/** The miss in each measure that counts as one. `spread` is the variance of the outs in a start. */
const TOLERANCES = { outs: 0.15, completeGames: 0.008, pitchers: 0.05, spread: 3 };
type Measure = keyof typeof TOLERANCES;

const { values } = parseArgs({
  options: {
    data: { type: "string", default: "hotcorner-data" },
    reference: { type: "string" },
    replays: { type: "string", default: "4" },
    years: { type: "string", default: YEARS },
  },
});

const sum = (figures: number[]) => figures.reduce((total, figure) => total + figure, 0);
const mean = (figures: number[]) => sum(figures) / figures.length;

/** For each part, -1, 0 or 1. A club plays half of its games with none nudged, and the rest with all. */
function nudgesIn({ fixture }: GameState, side: Side) {
  const random = seededRandom(`${fixture.commitment} ${side}`);
  const nudged = random() < 0.5;
  return PARTS.map(() => (nudged ? Math.sign(random() - 0.5) : 0));
}

function nudgedManager(state: GameState, side: Side) {
  const [usual, nudges] = [leashOf(state.fixture.clubs[side]), nudgesIn(state, side)];
  const leash = Object.fromEntries(PARTS.map((part, at) => [part, usual[part] + nudges[at]! * NUDGES[part]]));
  return answerFrom(new Dugout(state, side, "", leash as unknown as Leash));
}

/** Each club's game in some replays, with how far it lay from the real season in each measure. */
function gamesOf(league: ReplaySetup, realSd: number | undefined) {
  const { outsPerStart, completeGameShare, pitchers } = league.clubs[0]!.style;
  const games = [];
  for (let replay = 0; replay < Number(values.replays); replay++) {
    const managers = { visitor: nudgedManager, home: nudgedManager };
    for (const { state, report } of replayLeague(league, `leash ${replay}`, managers)) {
      for (const side of SIDES) {
        const { pitching } = report[side];
        const outs = (pitching[0]!.outs ?? 0) - outsPerStart;
        const misses: Partial<Record<Measure, number>> = {
          outs,
          completeGames: Number(pitching.length === 1) - completeGameShare,
          pitchers: pitching.length - pitchers,
          ...(realSd && { spread: outs ** 2 - realSd ** 2 }),
        };
        games.push({ nudges: nudgesIn(state, side), misses });
      }
    }
  }
  return games;
}

/** One term of the sum of squares: `miss`, plus `slopes` times the steps of the weights. */
interface Term {
  miss: number;
  readonly slopes: number[];
}

function termsOf(year: number, league: ReplaySetup, realSd: number | undefined): Term[] {
  const games = gamesOf(league, realSd);
  const [plain, nudged] = [games.filter(({ nudges }) => !nudges[0]), games.filter(({ nudges }) => nudges[0])];
  const figures = styleFigures(league.clubs[0]!);
  const byWeight = (perNudge: number[]) =>
    PARTS.flatMap((part, at) => figures.map((figure) => (figure * perNudge[at]!) / NUDGES[part]));
  const found: string[] = [];
  const terms = (Object.keys(games[0]!.misses) as Measure[]).map((measure) => {
    const miss = mean(plain.map(({ misses }) => misses[measure]!));
    const noise = Math.sqrt(mean(plain.map(({ misses }) => (misses[measure]! - miss) ** 2)) / plain.length);
    const unit = Math.hypot(TOLERANCES[measure], noise);
    const slope = (at: number) => mean(nudged.map(({ nudges, misses }) => nudges[at]! * (misses[measure]! - miss)));
    found.push(`${measure} ${miss.toFixed(3)} ±${noise.toFixed(3)}`);
    return { miss: miss / unit, slopes: byWeight(PARTS.map((_, at) => slope(at) / unit)) };
  });
  console.log(`${year} ${league.name}: ${found.join(", ")}`);
  // Three or four measures cannot settle six parts, so the least change is preferred.
  const restraint = PARTS.map((moved) => ({ miss: 0, slopes: byWeight(PARTS.map((part) => Number(part === moved))) }));
  return [...terms, ...restraint];
}

/** Least squares, one weight at a time. Each step also counts a little against itself, as the figures overlap. */
function bestSteps(terms: Term[]) {
  const RIDGE = 1;
  const steps = terms[0]!.slopes.map(() => 0);
  for (let sweep = 0; sweep < 500; sweep++) {
    steps.forEach((step, at) => {
      const pull = sum(terms.map(({ miss, slopes }) => miss * slopes[at]!)) + RIDGE * step;
      const change = -pull / (sum(terms.map(({ slopes }) => slopes[at]! ** 2)) + RIDGE);
      steps[at]! += change;
      for (const term of terms) term.miss += change * term.slopes[at]!;
    });
  }
  return steps;
}

const library = new ClubLibrary(values.data);
const realStarts = values.reference
  ? parse<{ year: number; outs_sd: number }>(readFileSync(values.reference), { columns: true, cast: true })
  : [];
const terms = values.years.split(",").flatMap((text) => {
  const season = library.season(Number(text));
  if (!season) throw new Error(`${text} has not been imported into ${values.data}.`);
  const realSd = realStarts.find(({ year }) => year === season.year)?.outs_sd;
  return leaguesOf(season, {}).flatMap((league) => termsOf(season.year, league, realSd));
});

const squares = () => sum(terms.map(({ miss }) => miss ** 2)).toFixed(0);
const before = squares();
const steps = bestSteps(terms);
console.log(`The sum of squares was ${before}, and should now be about ${squares()}.`);
if (!steps.every(Number.isFinite)) throw new Error("The fit has no solution, so the weights stay as they were.");
const lines = PARTS.map((part) => {
  const weights = LEASH_WEIGHTS[part].map((weight) => Number((weight + steps.shift()!).toFixed(2)));
  return `  "${part}": [${weights.join(", ")}]`;
});
writeFileSync(WEIGHTS_FILE, `{\n${lines.join(",\n")}\n}\n`);
