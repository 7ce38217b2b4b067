import type { Club } from "@hotcorner/rules";
import { makeCombinedCards } from "../maker/combined-cards";
import { makeClubs } from "../maker/make-clubs";
import { poolOf } from "../maker/pool";
import { Scout, yearsAround } from "../scouting/scout";
import { surveySeason, type SeasonSurvey } from "../scouting/season-survey";
import type { PoolName, SeasonRecord } from "../statistics/records";
import { RecentValues } from "../cache/recent-values";
import type { Listing, SeasonStore } from "./store";

interface OpenSeason {
  readonly record: SeasonRecord;
  readonly clubs: Partial<Record<PoolName, readonly Club[]>>;
  readonly combined: Partial<Record<PoolName, readonly Club[]>>;
}

/** How many seasons stay in memory. */
const KEPT = 16;

/** The store as one import left it, with cards made on demand. */
export class ImportedSeasons {
  readonly listings: ReadonlyMap<string, Listing>;
  readonly years: ReadonlySet<number>;
  private readonly open = new RecentValues<number, OpenSeason>(KEPT);
  private readonly surveys = new RecentValues<number, SeasonSurvey>(KEPT);

  constructor(private readonly store: SeasonStore) {
    this.listings = new Map(store.listings().map((club) => [club.id, club]));
    this.years = new Set([...this.listings.values()].map(({ year }) => year));
  }

  record(year: number): SeasonRecord {
    return this.opened(year).record;
  }

  clubs(year: number, pool: PoolName): readonly Club[] {
    const { record, clubs } = this.opened(year);
    return (clubs[pool] ??= makeClubs(poolOf(record, pool), this.scout(record)));
  }

  /** The same clubs, holding only their traded players' combined cards. */
  combined(year: number, pool: PoolName): readonly Club[] {
    const { record, combined } = this.opened(year);
    return (combined[pool] ??= makeCombinedCards(record, pool, this.scout(record)));
  }

  private opened(year: number): OpenSeason {
    return this.open.get(year, () => ({ record: this.store.season(year), clubs: {}, combined: {} }));
  }

  private scout(record: SeasonRecord): Scout {
    const survey = (year: number): SeasonSurvey =>
      this.surveys.get(year, () => surveySeason(year === record.year ? record : this.store.season(year)));
    return new Scout(
      record.year,
      yearsAround(record.year)
        .filter((year) => this.years.has(year))
        .map(survey),
    );
  }
}
