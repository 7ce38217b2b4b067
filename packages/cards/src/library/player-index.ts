import { poolNameOf } from "../statistics/records";
import { cardIdOf, combinedClubId } from "./card-id";
import { clubText, fitsClub, searchText, searchWords } from "./search-words";

export interface PlayerListing {
  readonly cardId: string;
  readonly name: string;
  readonly year: number;
  /** A club's id. A combined card has its year and TOT. */
  readonly club: string;
  readonly clubName: string;
}

export interface PlayerSearch {
  readonly players: readonly PlayerListing[];
  /** How many cards fit, of which `players` are the first. */
  readonly total: number;
}

export interface IndexedClub {
  readonly id: string;
  readonly name: string;
  readonly league: string;
  readonly players: readonly { readonly id: string; readonly name: string }[];
}

interface ClubEntry extends Pick<PlayerListing, "year" | "club" | "clubName"> {
  readonly text: string;
}

interface Person {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  /** One for each of his cards, oldest first. */
  readonly clubs: ClubEntry[];
}

/** The clubs that a man's combined card covers: those of one pool, since a card is true to only one. */
export function combinedClubs<T extends { readonly league: string }>(clubs: readonly T[]): T[] {
  const pools = (["majors", "federal", "negro"] as const).map((pool) =>
    clubs.filter((club) => poolNameOf(club) === pool),
  );
  return pools.find((within) => within.length > 1) ?? [];
}

export function combinedName(clubs: readonly { readonly name: string }[]): string {
  return clubs.map(({ name }) => name).join(" / ");
}

/** Initials are searched with or without the spaces between them, and a double name by either half. */
function nameText(name: string): string {
  return searchText(name, name.replace(/\. /g, "."), name.replace(/-/g, " "));
}

/** Every card's name and club. A search reads each person once, and not each of his cards. */
export class PlayerIndex {
  private readonly people = new Map<string, Person>();
  private readonly clubs: ClubEntry[] = [];

  /** Seasons are added oldest first. `combined` is whether traded players have combined cards. */
  addSeason(year: number, clubs: readonly IndexedClub[], combined: boolean): void {
    const playedFor = new Map<Person, IndexedClub[]>();
    for (const club of clubs) {
      const entry = this.addClub(year, club.id, club.name);
      for (const { id, name } of club.players) {
        const person = this.people.get(id) ?? { id, name, text: nameText(name), clubs: [] };
        this.people.set(id, person);
        if (person.clubs.at(-1) === entry) continue;
        person.clubs.push(entry);
        playedFor.set(person, [...(playedFor.get(person) ?? []), club]);
      }
    }
    for (const [person, his] of combined ? playedFor : []) {
      const covered = combinedClubs(his);
      if (covered.length > 0) person.clubs.push(this.addClub(year, combinedClubId(year), combinedName(covered)));
    }
  }

  /**
   * Cards that fit every word, by name, year or club. Those whose names have the most words whole come first, and
   * among them the longest careers.
   */
  search(query: string, limit: number): PlayerSearch {
    const words = [...new Set(searchWords(query))];
    if (words.length === 0) return { players: [], total: 0 };
    const fitting = words.map((word) => new Set(this.clubs.filter(({ text }) => fitsClub(text, word))));
    const found: { person: Person; clubs: ClubEntry[]; score: number }[] = [];
    for (const person of this.people.values()) {
      let [clubs, score] = [person.clubs, 0];
      for (const [at, word] of words.entries()) {
        if (person.text.includes(` ${word}`)) score += `${person.text} `.includes(` ${word} `) ? 2 : 1;
        else clubs = clubs.filter((club) => fitting[at]?.has(club));
        if (clubs.length === 0) break;
      }
      if (clubs.length > 0) found.push({ person, clubs, score });
    }
    found.sort((a, b) => b.score - a.score || b.person.clubs.length - a.person.clubs.length);
    const players = found
      .slice(0, limit)
      .flatMap(({ person: { id, name }, clubs }) =>
        clubs.map(({ year, club, clubName }) => ({ cardId: cardIdOf(club, id), name, year, club, clubName })),
      );
    return { players: players.slice(0, limit), total: found.reduce((total, { clubs }) => total + clubs.length, 0) };
  }

  private addClub(year: number, club: string, clubName: string): ClubEntry {
    const entry = { year, club, clubName, text: clubText(club, clubName) };
    this.clubs.push(entry);
    return entry;
  }
}
