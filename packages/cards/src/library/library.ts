import type { Club } from "@hotcorner/rules";
import { cardFit, type CardFit } from "../maker/card-fit";
import { makeClubs } from "../maker/make-clubs";
import { poolNameOf, poolOf, type PoolName } from "../maker/pool";
import { realStatistics, realTotals, type RealStatistics, type RealTotals } from "./real-season";
import { isMajor, type SeasonRecord } from "../statistics/records";
import { starterClubs } from "../starters/starters";
import { SeasonStore, type Listing } from "./store";

export interface ClubListing extends Pick<Club, "id" | "year" | "name" | "league"> {
  readonly wins?: number;
  readonly losses?: number;
  /** One of the clubs that ship with the product. */
  readonly starter: boolean;
}

export interface SeasonClub {
  readonly club: Club;
  readonly division?: string;
  /** Its real games (ties included), wins, losses, runs and runs allowed. */
  readonly real: Readonly<Record<"G" | "W" | "L" | "R" | "RA", number>>;
}

/** The American and National Leagues of one year. */
export interface Season {
  readonly year: number;
  readonly clubs: readonly SeasonClub[];
  readonly real: RealTotals;
  readonly cardFit: CardFit;
}

interface OpenSeason {
  readonly record: SeasonRecord;
  readonly pools: Map<PoolName, readonly Club[]>;
}

/** Seasons whose cards stay in memory. */
const OPEN_SEASONS = 16;

function plain(text: string): string {
  return text
    .normalize("NFD")
    .replace(/[\p{M}.'’]/gu, "")
    .toLowerCase();
}

/** The clubs that can be played from a data folder: its imported seasons, and the starter clubs. */
export class ClubLibrary {
  private readonly store: SeasonStore;
  private revision: string | null = null;
  private imported = new Map<string, Listing>();
  private searchable: (readonly [words: string, club: ClubListing])[] | null = null;
  private readonly open = new Map<number, OpenSeason>();

  constructor(dataFolder: string) {
    this.store = new SeasonStore(dataFolder);
  }

  /** Clubs whose year, name, league or id have every word of the query, oldest first. */
  search(query: string): ClubListing[] {
    const imported = this.listings();
    this.searchable ??= this.playable(imported).map((club) => [
      ` ${plain(`${club.id} ${club.id.slice(5)} ${club.name} ${club.league}`)}`,
      club,
    ]);
    const words = plain(query)
      .split(/[\s,]+/)
      .filter(Boolean);
    const matches = (text: string, word: string): boolean => {
      if (/^\d\d$/.test(word) && word === text.slice(3, 5)) return true;
      return text.includes(` ${/^\d{3}0s$/.test(word) ? word.slice(0, 3) : word}`);
    };
    return this.searchable.filter(([text]) => words.every((word) => matches(text, word))).map(([, club]) => club);
  }

  /** Null if there is none by that id; `whyMissing` says why. */
  club(id: string): Club | null {
    const listing = this.listings().get(id.toUpperCase());
    if (!listing || listing.lacks) return starterClubs().get(id.toUpperCase()) ?? null;
    return this.clubsOf(listing.year, poolNameOf(listing)).find((club) => club.id === listing.id) ?? null;
  }

  /** Null unless its cards are made from an import. It is the same object until the next import. */
  importedListing(id: string): Listing | null {
    const listing = this.listings().get(id.toUpperCase());
    return listing && !listing.lacks ? listing : null;
  }

  whyMissing(id: string): string {
    const listing = this.listings().get(id.toUpperCase());
    if (listing?.lacks) return `The ${listing.year} ${listing.name} cannot be fielded: ${listing.lacks}.`;
    const year = /^(\d{4})-[a-z0-9]{1,8}$/i.exec(id)?.[1];
    if (!year) return `"${id.slice(0, 40)}" is not a club. An id is a year and a Lahman team id, such as 1927-NYA.`;
    const others = this.search(year).map((club) => club.id.slice(5));
    const known = others.length > 0 ? ` That year's clubs here are ${others.join(", ")}.` : "";
    if ([...this.listings().values()].some((club) => club.year === Number(year)))
      return `There is no club ${id}.${known}`;
    return `There is no club ${id}: ${year} has not been imported ("hotcorner import" loads every season since 1901).${known}`;
  }

  /** What its players really did; null unless its season is imported. */
  statistics(id: string): RealStatistics | null {
    const listing = this.listings().get(id.toUpperCase());
    if (!listing) return null;
    const { record } = this.opened(listing.year);
    const club = record.clubs.find((each) => each.id === listing.id);
    return club ? realStatistics(record, club) : null;
  }

  /** Null unless that year's major leagues are imported. */
  season(year: number): Season | null {
    if (![...this.listings().values()].some((club) => club.year === year && isMajor(club) && !club.lacks)) return null;
    const { record } = this.opened(year);
    const made = new Map(this.clubsOf(year, "majors").map((club) => [club.id, club]));
    const fielded = record.clubs.filter(({ id }) => made.has(id));
    const clubs = fielded.map(({ id, division, totals: { G, W, L, R, RA } }) => ({
      club: made.get(id) as Club,
      ...(division && { division }),
      real: { G, W, L, R, RA },
    }));
    return { year, clubs, real: realTotals(record, fielded), cardFit: cardFit(poolOf(record, "majors"), made) };
  }

  /** An import made while a server runs is seen at once. */
  private listings(): ReadonlyMap<string, Listing> {
    const revision = this.store.revision();
    if (revision !== this.revision) {
      this.imported = new Map(this.store.listings().map((club) => [club.id, club]));
      [this.revision, this.searchable] = [revision, null];
      this.open.clear();
    }
    return this.imported;
  }

  private playable(imported: ReadonlyMap<string, Listing>): ClubListing[] {
    const clubs = new Map<string, ClubListing>();
    for (const { id, year, name, league } of starterClubs().values())
      clubs.set(id, { id, year, name, league, starter: true });
    for (const { lacks, ...club } of imported.values())
      if (!lacks) clubs.set(club.id, { ...club, starter: clubs.has(club.id) });
    return [...clubs.values()].sort((a, b) => a.year - b.year || a.name.localeCompare(b.name, "en"));
  }

  private opened(year: number): OpenSeason {
    const season = this.open.get(year) ?? { record: this.store.season(year), pools: new Map() };
    this.open.delete(year);
    this.open.set(year, season);
    const [oldest] = this.open.keys();
    if (this.open.size > OPEN_SEASONS) this.open.delete(oldest as number);
    return season;
  }

  private clubsOf(year: number, pool: PoolName): readonly Club[] {
    const { record, pools } = this.opened(year);
    if (!pools.has(pool)) pools.set(pool, makeClubs(poolOf(record, pool)));
    return pools.get(pool) as readonly Club[];
  }
}
