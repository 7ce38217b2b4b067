/** Parsers for stored games and clubs. They are not in the package's index, since they load zod. */
import { EVENT_SCHEMAS, numbered } from "./event-schemas";
import { FORMAT_VERSION, isKnownEvent, type GameEvent } from "./events";

export { clubSchema } from "./club-schema";
export { envelopeSchema } from "./event-schemas";

export type EventReading =
  | { readonly ok: true; readonly event: GameEvent }
  | { readonly ok: false; readonly fault: "newer_format" | "malformed"; readonly message: string };

/** The path to the first field that does not fit, or null. A what-if's history is not looked into. */
function misfitField(value: unknown): readonly PropertyKey[] | null {
  const head = numbered.safeParse(value);
  if (!head.success) return head.error.issues[0]?.path ?? [];
  if (!isKnownEvent(head.data)) return null;
  return EVENT_SCHEMAS[head.data.type as GameEvent["type"]].safeParse(value).error?.issues[0]?.path ?? null;
}

function malformed(path: readonly PropertyKey[]): EventReading {
  const message =
    path.length > 0 ? `its "${path.join(".").slice(0, 80)}" is missing or not valid` : "it is not an event";
  return { ok: false, fault: "malformed", message };
}

/**
 * Checks one stored event, and gives back the same object: checksums depend on every field, known or not. An event of
 * an unknown type passes if it has a `type` and a `seq`.
 */
export function readGameEvent(value: unknown): EventReading {
  const event = value as GameEvent | null | undefined;
  if (event?.type === "GameCreated" && typeof event.format === "number" && event.format > FORMAT_VERSION) {
    const message = `this log is in format ${event.format}, and this release reads up to format ${FORMAT_VERSION}: upgrade Hot Corner to open it`;
    return { ok: false, fault: "newer_format", message };
  }
  const path = misfitField(event);
  if (path || !event) return malformed(path ?? []);
  const history = event.type === "GameCreated" ? (event.origin?.history ?? []) : [];
  for (const [index, past] of history.entries()) {
    const within = misfitField(past);
    if (within) return malformed(["origin", "history", index, ...within]);
  }
  return { ok: true, event };
}
