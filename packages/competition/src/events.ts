import { z } from "zod";
import { COMPETITION_FORMAT, seq } from "./games/events";
import { LEAGUE_EVENTS, type LeagueEvent } from "./league/events";
import { SERIES_EVENTS, type SeriesEvent } from "./series/events";

export const competitionEvent = z.discriminatedUnion("type", [...SERIES_EVENTS, ...LEAGUE_EVENTS]);

export type CompetitionEvent = SeriesEvent | LeagueEvent;

const anyEvent = z.looseObject({ type: z.string(), seq });

/** An event of any type, even one that a later release added. */
export type StoredEvent = CompetitionEvent | z.infer<typeof anyEvent>;

const SERIES_TYPES: ReadonlySet<string> = new Set(SERIES_EVENTS.map(({ shape }) => shape.type.value));
const LEAGUE_TYPES: ReadonlySet<string> = new Set(LEAGUE_EVENTS.map(({ shape }) => shape.type.value));

export function isSeriesEvent(event: StoredEvent): event is SeriesEvent {
  return SERIES_TYPES.has(event.type);
}

export function isLeagueEvent(event: StoredEvent): event is LeagueEvent {
  return LEAGUE_TYPES.has(event.type);
}

export type EventReading =
  | { readonly ok: true; readonly event: StoredEvent }
  | { readonly ok: false; readonly fault: "newer_format" | "malformed"; readonly message: string };

function malformed(error: z.ZodError): EventReading {
  return { ok: false, fault: "malformed", message: `A competition's event is malformed. ${z.prettifyError(error)}` };
}

/** Checks stored JSON. An event of an unknown type is let through, for `evolve` to pass over. */
export function readEvent(json: unknown): EventReading {
  const outline = anyEvent.safeParse(json);
  if (!outline.success) return malformed(outline.error);
  const { type, format } = outline.data;
  if (
    (type === "CompetitionCreated" || type === "LeagueCreated") &&
    typeof format === "number" &&
    format > COMPETITION_FORMAT
  ) {
    return { ok: false, fault: "newer_format", message: "A newer release stored this competition. Upgrade." };
  }
  if (!SERIES_TYPES.has(type) && !LEAGUE_TYPES.has(type)) return { ok: true, event: outline.data };
  const whole = competitionEvent.safeParse(json);
  return whole.success ? { ok: true, event: whole.data } : malformed(whole.error);
}
