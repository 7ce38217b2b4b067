import { fingerprint } from "@hotcorner/rules";
import type { LoggedEvent } from "../store/stream-records";

/** Each name that must go, with what takes its place. */
export type Renames = ReadonlyMap<string, string>;

/** The fields, in logs, private records, lists and chat, that hold what a user named. */
const NAME_FIELD = /(^n|N)ame$|^(manager|commissioner|league|division|circuit|credit)$/;

export function mentions(json: string, texts: Iterable<string>): boolean {
  return [...texts].some((text) => json.includes(JSON.stringify(text)));
}

/** Returns `json` itself if it holds none of the names. */
export function renamedJson(json: string, renames: Renames): string {
  if (!mentions(json, renames.keys())) return json;
  let found = false;
  const parsed: unknown = JSON.parse(json, (field, value: unknown) => {
    const name = typeof value === "string" && NAME_FIELD.test(field) ? renames.get(value) : undefined;
    found ||= name !== undefined;
    return name ?? value;
  });
  return found ? JSON.stringify(parsed) : json;
}

/** A finished game's last event holds a checksum of each of the others. No draw depends on a name. */
export function withNewChecksums(events: readonly LoggedEvent[]): readonly LoggedEvent[] {
  const last = events.at(-1);
  if (!last || !("fingerprints" in last)) return events;
  const earlier = events.slice(0, -1);
  return [...earlier, { ...last, fingerprints: earlier.map(fingerprint).join("") } as LoggedEvent];
}
