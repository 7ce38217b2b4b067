// Prints the figures of docs/eras-and-parks.md: node scripts/run.mjs test/fairness/report.ts [--data DIR] [--seed S] [PART...]
import { parseArgs } from "node:util";
import { ClubLibrary, type SeasonClub } from "@hotcorner/cards";
import { seededRandom } from "@hotcorner/manager";
import { FIELD_POSITIONS } from "@hotcorner/rules";
import { dealt, log5, parkEffect, rangeGap, winningShare } from "./measures";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    data: { type: "string", default: "hotcorner-data" },
    seed: { type: "string", default: "1" },
    games: { type: "string", default: "2000" },
    pairs: { type: "string", default: "24" },
  },
});
const library = new ClubLibrary(values.data);
const games = Number(values.games);

/** The best against the worst, both ways round, and champions against each other. */
const NAMED_PAIRS = [
  ["1908-CHN", "2019-DET"],
  ["1916-PHA", "1998-NYA"],
  ["1927-NYA", "2024-CHA"],
  ["1935-BSN", "2022-LAN"],
  ["1906-CHN", "2019-HOU"],
  ["1930-PHA", "1968-DET"],
];

/** Fewer years than this between two clubs is not far apart. */
const FAR_APART = 40;

/** The visitor, the home club and the park. */
const PARK_GAMES = [
  ["1998-NYA", "1995-ATL", "1995-COL"],
  ["1911-PHA", "1906-CHN", "1999-COL"],
  ["1939-NYA", "2016-CHN", "1955-BOS"],
  ["1975-BOS", "1968-DET", "2010-SDN"],
  ["1927-NYA", "2019-HOU", "1965-LAN"],
];

function clubsOf(year: number) {
  const season = library.season(year);
  if (!season) throw new Error(`${year} has not been imported into ${values.data}.`);
  return season.clubs;
}

function named(id: string) {
  return clubsOf(parseInt(id)).find(({ club }) => club.id === id)!;
}

function* randomPairs(count: number) {
  const random = seededRandom(values.seed);
  const year = () => 1901 + Math.floor(125 * random());
  const pick = (clubs: readonly SeasonClub[]) => clubs[Math.floor(clubs.length * random())]!;
  for (let found = 0; found < count;) {
    const years = [year(), year()].sort();
    if (years[1]! - years[0]! < FAR_APART) continue;
    found++;
    yield years.map((each) => pick(clubsOf(each)));
  }
}

const points = (share: number) => (100 * share).toFixed(1);

/** The one that `hotcorner season` uses, and the original. */
const EXPONENTS = [1.83, 2];

function meetings(title: string, pairs: Iterable<SeasonClub[]>) {
  console.log(
    `\n${title}: the first club's share of ${games} games, and log5 with exponents ${EXPONENTS.join(" and ")}`,
  );
  const results = [];
  for (const [first, second] of pairs as Iterable<[SeasonClub, SeasonClub]>) {
    const won = winningShare(first.club, second.club, {}, games, `${values.seed} ${first.club.id} ${second.club.id}`);
    const expected = EXPONENTS.map((exponent) => log5(first.real, second.real, exponent));
    results.push(expected.map((share) => won - share));
    console.log([first.club.id, second.club.id, ...[won, ...expected].map(points)].join("\t"));
  }
  const mean = (figures: number[]) => points(figures.reduce((sum, figure) => sum + figure) / figures.length);
  for (const [at, exponent] of EXPONENTS.entries()) {
    const gaps = results.map((each) => each[at]!);
    const sizes = gaps.map(Math.abs);
    console.log(
      `${exponent}: mean gap ${mean(sizes)}, largest ${points(Math.max(...sizes))}, older club ${mean(gaps)}`,
    );
  }
}

const PARTS: Record<string, () => void> = {
  named: () =>
    meetings(
      "Named pairs",
      NAMED_PAIRS.map((ids) => ids.map(named)),
    ),
  random: () => meetings("Random pairs", randomPairs(Number(values.pairs))),
  parks() {
    console.log(`\nParks: runs in ${games} games against a neutral park's, and the park's rating`);
    for (const [visitor, home, park] of PARK_GAMES as [string, string, string][]) {
      const clubs = { visitor: library.club(visitor)!, home: library.club(home)! };
      const effect = parkEffect(clubs, park, games, `${values.seed} ${park}`);
      console.log([visitor, home, park, effect.toFixed(3), dealt(clubs, { park }).setting.park?.runs].join("\t"));
    }
  },
  range() {
    const seasons = [1908, 1930, 1989, 2019];
    console.log(`\nRange 5 against range 1: runs in 162 games of ${seasons.join(", ")}`);
    for (const position of FIELD_POSITIONS) {
      console.log([position, ...seasons.map((season) => rangeGap(position, season).toFixed(0))].join("\t"));
    }
  },
};

for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
  const part = PARTS[name];
  if (!part) throw new Error(`There is no part "${name}". Choose from ${Object.keys(PARTS).join(", ")}.`);
  part();
}
