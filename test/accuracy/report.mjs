// Replays seasons with the built command, rewrites the tables and the plot of docs/accuracy.md, and lists the figures
// that are past their limits.
// node test/accuracy/report.mjs --data DIR [--keep DIR] [--threads N]
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { parse } from "csv-parse/sync";
import { dist, root } from "../../scripts/workspace.mjs";
import { plotOutings } from "./plot.mjs";

const SEASONS = [1908, 1927, 1941, 1955, 1968, 1977, 1989, 1998, 2019, 2020, 2023];
/** None of these is in fitted-seasons.json. */
const UNSEEN = [1911, 1937, 1972, 2014];
const SWITCHED = [1927, 1989, 2019];

const text = { type: "string" };
const { values: flags } = parseArgs({ options: { data: text, keep: text, threads: text } });
const shared = process.env.HOTCORNER_SHARED ?? join(root, "../shared");

function reference(name, year) {
  const rows = parse(readFileSync(join(shared, "data/reference", `${name}.csv`)), { columns: true, cast: true });
  return rows.filter((row) => row.year === year);
}

/** With --keep, a replay that is already there is not run again. */
function replay(year, repeat, ...switches) {
  const kept = flags.keep && join(flags.keep, `${[year, repeat, ...switches].join("_")}.json`);
  if (kept && existsSync(kept)) return JSON.parse(readFileSync(kept, "utf8"));
  const passed = ["data", "threads"].flatMap((flag) => (flags[flag] ? [`--${flag}`, flags[flag]] : []));
  const command = ["season", year, "--repeat", repeat, "--seed", 1, "--format", "json", ...passed, ...switches];
  console.error(`hotcorner ${command.join(" ")}`);
  const json = execFileSync(process.execPath, [join(dist, "hotcorner.js"), ...command.map(String)], { stdio: "pipe" });
  if (kept) writeFileSync(kept, json);
  return JSON.parse(json);
}

function signed(value, places) {
  const size = Math.abs(value).toFixed(places);
  return Number(size) === 0 ? size : `${value < 0 ? "−" : "+"}${size}`;
}

function table(headings, rows) {
  return [headings, headings.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/** Null for a count that the season did not record. */
function percentOver({ perTeamGame, real }, count) {
  return real.perTeamGame[count] === null ? null : 100 * (perTeamGame[count] / real.perTeamGame[count] - 1);
}

function runExpectancyError({ year, runExpectancy }) {
  const states = reference("run_expectancy", year);
  const miss = (real) => runExpectancy[real.outs * 8 + real.bases_code].runs - real.runs;
  const total = (of) => states.reduce((sum, real) => sum + real.n * of(real), 0);
  return states.length > 0 ? Math.sqrt(total((real) => miss(real) ** 2) / total(() => 1)) : null;
}

const between = (least, most, places, of) => ({ of, least, most, print: (value) => value.toFixed(places) });
const within = (limit, places, of) => ({ of, least: -limit, most: limit, print: (value) => signed(value, places) });
const perGame = (count, limit) => [`${count}, %`, within(limit, 1, (season) => percentOver(season, count))];
const wobaError = ({ players, rms }) => (players > 0 ? rms : null);
const realStarts = ({ year }) => reference("starters", year)[0];

const MEASURES = [
  perGame("R", 1),
  perGame("H", 2),
  ...["HR", "BB", "SO"].map((count) => perGame(count, 3)),
  ...["GIDP", "SF", "E", "WP"].map((count) => perGame(count, 10)),
  ...["SB", "SH"].map((count) => perGame(count, 15)),
  [
    "Outs per start, mean",
    within(0.7, 2, (s) => s.starters.outsMean - (realStarts(s)?.outs_mean ?? s.real.starters.outsMean)),
  ],
  ["Outs per start, SD", within(0.8, 2, (s) => (realStarts(s) ? s.starters.outsSd - realStarts(s).outs_sd : null))],
  [
    "Complete games, points",
    within(3, 1, (s) => 100 * (s.starters.completeGameShare - s.real.starters.completeGameShare)),
  ],
  ["Pitchers per team-game", within(0.3, 2, (s) => s.perTeamGame.pitchers - s.real.perTeamGame.pitchers)],
  ["Run expectancy, RMS", between(0, 0.04, 3, runExpectancyError)],
  ["Clubs' correlation", between(0.88, 1, 3, (s) => s.correlation)],
  ["Batters' wOBA, RMS", between(0, 0.005, 4, (s) => wobaError(s.cardFit.batters))],
  ["Pitchers' wOBA, RMS", between(0, Infinity, 4, (s) => wobaError(s.cardFit.pitchers))],
];

function accuracy(seasons) {
  const cell = ({ of, print }, season) => (of(season) === null ? "–" : print(of(season)));
  const rows = MEASURES.map(([name, measure]) => [name, ...seasons.map((season) => cell(measure, season))]);
  return table(["Measure", ...seasons.map(({ year }) => year)], rows);
}

function pastLimits(season) {
  return MEASURES.flatMap(([name, { of, least, most, print }]) => {
    const value = of(season);
    if (value === null || (value >= least && value <= most)) return [];
    return `${season.year}, ${name}: ${print(value)} is outside ${least} to ${most}.`;
  });
}

function outings(seasons) {
  const spread = (mean, sd, shares, complete) => {
    const short = shares.slice(0, 15).reduce((sum, share) => sum + share, 0);
    return [mean.toFixed(1), sd.toFixed(2), (100 * short).toFixed(1), (100 * complete).toFixed(1)];
  };
  const simulated = (s) => spread(s.outsMean, s.outsSd, s.outsShares, s.completeGameShare);
  const rows = seasons.flatMap(({ year, on, off, real }) => {
    const { outs_mean, outs_sd, complete_game_share } = realStarts({ year });
    return [
      [year, "Real", ...spread(outs_mean, outs_sd, real, complete_game_share)],
      ["", "Both on", ...simulated(on)],
      ["", "Both off", ...simulated(off)],
    ];
  });
  return table(["Season", "Rules", "Outs, mean", "Outs, SD", "Under 5 innings, %", "Complete, %"], rows);
}

function switched(name) {
  const runs = (season) => signed(percentOver(season, "R"), 1);
  return [`\`${name}\``, ...SWITCHED.map((year) => runs(replay(year, 2, "--on", name)))];
}

if (flags.keep) mkdirSync(flags.keep, { recursive: true });
const seasons = SEASONS.map((year) => replay(year, 10));
const starts = SWITCHED.map((year) => {
  const real = new Array(28).fill(0);
  for (const { outs, share } of reference("starter_outs_histogram", year)) real[Math.min(27, parseInt(outs))] += share;
  const on = seasons.find((season) => season.year === year).starters;
  return { year, real, on, off: replay(year, 2, "--off", "earlyHook,completeGame").starters };
});
const unseen = UNSEEN.map((year) => replay(year, 10));
const tables = {
  seasons: accuracy(seasons),
  unseen: accuracy(unseen),
  outings: outings(starts),
  switches: table(["Runs against real, %, with", ...SWITCHED], ["clutch", "platoon"].map(switched)),
};

const page = join(root, "docs/accuracy.md");
const marked = /(<!-- (\w+) -->\n)[^]*?(<!-- end -->)/g;
writeFileSync(
  page,
  readFileSync(page, "utf8").replace(marked, (_, open, name, end) => `${open}\n${tables[name]}\n\n${end}`),
);
writeFileSync(join(root, "docs/images/outing-lengths.svg"), plotOutings(starts));
console.log([...seasons, ...unseen].flatMap(pastLimits).join("\n") || "Every figure is within its limit.");
