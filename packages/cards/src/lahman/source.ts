import { unzipSync } from "fflate";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { causeOf, DataError } from "../statistics/data-error";
import { isZip } from "../sheet/decode";

export interface SourceFile {
  readonly name: string;
  readonly size: number;
  read(): Uint8Array;
}

/** Ten times the largest table, so that a damaged archive cannot fill the memory. */
const LARGEST_TABLE = 128 << 20;
const DEEPEST_FOLDER = 3;

function filesInFolder(folder: string, depth: number): SourceFile[] {
  return readdirSync(folder).flatMap((entry) => {
    const name = join(folder, entry);
    const found = entry.startsWith(".") ? undefined : statSync(name, { throwIfNoEntry: false });
    if (found?.isDirectory()) return depth < DEEPEST_FOLDER ? filesInFolder(name, depth + 1) : [];
    return found?.isFile() ? [{ name, size: found.size, read: () => readFileSync(name) }] : [];
  });
}

function filesInZip(path: string): SourceFile[] {
  const zip = readFileSync(path);
  if (!isZip(zip)) throw new DataError(`${path}: not a folder or a zip. Give the folder that holds Batting.csv.`);
  const files: SourceFile[] = [];
  unzipSync(zip, {
    filter({ name, originalSize }) {
      const read = (): Uint8Array => unzipSync(zip, { filter: (file) => file.name === name })[name] as Uint8Array;
      files.push({ name: `${path}/${name.replaceAll("\\", "/")}`, size: originalSize, read });
      return false;
    },
  });
  return files;
}

function reading<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof DataError ? error : new DataError(`${path}: cannot be read (${causeOf(error)}).`);
  }
}

export function listSource(path: string): SourceFile[] {
  return reading(path, () => {
    const found = statSync(path, { throwIfNoEntry: false });
    if (!found) throw new DataError(`${path}: no such folder or file.`);
    return found.isDirectory() ? filesInFolder(path, 0) : filesInZip(path);
  });
}

/** The file of that table nearest the top, in any letter case. */
export function findTable(files: readonly SourceFile[], names: readonly string[]): SourceFile | null {
  const pattern = new RegExp(`(^|[\\\\/])(${names.join("|")})\\.(csv|tsv|txt)$`, "i");
  const depth = (file: SourceFile): number => file.name.split(/[\\/]/).length;
  const [file, rival] = files.filter(({ name }) => pattern.test(name)).sort((a, b) => depth(a) - depth(b));
  if (!file) return null;
  if (rival && depth(rival) === depth(file)) {
    throw new DataError(`${file.name} and ${rival.name} are the same table. Give a folder that holds only one.`);
  }
  if (file.size > LARGEST_TABLE) throw new DataError(`${file.name}: too large to be a Lahman table.`);
  return { ...file, read: () => reading(file.name, file.read) };
}
