import { ClubLibrary, type PlayerCard } from "@hotcorner/cards";
import type {
  ClubReply,
  ClubSearchReply,
  PlayerReply,
  PlayerSearchReply,
  SeasonReply,
  SeasonsReply,
} from "@hotcorner/protocol";
import type { Club } from "@hotcorner/rules";
import { Refusal } from "../errors/refusal";
import { StoreError } from "../errors/store-error";
import type { Workers } from "../runtime/worker-pool";
import type * as tasks from "./card-tasks";
import { notImported } from "./seasons";
import { isUploaded, type Purpose, type Uploads } from "./uploads";

export async function fromLibrary<T>(read: () => T | Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    throw new StoreError("unreadable", "The server's imported seasons cannot be read. Its log says why.", error);
  }
}

/** Every club that can be played: the library's, and those that users have uploaded. */
export class Clubs {
  private readonly library: ClubLibrary;
  /** By the club's listing, so that games share one copy of its cards until the next import. */
  private readonly made = new WeakMap<object, WeakRef<Club>>();

  constructor(
    data: string,
    readonly uploads: Uploads,
    private readonly workers: Workers<typeof tasks>,
  ) {
    this.library = new ClubLibrary(data);
  }

  /** With no query, the famous clubs come first. */
  async search(query: string, limit: number): Promise<ClubSearchReply> {
    const found = await fromLibrary(() => this.library.search(query));
    const clubs = query.trim() === "" ? found.toSorted((a, b) => Number(b.starter) - Number(a.starter)) : found;
    return { clubs: clubs.slice(0, limit), total: clubs.length };
  }

  async club(id: string, purpose: Purpose = "play"): Promise<Club> {
    if (isUploaded(id)) return this.uploads.club(id, purpose);
    const club = await fromLibrary(() => this.realClub(id));
    if (club) return club;
    throw new Refusal("unknown_club", this.library.whyMissing(id));
  }

  async withStatistics(id: string): Promise<ClubReply> {
    const club = await this.club(id, "show");
    const statistics = await fromLibrary(() => this.library.importedListing(id) && this.workers.run("statistics", id));
    return { club, statistics };
  }

  searchPlayers(query: string, limit: number): Promise<PlayerSearchReply> {
    return fromLibrary(() => this.library.searchPlayers(query, limit));
  }

  async player(cardId: string): Promise<PlayerReply> {
    const [card] = await this.cards([cardId]);
    if (!card) throw new Refusal("not_found", "There is no such card. Its season may not have been imported.");
    const { home: _, ...player } = card;
    return player;
  }

  seasons(): Promise<SeasonsReply> {
    return fromLibrary(() => this.workers.run("seasons", undefined));
  }

  async ofSeason(year: number): Promise<SeasonReply> {
    const clubs = await fromLibrary(() => this.workers.run("seasonClubs", year));
    if (clubs.length === 0) throw new Refusal("not_found", notImported(year));
    return { clubs };
  }

  /** Those that there are. */
  cards(cardIds: readonly string[]): Promise<PlayerCard[]> {
    return fromLibrary(() => this.workers.run("cards", cardIds));
  }

  private async realClub(id: string): Promise<Club | null> {
    const listing = this.library.importedListing(id);
    if (!listing) return this.library.club(id);
    const club = this.made.get(listing)?.deref() ?? (await this.workers.run("club", id));
    if (club) this.made.set(listing, new WeakRef(club));
    return club;
  }
}
