import type { GameEvent } from "@hotcorner/rules";
import { readGameEvent } from "@hotcorner/rules/schemas";

export interface Unreadable {
  readonly ok: false;
  /** Of the file, from 1. */
  readonly line: number;
  readonly message: string;
}

/** Lines that are numbered events. Nothing else about them has been checked. */
export interface ParsedLog {
  readonly ok: true;
  readonly log: readonly GameEvent[];
  /** The line of the file that each came from. */
  readonly lines: readonly number[];
}

/** Any other encoding may have lost letters of a name, and the log would then look altered. */
function decode(bytes: Uint8Array): string | Unreadable {
  try {
    // Streaming forgives a last letter that was cut in half, so that the cut is what gets reported.
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: true });
  } catch {
    const lines = new TextDecoder().decode(bytes).split("\n");
    const line = lines.findIndex((text) => text.includes("\uFFFD")) + 1;
    return {
      ok: false,
      line,
      message: "the file is not UTF-8 text, as a log is; download it again, or save it as UTF-8",
    };
  }
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function field(value: unknown, name: string): unknown {
  return typeof value === "object" && value !== null ? (value as Record<string, unknown>)[name] : undefined;
}

function isEvent(value: unknown): value is GameEvent {
  return typeof field(value, "type") === "string" && Number.isInteger(field(value, "seq"));
}

interface Row {
  readonly row: string;
  readonly line: number;
  /** Undefined if the row is not JSON. */
  readonly value: unknown;
}

/** The events of a saved `GET /api/games/:id/events`, or of a plain list, all counted as the first line. */
function savedReply(text: string): Row[] | null {
  const whole = parsed(text);
  const events = field(whole, "events") ?? whole;
  return Array.isArray(events) && events.length > 0
    ? events.map((value: unknown) => ({ value, line: 1, row: "" }))
    : null;
}

/** A formatter such as jq spreads an event over many lines, from a lone "{" to the next "}" in the margin. */
function rowsOf(text: string): Row[] {
  const lines = text.split(/\r*\n|\r/);
  const rows: Row[] = [];
  for (let at = 0; at < lines.length; at++) {
    const line = at + 1;
    if (lines[at] === "{") while (at < lines.length - 1 && lines[at] !== "}") at++;
    const row = lines
      .slice(line - 1, at + 1)
      .join("")
      .trim();
    if (row !== "") rows.push({ row, line, value: parsed(row) });
  }
  return rows;
}

const FOREIGN =
  "this is not a Hot Corner log, which is UTF-8 text with one event on each line, the first a GameCreated";

export function parseLog(file: string | Uint8Array): ParsedLog | Unreadable {
  const decoded = typeof file === "string" ? file : decode(file);
  if (typeof decoded !== "string") return decoded;
  // eslint-disable-next-line no-control-regex -- DOS ends a file with Control-Z
  const text = decoded.replace(/^\uFEFF+|[\x1a\0]$/g, "");
  const rows = savedReply(text) ?? rowsOf(text);
  const [first] = rows;
  if (!first) return { ok: false, line: 1, message: "the file is empty" };

  const opening = readGameEvent(first.value);
  if (!opening.ok && opening.fault === "newer_format") return { ok: false, line: first.line, message: opening.message };
  const ours = rows.some(({ value }) => isEvent(value) && /^(GameCreated|ManagerSeated|PlayMade)$/.test(value.type));
  if (!ours && !first.row.includes('"GameCreated"')) return { ok: false, line: first.line, message: FOREIGN };

  const bad = rows.find(({ value }) => !isEvent(value));
  if (!bad) return { ok: true, log: rows.map(({ value }) => value as GameEvent), lines: rows.map(({ line }) => line) };
  const cutShort = bad === rows.at(-1) && bad.row.split("{").length > bad.row.split("}").length;
  const message =
    bad.value !== undefined
      ? "this is not an event: it needs a type and a whole number seq"
      : cutShort
        ? "the file is truncated in the middle of this event; download it again"
        : "this line is not valid JSON";
  return { ok: false, line: bad.line, message };
}
