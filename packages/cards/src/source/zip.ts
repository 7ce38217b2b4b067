import { crc32 } from "node:zlib";
import type { Entry, ZipFile } from "yauzl";
import { causeOf, DataError } from "../statistics/data-error";

/** A file in a folder or a zip. */
export interface SourceFile {
  readonly name: string;
  /** In bytes, once unpacked. */
  readonly size: number;
  /** A file of more than `mostBytes` is refused unread. */
  read(mostBytes: number): Promise<Uint8Array>;
}

export const MOST_FILES = 50_000;

export function sourceFile(name: string, size: number, read: () => Promise<Uint8Array>): SourceFile {
  return {
    name,
    size,
    async read(mostBytes) {
      if (size > mostBytes) throw new DataError(`${name}: too large (at most ${mostBytes / 2 ** 20} MiB).`);
      return read().catch((error: unknown) => {
        throw new DataError(`${name}: cannot be read (${causeOf(error)}).`);
      });
    },
  };
}

/** yauzl ends the stream at the first byte past the stated size, so an entry that lies about it costs nothing. */
async function unpack(zip: ZipFile, entry: Entry): Promise<Uint8Array> {
  const bytes = Buffer.alloc(entry.uncompressedSize);
  let filled = 0;
  for await (const chunk of await zip.openReadStreamPromise(entry)) filled += (chunk as Buffer).copy(bytes, filled);
  if (crc32(bytes) !== entry.crc32) throw new Error("the zip is damaged");
  return bytes;
}

/** Without folders, or the hidden files that macOS adds. */
export async function filesInZip(zip: ZipFile, prefix: string): Promise<SourceFile[]> {
  if (zip.entryCount > MOST_FILES) throw new Error(`it holds more than ${MOST_FILES} files`);
  const files: SourceFile[] = [];
  for await (const entry of zip.eachEntry()) {
    if (/(^|\/)(\._[^/]*)?$/.test(entry.fileName)) continue;
    files.push(sourceFile(prefix + entry.fileName, entry.uncompressedSize, () => unpack(zip, entry)));
  }
  return files;
}
