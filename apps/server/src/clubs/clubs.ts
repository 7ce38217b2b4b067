import { ClubLibrary, type PlayerCard } from "@hotcorner/cards";
import type { ClubReply, ClubSearchReply, PlayerReply, PlayerSearchReply, UploadRequest } from "@hotcorner/protocol";
import type { Club } from "@hotcorner/rules";
import { clubSchema } from "@hotcorner/rules/schemas";
import { z } from "zod";
import { readVersioned } from "../errors/read-stored";
import { Refusal } from "../errors/refusal";
import { StoreError } from "../errors/store-error";
import { hashOf, isId } from "../runtime/tokens";
import type { Workers } from "../runtime/worker-pool";
import type { Store } from "../store/store";
import type * as tasks from "./card-tasks";

const CUSTOM = "custom-";

const storedClub = z.object({ club: clubSchema });

async function fromLibrary<T>(read: () => T | Promise<T>): Promise<T> {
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
    private readonly store: Store,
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

  async club(id: string): Promise<Club> {
    if (!id.startsWith(CUSTOM)) {
      const club = await fromLibrary(() => this.realClub(id));
      if (club) return club;
      throw new Refusal("unknown_club", this.library.whyMissing(id));
    }
    const stored = isId(id) ? await this.store.clubs.get(id) : undefined;
    if (stored === undefined) throw new Refusal("unknown_club", `No club has been uploaded to this server as ${id}.`);
    return readVersioned(storedClub, 1, stored, `club ${id}`).club;
  }

  async withStatistics(id: string): Promise<ClubReply> {
    const club = await this.club(id);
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

  /** The major leagues' clubs if the season is imported, and otherwise that year's starter clubs. */
  async ofSeason(year: number): Promise<{ id: string; division?: string }[]> {
    const imported = await fromLibrary(() => this.workers.run("seasonClubs", year));
    const clubs = imported ?? this.library.search(String(year)).filter((club) => club.year === year);
    if (clubs.length > 0) return clubs;
    throw new Refusal(
      "unknown_club",
      `${year} has not been imported ("hotcorner import" loads every season since 1901).`,
    );
  }

  /** Those that there are. */
  cards(cardIds: readonly string[]): Promise<PlayerCard[]> {
    return fromLibrary(() => this.workers.run("cards", cardIds));
  }

  /** A club's id comes from its cards, so the same files uploaded twice are stored once. */
  async upload(request: UploadRequest): Promise<Club> {
    const read = await this.workers.run("readUpload", request);
    if (!read.ok) {
      const count = read.faults.length === 1 ? "1 fault" : `${read.faults.length} faults`;
      throw new Refusal("card_faults", `The card files have ${count}, so nothing was stored.`, read.faults);
    }
    const id = CUSTOM + hashOf(JSON.stringify(read.club)).slice(0, 20);
    const club: Club = { ...read.club, id, custom: true };
    await this.store.clubs.add(id, { v: 1, club });
    return club;
  }

  private async realClub(id: string): Promise<Club | null> {
    const listing = this.library.importedListing(id);
    if (!listing) return this.library.club(id);
    const club = this.made.get(listing)?.deref() ?? (await this.workers.run("club", id));
    if (club) this.made.set(listing, new WeakRef(club));
    return club;
  }
}
