import { DataError } from "../statistics/data-error";
import { readLahman, type Note, type Progress } from "../lahman/read-lahman";
import { whatIsLacking } from "../maker/roles";
import { SeasonStore, type Listing } from "./store";

/** The share of an import's time that goes on reading. */
const READING = 0.85;

/** Loads a Lahman folder or zip into a data folder, and lists its clubs. A fault in it stores nothing. */
export async function importSeasons(
  path: string,
  dataFolder: string,
  progress: Progress = () => {},
  note?: Note,
): Promise<Listing[]> {
  const seasons = await readLahman(path, (done, step) => progress(READING * done, step), note);
  const listings = seasons.flatMap(({ year, clubs }) =>
    clubs.map((club): Listing => {
      const { id, name, league, totals } = club;
      const lacks = whatIsLacking(club);
      return { id, year, name, league, wins: totals.W, losses: totals.L, ...(lacks && { lacks }) };
    }),
  );
  const [first] = listings;
  if (first && listings.every(({ lacks }) => lacks)) {
    throw new DataError(`${path}: no club can be fielded. For the ${first.year} ${first.name}, ${first.lacks}.`);
  }
  new SeasonStore(dataFolder).save(seasons, listings, (done, step) => progress(READING + (1 - READING) * done, step));
  return listings;
}
