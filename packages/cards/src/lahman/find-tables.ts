import { ranked } from "@hotcorner/rules";
import type { SourceFile } from "../source/zip";
import { DataError } from "../statistics/data-error";

function partsOf({ name }: SourceFile): string[] {
  return name.split(/[\\/]/);
}

function folderOf(file: SourceFile): string {
  return partsOf(file).slice(0, -1).join("/");
}

/** The files that have one of a table's names, in any letter case. */
export function filesNamed(files: readonly SourceFile[], names: readonly string[]): SourceFile[] {
  const pattern = new RegExp(`(^|[\\\\/])(${names.join("|")})\\.(csv|tsv|txt)$`, "i");
  return files.filter(({ name }) => pattern.test(name));
}

/**
 * The file of each table. Where there are several, it is the one among the most other tables, and then the one nearest
 * the top: the Baseball Databank keeps a second, partial Teams in a folder of its own.
 */
export function findTables(
  files: readonly SourceFile[],
  tables: readonly (readonly string[])[],
): (SourceFile | null)[] {
  const candidates = tables.map((names) => filesNamed(files, names));
  const folders = candidates.map((named) => new Set(named.map(folderOf)));
  const score = (file: SourceFile): number =>
    100 * folders.filter((holding) => holding.has(folderOf(file))).length - partsOf(file).length;
  return candidates.map((named) => {
    const [file, rival] = ranked(named, score);
    if (file && rival && score(file) === score(rival)) {
      throw new DataError(`${file.name} and ${rival.name} are the same table. Give a folder that holds only one.`);
    }
    return file ?? null;
  });
}
