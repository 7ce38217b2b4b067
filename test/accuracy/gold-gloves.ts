// Where Gold Glove winners stand in range among the regulars at their position, for docs/cards.md. The awards only
// check the ratings. node scripts/run.mjs test/accuracy/gold-gloves.ts AwardsPlayers.csv [--data DIR]
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { ClubLibrary, type Season } from "@hotcorner/cards";
import { FIELD_POSITIONS, rangeOf, type FieldPosition } from "@hotcorner/rules";
import { parse } from "csv-parse/sync";
import { mean } from "../../packages/cards/src/math/sums";

/** The last season whose winners were looked at while the signs of range were chosen. */
const LAST_SEEN = 2017;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { data: { type: "string", default: "hotcorner-data" } },
});
if (!positionals[0]) throw new Error("Give AwardsPlayers.csv, from the Lahman database.");

/** A regular played half of his club's games there, or started one in eight. */
function regularsAt(position: FieldPosition, { clubs }: Season) {
  return clubs.flatMap(({ club, real }) => {
    const games = real.W + real.L;
    const regulars =
      position === "P"
        ? club.pitchers.filter(({ starts }) => starts >= games / 8)
        : club.batters.filter(({ fielding }) => (fielding[position]?.games ?? 0) >= games / 2);
    return regulars.map(({ id, fielding }) => ({ id, position, range: rangeOf(fielding[position]!) }));
  });
}

const library = new ClubLibrary(flags.data);
const awards = parse<Record<string, string>>(readFileSync(positionals[0]), { columns: true, bom: true })
  .filter(({ awardID }) => awardID === "Gold Glove")
  .map(({ playerID, yearID }) => ({ id: playerID, year: Number(yearID) }));

const winners = [...new Set(awards.map(({ year }) => year))].flatMap((year) => {
  const season = library.season(year);
  if (!season) throw new Error(`${flags.data} has no ${year}. Import every season first.`);
  return FIELD_POSITIONS.flatMap((position) => {
    const regulars = regularsAt(position, season);
    // Ties are split.
    const percentileOf = (range: number) =>
      mean(
        regulars,
        (other) => 50 + 50 * Math.sign(other.range - range),
        () => 1,
      );
    return regulars
      .filter(({ id }) => awards.some((award) => award.id === id && award.year === year))
      .map((winner) => ({ ...winner, year, percentile: percentileOf(winner.range) }));
  });
});

function print(label: string, group: typeof winners) {
  const average = (of: (winner: (typeof winners)[number]) => number) => mean(group, of, () => 1).toFixed(0);
  const shares = [1, 2, 3, 4, 5].map((step) => `R${step} ${average(({ range }) => (range === step ? 100 : 0))}%`);
  const percentile = average((winner) => winner.percentile);
  console.log(`${label}: ${group.length} winners, at percentile ${percentile}. ${shares.join(", ")}`);
}

const GROUPS: Record<string, (winner: (typeof winners)[number]) => boolean> = {
  All: () => true,
  [`To ${LAST_SEEN}`]: ({ year }) => year <= LAST_SEEN,
  Since: ({ year }) => year > LAST_SEEN,
  ...Object.fromEntries(FIELD_POSITIONS.map((at) => [at, ({ position }: { position: string }) => position === at])),
};
for (const [label, belongs] of Object.entries(GROUPS)) print(label, winners.filter(belongs));
