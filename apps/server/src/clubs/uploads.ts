import type { ClubTag, UploadReply } from "@hotcorner/protocol";
import { UPLOADED_PREFIX, type Club } from "@hotcorner/rules";
import { clubSchema } from "@hotcorner/rules/schemas";
import { z } from "zod";
import { readVersioned } from "../errors/read-stored";
import { Refusal } from "../errors/refusal";
import type { Environment } from "../runtime/environment";
import { hashOf, isId } from "../runtime/tokens";
import type { ClubStore, StoredClub } from "../store/club-store";
import type { UploadReader } from "./upload-reader";

const storedClub = z.object({ club: clubSchema });

export function readUpload({ id, body }: Pick<StoredClub, "id" | "body">): Club {
  return readVersioned(storedClub, 1, body, `club ${id}`).club;
}

/** A club that is taken into a game, series or league is kept for good, since they link to it. */
export type Purpose = "play" | "show";

export function isUploaded(id: string): boolean {
  return id.startsWith(UPLOADED_PREFIX);
}

/** A club's id comes from its cards and name, so the same files uploaded twice are stored once. */
function identified(club: Club): Club {
  return { ...club, id: UPLOADED_PREFIX + hashOf(JSON.stringify({ ...club, id: "" })).slice(0, 20) };
}

function tagOf({ id, year, name }: Omit<ClubTag, "custom">): ClubTag {
  return { id, year, name, custom: true };
}

/** Clubs from users' card files. Two managers may share one, so a stored club never changes: only their lists do. */
export class Uploads {
  constructor(
    private readonly store: ClubStore,
    private readonly reader: UploadReader,
    private readonly environment: Environment,
  ) {}

  /** Reads a request's JSON, and stores nothing. */
  async preview(body: Uint8Array): Promise<UploadReply> {
    const read = await this.reader.read(body);
    if (read.ok) return { club: identified(read.club), notes: read.notes };
    const { faults, notes } = read;
    const count = faults.length === 1 ? "1 fault" : `${faults.length} faults`;
    throw new Refusal("card_faults", `The card files have ${count}, so nothing was stored.`, { faults, notes });
  }

  async upload(body: Uint8Array, managerId: string | undefined): Promise<UploadReply> {
    const reply = await this.preview(body);
    await (managerId === undefined ? this.store.add(this.stored(reply.club)) : this.addToList(managerId, reply.club));
    return reply;
  }

  async club(id: string, purpose: Purpose): Promise<Club> {
    const stored = isId(id) ? await this.store.get(id) : undefined;
    if (!stored) {
      throw new Refusal(
        "unknown_club",
        `No club has been uploaded to this server as ${id}, or it went unused and was deleted.`,
      );
    }
    if (purpose === "play" && stored.expiresAt !== null) await this.store.add({ ...stored, expiresAt: null });
    return readUpload(stored);
  }

  async listOf(managerId: string): Promise<ClubTag[]> {
    return (await this.store.listOf(managerId)).map(({ club_id, year, name }) => tagOf({ id: club_id, year, name }));
  }

  async list(managerId: string, id: string): Promise<ClubTag> {
    const club = await this.club(id, "show");
    await this.addToList(managerId, club);
    return tagOf(club);
  }

  /** A copy with the new name, and so a new id, takes its place on his list. */
  async rename(managerId: string, id: string, name: string): Promise<ClubTag> {
    const entry = (await this.store.listOf(managerId)).find(({ club_id }) => club_id === id);
    if (!entry) throw new Refusal("not_found", "That club is not on your list.");
    const old = await this.club(id, "show");
    if (old.name === name) return tagOf(old);
    const club = identified({ ...old, name });
    await this.store.list(this.stored(club), { ...entry, club_id: club.id, name });
    await this.unlist(managerId, id);
    return tagOf(club);
  }

  async unlist(managerId: string, id: string): Promise<void> {
    if (isId(id)) await this.store.unlist(managerId, id, this.expiry());
  }

  private async addToList(managerId: string, club: Club): Promise<void> {
    const { now, limits } = this.environment;
    const others = (await this.store.listOf(managerId)).filter(({ club_id }) => club_id !== club.id);
    if (others.length >= limits.clubsPerManager) {
      throw new Refusal("too_large", `A manager has at most ${limits.clubsPerManager} clubs. Delete one first.`);
    }
    const { id, year, name } = club;
    await this.store.list(this.stored(club), { manager_id: managerId, club_id: id, year, name, added_at: now() });
  }

  private stored(club: Club): StoredClub {
    return { id: club.id, body: { v: 1, club }, expiresAt: this.expiry() };
  }

  private expiry(): number {
    return this.environment.now() + this.environment.limits.unusedUploadMs;
  }
}
