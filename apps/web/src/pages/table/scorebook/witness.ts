import { commitmentOf, type GameEvent } from "@hotcorner/rules";
import { canonical } from "@hotcorner/scorebook/verify/fault";
import * as z from "zod/mini";
import { recallList, remember } from "../../../session/storage";

const KEY = "witnessed.v1";
const GAMES_KEPT = 50;

/** The first `count` events of a game, as a chain of SHA-256 hashes. */
const seenEvents = z.object({ gameId: z.string(), count: z.number(), hash: z.string() });
type SeenEvents = z.infer<typeof seenEvents>;

function storedHashes(): SeenEvents[] {
  return recallList(KEY, seenEvents);
}

function chained(hash: string, events: readonly GameEvent[]): string {
  return events.reduce((sofar, event) => commitmentOf(sofar + canonical(event)), hash);
}

/** What this browser saw of a game before its secret was revealed. It is kept through reloads. */
export class Witness {
  private seen: SeenEvents;
  private trusted = false;

  constructor(gameId: string) {
    this.seen = storedHashes().find((kept) => kept.gameId === gameId) ?? { gameId, count: 0, hash: "" };
  }

  get count(): number {
    return this.seen.count;
  }

  /** Whether a log begins with what was seen. */
  agreesWith(log: readonly GameEvent[]): boolean {
    return chained("", log.slice(0, this.seen.count)) === this.seen.hash;
  }

  /** Adds the game's newer events. A log that contradicts an earlier visit adds nothing, so that the evidence stays. */
  watch(log: readonly GameEvent[]): void {
    const { gameId, count, hash } = this.seen;
    if (log.length <= count || !(this.trusted ||= this.agreesWith(log))) return;
    this.seen = { gameId, count: log.length, hash: chained(hash, log.slice(count)) };
    const others = storedHashes().filter((kept) => kept.gameId !== gameId);
    remember(KEY, JSON.stringify([this.seen, ...others].slice(0, GAMES_KEPT)));
  }
}
