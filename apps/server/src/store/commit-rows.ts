import { promisify } from "node:util";
import { brotliCompress, brotliDecompressSync, constants } from "node:zlib";
import { z } from "zod";
import { damaged, parseJson, readStored } from "../errors/read-stored";
import type { Head, LoggedEvent, Receipt } from "./stream-records";
import type { Tables } from "./tables";

export type CommitRow = Pick<Tables["commits"], "version" | "seq" | "command" | "events" | "archive">;

export interface History {
  readonly events: readonly LoggedEvent[];
  readonly receipts: readonly Receipt[];
}

/** Checked in place: a copy could reorder an event's fields, and a log is served as it was written. */
const events = z.array(z.custom<LoggedEvent>((event) => typeof (event as LoggedEvent | null)?.seq === "number"));
const command = z.tuple([z.string(), z.string(), z.looseObject({}).optional()]);
const archive = z.object({ events, receipts: z.array(z.tuple([z.string(), z.string(), z.int(), z.int()])) });

/** The highest qualities take fifty times as long, for a tenth less. */
const QUALITY = { params: { [constants.BROTLI_PARAM_QUALITY]: 5, [constants.BROTLI_PARAM_LGWIN]: 18 } };

export function packHistory({ events, receipts }: History): Promise<Buffer> {
  const packed = { events, receipts: receipts.map(({ seat, id, after, seq }) => [seat, id, after, seq]) };
  return promisify(brotliCompress)(JSON.stringify(packed), QUALITY);
}

export function unpackHistory(bytes: Uint8Array, what: string): History {
  let text: string;
  try {
    text = brotliDecompressSync(bytes).toString();
  } catch (error) {
    throw damaged(what, error);
  }
  const { events, receipts } = readStored(archive, parseJson(text, what), what);
  return { events, receipts: receipts.map(([seat, id, after, seq]) => ({ seat, id, after, seq })) };
}

function rowHistory(row: CommitRow, after: number, what: string): History {
  if (row.archive) {
    const whole = unpackHistory(row.archive, what);
    return { events: whole.events.slice(after), receipts: whole.receipts.filter(({ seq }) => seq > after) };
  }
  const written = readStored(events, parseJson(row.events, what), what);
  if (row.command === null) return { events: written, receipts: [] };
  const [seat, id, answer] = readStored(command, parseJson(row.command, what), what);
  return { events: written, receipts: [{ seat, id, ...(answer && { answer }), after, seq: row.seq }] };
}

/** `rows` are the writes after `since`, in order. They must run without a gap. */
export function historyOf(rows: readonly CommitRow[], since: Head, stream: string): History {
  const history = { events: [] as LoggedEvent[], receipts: [] as Receipt[] };
  let { version, seq } = since;
  for (const row of rows) {
    const what = `${stream}, after event ${seq},`;
    if (!row.archive && row.version !== version + 1) throw damaged(what);
    const added = rowHistory(row, seq, what);
    for (const event of added.events) {
      if (event.seq !== ++seq) throw damaged(what);
      history.events.push(event);
    }
    if (row.seq !== seq) throw damaged(what);
    for (const receipt of added.receipts) history.receipts.push(receipt);
    version = row.version;
  }
  return history;
}
