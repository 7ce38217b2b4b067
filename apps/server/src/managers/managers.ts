import type {
  AdoptReply,
  KeptSeat,
  KeyListing,
  ManagerCreatedReply,
  NewKeyReply,
  NewKeyRequest,
  NewManagerRequest,
} from "@hotcorner/protocol";
import { Refusal } from "../errors/refusal";
import { isFault } from "../errors/store-error";
import { hashOf, idFrom, tokenFrom } from "../runtime/tokens";
import type { KeyRow } from "../store/manager-store";
import type { Services } from "../streams/services";
import { seedOf } from "./request-seed";

/** A manager, as known by the key that he has shown. */
export interface Manager {
  readonly managerId: string;
  readonly name: string;
  readonly keyHash: string;
}

export function badKey(): Refusal {
  return new Refusal("bad_key", "That is not a manager's key. It may have been revoked.");
}

/** The room of the sockets that have used a key. */
export const KEY_ROOM = "key:";

export class Managers {
  constructor(private readonly services: Services) {}

  async byKey(key: string): Promise<Manager | null> {
    return (await this.services.store.managers.byKeys([hashOf(key)]))[0] ?? null;
  }

  async require(key: string | undefined): Promise<Manager> {
    if (key === undefined) throw new Refusal("bad_key", "Send a manager's key, as Authorization: Bearer KEY.");
    const manager = await this.byKey(key);
    if (!manager) throw badKey();
    return manager;
  }

  async create(request: NewManagerRequest): Promise<ManagerCreatedReply> {
    const seed = seedOf(this.services, null, "manager", request);
    const { key, row } = this.newKey(seed, idFrom(seed, "manager"), request);
    await this.services.store.managers.create(request.name, row).catch(unlessRepeated);
    return { managerId: (await this.require(key)).managerId, key, keyId: row.id };
  }

  async rename({ managerId }: Manager, name: string): Promise<void> {
    await this.services.store.managers.rename(managerId, name);
    this.services.cluster.tellAll({ type: "manager", managerId });
  }

  async keys({ managerId, keyHash }: Manager): Promise<KeyListing[]> {
    return (await this.services.store.managers.keysOf(managerId)).map(({ id, label, hash, created_at }) => ({
      keyId: id,
      label,
      createdAt: new Date(created_at).toISOString(),
      current: hash === keyHash,
    }));
  }

  async addKey(manager: Manager, request: NewKeyRequest): Promise<NewKeyReply> {
    const { store, limits } = this.services;
    // Made from the asking key too, so that another of his devices cannot ask for the same one again.
    const seed = seedOf(this.services, manager, `key ${manager.keyHash}`, request);
    const { key, row } = this.newKey(seed, manager.managerId, request);
    const others = (await store.managers.keysOf(manager.managerId)).filter(({ id }) => id !== row.id);
    if (others.length >= limits.keysPerManager) {
      throw new Refusal("too_large", `A manager can have ${limits.keysPerManager} keys. Revoke one first.`);
    }
    await store.managers.addKey(row).catch(unlessRepeated);
    return { keyId: row.id, key };
  }

  /** Does nothing for a key that is already gone. */
  async revokeKey(manager: Manager, keyId: string): Promise<void> {
    const { store, cluster } = this.services;
    const keys = await store.managers.keysOf(manager.managerId);
    const key = keys.find(({ id }) => id === keyId);
    if (!key) return;
    if (keys.length === 1) throw new Refusal("illegal", "That is your only key, and your games would be lost with it.");
    try {
      await store.managers.revokeKey(key);
    } catch (error) {
      if (!isFault(error, "conflict")) throw error;
      return this.revokeKey(manager, keyId);
    }
    cluster.tellAll({ type: "revoked", keyHash: key.hash });
  }

  async merge({ managerId }: Manager, otherKey: string): Promise<void> {
    const other = await this.byKey(otherKey);
    if (!other) throw new Refusal("bad_token", "The other key is not a manager's. It may have been revoked.");
    if (other.managerId === managerId) return;
    await this.services.store.managers.merge(other.managerId, managerId);
    for (const each of [managerId, other.managerId])
      this.services.cluster.tellAll({ type: "manager", managerId: each });
  }

  async adopt({ managerId }: Manager, kept: readonly KeptSeat[]): Promise<AdoptReply> {
    const { store, cluster } = this.services;
    const wanted = kept.map(({ id, token }) => ({ id, hash: hashOf(token) }));
    await store.managers.adopt(
      managerId,
      wanted.map(({ hash }) => hash),
    );
    cluster.tellAll({ type: "manager", managerId });
    const rows = await store.listings.seatsIn(kept.map(({ id }) => id));
    const seats = wanted.map(({ id, hash }) => {
      const row = rows.find(({ stream_id, token_hash }) => stream_id === id && token_hash === hash);
      if (!row) return "unknown";
      return row.manager_id === managerId ? "mine" : "another's";
    });
    return { seats };
  }

  private newKey(seed: string, managerId: string, { label }: NewKeyRequest): { key: string; row: KeyRow } {
    const key = tokenFrom(seed, "key");
    const created_at = this.services.now();
    return {
      key,
      row: { id: idFrom(seed, "key"), manager_id: managerId, hash: hashOf(key), label: label ?? null, created_at },
    };
  }
}

/** What a repeated request would make is there already. */
function unlessRepeated(error: unknown): void {
  if (!isFault(error, "conflict")) throw error;
}
