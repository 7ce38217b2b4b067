import { readFile, stat } from "node:fs/promises";
import { sourceFile, withSource, type SourceFile } from "@hotcorner/cards";

/** EV holds games as they were scored, and ED games that were deduced. The last letter is the league's. */
const EVENT_FILE = /\.E[VD][A-Z]$/i;

/** Such as 1986eve.zip, 1980seve.zip and allpost.zip. */
const DOWNLOAD = /(eve|post|allas)[^\\/]*\.zip$/i;

export function isEventFile({ name }: Pick<SourceFile, "name">): boolean {
  return EVENT_FILE.test(name);
}

/** Gives `use` each set of files at a path: a zip's, a folder's, those of each download in a folder, or one event file. */
export async function eachDownload(
  path: string,
  use: (files: readonly SourceFile[]) => Promise<void> | void,
): Promise<void> {
  const found = await stat(path).catch(() => null);
  if (found?.isFile() && isEventFile({ name: path })) return use([sourceFile(path, found.size, () => readFile(path))]);
  await withSource(path, async (files) => {
    await use(files);
    for (const { name } of found?.isDirectory() ? files : []) {
      if (DOWNLOAD.test(name)) await withSource(name, async (inner) => use(inner));
    }
  });
}

/** The size of the event files at a path, which is 0 if it has none. */
export async function eventBytesIn(path: string): Promise<number> {
  let bytes = 0;
  await eachDownload(path, (files) => {
    for (const { size } of files.filter(isEventFile)) bytes += Math.max(1, size);
  });
  return bytes;
}
