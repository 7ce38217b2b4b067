import iconv from "iconv-lite";
import { DataError } from "../statistics/data-error";
import { encodingOf } from "./decode";

export interface Line {
  /** From 1, counting blank lines. */
  readonly number: number;
  readonly text: string;
}

/** A fault in a file's text. Whoever catches it knows the file's name. */
export class TextError extends DataError {
  constructor(
    message: string,
    readonly row: number | null = null,
  ) {
    super(message);
  }
}

const SLICE_BYTES = 1 << 16;
const LONGEST_LINE = 200_000;

/** A file that was converted twice ends its lines with CR CR LF. */
const LINE_END = /\r{0,2}\n|\r/;
// eslint-disable-next-line no-control-regex -- old editors end a file with one of these
const INVISIBLE = /[\u0000\u001a\u200b\ufeff]+/g;
const FILLED = /[^\s,;|]/;

/** The lines that hold more than spaces and separators. It decodes a slice at a time, so blank ones take no memory. */
export function* linesOf(bytes: Uint8Array): Generator<Line> {
  const encoding = encodingOf(bytes);
  if (encoding === null) throw new TextError("its encoding is not one that can be read: save it as UTF-8");
  const decoder = iconv.getDecoder(encoding);
  let [number, rest] = [0, ""];
  for (let start = 0; start < bytes.length; start += SLICE_BYTES) {
    const last = start + SLICE_BYTES >= bytes.length;
    const decoded = decoder.write(Buffer.from(bytes.subarray(start, start + SLICE_BYTES)));
    const slice = rest + (last ? `${decoded}${decoder.end() ?? ""}\n` : decoded).replace(INVISIBLE, "");
    // The LF that goes with a CR may be in the next slice.
    const held = /\r*$/.exec(slice.slice(-2))?.[0] ?? "";
    const lines = slice.slice(0, slice.length - held.length).split(slice.includes("\r") ? LINE_END : "\n");
    rest = (lines.pop() as string) + held;
    for (const text of lines) {
      number++;
      if (text !== "" && FILLED.test(text)) yield { number, text };
    }
    if (rest.length > LONGEST_LINE) throw new TextError("the line is far too long", number + 1);
  }
}
