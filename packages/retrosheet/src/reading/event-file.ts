import type { Line } from "@hotcorner/cards";
import { fieldsOf } from "./fields";
import { GameReader } from "./game-reader";
import type { RealGame } from "./real-game";
import { quoted, RecordError } from "./record-error";

export interface ReadGame {
  readonly game: RealGame;
  /** The records that matter, from which `readGame` gives the same game. */
  readonly records: string;
}

interface OpenGame {
  readonly reader: GameReader;
  readonly line: number;
  readonly records: string[];
}

function at<T>(line: number, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof RecordError ? new RecordError(error.message, error.line ?? line) : error;
  }
}

function close({ reader, line, records }: OpenGame): ReadGame {
  return { game: at(line, () => reader.finish()), records: records.join("\n") };
}

/** The games of an event file, one at a time. It throws a `RecordError` that has the line of the first fault. */
export function* readEventFile(lines: Iterable<Line>): Generator<ReadGame> {
  let open: OpenGame | undefined;
  let last = 0;
  let closesWithData = false;
  for (const { number, text } of lines) {
    const record = text.trim();
    const fields = fieldsOf(record);
    last = number;
    if (fields[0] === "id") {
      if (open) {
        const read = close(open);
        closesWithData = read.game.earnedRuns.size > 0;
        yield read;
      }
      open = { reader: at(number, () => new GameReader(fields[1] ?? "")), line: number, records: [record] };
    } else if (open) {
      const { reader } = open;
      if (at(number, () => reader.read(fields, number))) open.records.push(record);
    } else if (fields[0] !== "com") {
      throw new RecordError(
        `an event file begins with a record such as "id,NYN198610250", not ${quoted(text)}`,
        number,
      );
    }
  }
  if (!open) return;
  const read = close(open);
  // In a file that gives its pitchers' earned runs, even a game that was called ends with them.
  if (closesWithData && read.game.called && read.game.earnedRuns.size === 0)
    throw new RecordError(`the file is cut short, in the middle of game ${read.game.id}`, last);
  yield read;
}

/** One game, from the `records` that `readEventFile` gave for it. */
export function readGame(records: string): RealGame {
  const [read] = readEventFile(records.split("\n").map((text, index) => ({ number: index + 1, text })));
  return (read as ReadGame).game;
}
