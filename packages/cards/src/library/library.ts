import { setImmediate } from "node:timers/promises";
import type { Club } from "@hotcorner/rules";
import { cardFit, type CardFit } from "../maker/card-fit";
import { poolOf } from "../maker/pool";
import { shippedSeasonClubs, starterClubs } from "../starters/starters";
import { isMajor, poolNameOf } from "../statistics/records";
import { combinedClubId, parseCardId } from "./card-id";
import { ImportedSeasons } from "./imported-seasons";
import { cardFrom, mixedClub, type MixedClubResult, type PlayerCard } from "./mixed-club";
import { combinedClubs, combinedName, PlayerIndex, type IndexedClub, type PlayerSearch } from "./player-index";
import { realStatistics, realTotals, type RealStatistics, type RealTotals } from "./real-season";
import { clubText, fitsClub, searchWords } from "./search-words";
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

/** What is known until the next import. */
interface Revision {
  readonly id: string;
  readonly imported: ImportedSeasons;
  clubs?: readonly (readonly [text: string, club: ClubListing])[];
  players?: Promise<PlayerIndex>;
}

/** The clubs and players that can be played from a data folder: its imported seasons, and the starter clubs. */
export class ClubLibrary {
  private readonly store: SeasonStore;
  private revision: Revision | null = null;

  constructor(dataFolder: string) {
    this.store = new SeasonStore(dataFolder);
  }

  /** Clubs whose year, name, league or id have every word of the query, oldest first. */
  search(query: string): ClubListing[] {
    const revision = this.current();
    revision.clubs ??= this.playable(revision.imported.listings).map((club) => [
      clubText(club.id, club.name, club.league),
      club,
    ]);
    const words = searchWords(query);
    return revision.clubs.filter(([text]) => words.every((word) => fitsClub(text, word))).map(([, club]) => club);
  }

  /** Cards whose name, year or club have every word of the query. It makes no cards, so a server can call it between plays. */
  async searchPlayers(query: string, limit: number): Promise<PlayerSearch> {
    const revision = this.current();
    revision.players ??= this.indexPlayers(revision.imported).catch((error: unknown) => {
      delete revision.players;
      throw error;
    });
    return (await revision.players).search(query, limit);
  }

  /** Null if there is none by that id. */
  card(cardId: string): PlayerCard | null {
    const parts = parseCardId(cardId);
    if (!parts) return null;
    const { year, clubId, playerId } = parts;
    if (clubId === combinedClubId(year)) return this.combinedCard(year, playerId);
    const club = this.club(clubId);
    return club && cardFrom(club, playerId);
  }

  /** A club of any cards, with its usual lineups, or everything that stops them from making one. */
  clubFrom(cardIds: readonly string[], heading: Pick<Club, "id" | "name">): MixedClubResult {
    // In order of year, so that each season's cards are made once.
    const cards = cardIds.toSorted().map((cardId) => this.card(cardId) ?? `there is no card ${cardId.slice(0, 40)}`);
    const faults = cards.filter((card) => typeof card === "string");
    return faults.length > 0 ? { ok: false, faults } : mixedClub(cards as PlayerCard[], heading);
  }

  /** Null if there is none by that id; `whyMissing` says why. */
  club(id: string): Club | null {
    const listing = this.listings().get(id.toUpperCase());
    if (!listing || listing.lacks) {
      const wanted = id.toUpperCase();
      return starterClubs().get(wanted) ?? shippedSeasonClubs().find((club) => club.id === wanted) ?? null;
    }
    return (
      this.current()
        .imported.clubs(listing.year, poolNameOf(listing))
        .find((club) => club.id === listing.id) ?? null
    );
  }

  /** Null unless its cards are made from an import. It is the same object until the next import. */
  importedListing(id: string): Listing | null {
    const listing = this.listings().get(id.toUpperCase());
    return listing && !listing.lacks ? listing : null;
  }

  hasSeason(year: number): boolean {
    return this.current().imported.years.has(year);
  }

  whyMissing(id: string): string {
    const listing = this.listings().get(id.toUpperCase());
    if (listing?.lacks) return `The ${listing.year} ${listing.name} cannot be fielded: ${listing.lacks}.`;
    const year = /^(\d{4})-[a-z0-9]{1,8}$/i.exec(id)?.[1];
    if (!year) return `"${id.slice(0, 40)}" is not a club. An id is a year and a Lahman team id, such as 1927-NYA.`;
    const others = this.search(year).map((club) => club.id.slice(5));
    const known = others.length > 0 ? ` That year's clubs here are ${others.join(", ")}.` : "";
    if (this.hasSeason(Number(year))) return `There is no club ${id}.${known}`;
    return `There is no club ${id}: ${year} has not been imported ("hotcorner import" loads every season since 1901).${known}`;
  }

  /** What its players really did; null unless its season is imported. */
  statistics(id: string): RealStatistics | null {
    const listing = this.listings().get(id.toUpperCase());
    if (!listing) return null;
    const record = this.current().imported.record(listing.year);
    const club = record.clubs.find((each) => each.id === listing.id);
    return club ? realStatistics(record, club) : null;
  }

  /** Null unless that year's major leagues are imported. */
  season(year: number): Season | null {
    if (![...this.listings().values()].some((club) => club.year === year && isMajor(club) && !club.lacks)) return null;
    const record = this.current().imported.record(year);
    const made = new Map(
      this.current()
        .imported.clubs(year, "majors")
        .map((club) => [club.id, club]),
    );
    const fielded = record.clubs.filter(({ id }) => made.has(id));
    const clubs = fielded.map(({ id, division, totals: { G, W, L, R, RA } }) => ({
      club: made.get(id) as Club,
      ...(division && { division }),
      real: { G, W, L, R, RA },
    }));
    return { year, clubs, real: realTotals(record, fielded), cardFit: cardFit(poolOf(record, "majors"), made) };
  }

  /** An import made while a server runs is seen at once. */
  private current(): Revision {
    const id = this.store.revision();
    if (this.revision?.id !== id) this.revision = { id, imported: new ImportedSeasons(this.store) };
    return this.revision;
  }

  private listings(): ReadonlyMap<string, Listing> {
    return this.current().imported.listings;
  }

  private playable(imported: ReadonlyMap<string, Listing>): ClubListing[] {
    const clubs = new Map<string, ClubListing>();
    for (const { id, year, name, league } of starterClubs().values())
      clubs.set(id, { id, year, name, league, starter: true });
    for (const { lacks, ...club } of imported.values())
      if (!lacks) clubs.set(club.id, { ...club, starter: clubs.has(club.id) });
    return [...clubs.values()].sort((a, b) => a.year - b.year || a.name.localeCompare(b.name, "en"));
  }

  /** It reads one season in each turn of the event loop. */
  private async indexPlayers({ listings, years }: ImportedSeasons): Promise<PlayerIndex> {
    const index = new PlayerIndex();
    const fielded = (id: string): Listing | undefined => (listings.get(id)?.lacks ? undefined : listings.get(id));
    const starters = [...starterClubs().values()].filter(({ id }) => !fielded(id));
    for (const year of [...new Set([...years, ...starters.map((club) => club.year)])].sort((a, b) => a - b)) {
      await setImmediate();
      const shipped = starters.filter((club) => club.year === year);
      index.addSeason(
        year,
        shipped.map((club) => ({ ...club, players: [...club.batters, ...club.pitchers] })),
        false,
      );
      if (!years.has(year)) continue;
      const clubs = this.store.names(year).flatMap(({ id, players }): IndexedClub | [] => {
        const listing = fielded(id);
        return listing ? { ...listing, players } : [];
      });
      index.addSeason(year, clubs, true);
    }
    return index;
  }

  private combinedCard(year: number, playerId: string): PlayerCard | null {
    const { imported } = this.current();
    if (!imported.years.has(year)) return null;
    const his = imported.record(year).clubs.filter(({ players }) => players.some(({ id }) => id === playerId));
    const covered = combinedClubs(his.filter(({ id }) => this.importedListing(id)));
    if (!covered[0]) return null;
    const listedAs = { id: combinedClubId(year), name: combinedName(covered) };
    const cards = imported.combined(year, poolNameOf(covered[0])).map((club) => cardFrom(club, playerId, listedAs));
    return cards.find((card) => card !== null) ?? null;
  }
}
