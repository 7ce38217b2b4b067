/** A record that cannot be read. Whoever reads the file knows its name, and adds the line if it is missing. */
export class RecordError extends Error {
  constructor(
    message: string,
    readonly line?: number,
  ) {
    super(message);
  }
}

/** A file's own text, cut short and made safe to print. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}
