import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import yauzl from "yauzl";
import { causeOf, DataError } from "../statistics/data-error";
import { filesInZip, MOST_FILES, sourceFile, type SourceFile } from "./zip";

const DEEPEST_FOLDER = 3;

async function filesInFolder(folder: string, depth = 0, files: SourceFile[] = []): Promise<SourceFile[]> {
  for (const entry of (await readdir(folder)).sort()) {
    const name = join(folder, entry);
    // A link that leads nowhere is no reason to refuse the files beside it.
    const found = entry.startsWith(".") ? null : await stat(name).catch(() => null);
    if (found?.isDirectory() && depth < DEEPEST_FOLDER) await filesInFolder(name, depth + 1, files);
    if (found?.isFile()) files.push(sourceFile(name, found.size, () => readFile(name)));
    if (files.length > MOST_FILES) throw new Error(`it holds more than ${MOST_FILES} files`);
  }
  return files;
}

/** Lists a folder or a zip for `use`. Nothing is unpacked until it is read, and nothing is written to disk. */
export async function withSource<T>(path: string, use: (files: readonly SourceFile[]) => Promise<T>): Promise<T> {
  const refuse = (what: string) => (error: unknown) => {
    throw new DataError(`${path}: ${what} (${causeOf(error)}).`);
  };
  const found = await stat(path).catch((error: NodeJS.ErrnoException) => {
    if (error.code === "ENOENT") throw new DataError(`${path}: no such folder or file.`);
    return refuse("cannot be read")(error);
  });
  if (found.isDirectory()) return use(await filesInFolder(path).catch(refuse("cannot be read")));
  const zip = await yauzl.openPromise(path, { autoClose: false }).catch(refuse("not a folder or a zip"));
  try {
    return await use(await filesInZip(zip, `${path}/`).catch(refuse("cannot be read")));
  } finally {
    zip.close();
  }
}
