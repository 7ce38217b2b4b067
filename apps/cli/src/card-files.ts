import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { CardFile } from "@hotcorner/cards";
import type { Club } from "@hotcorner/rules";
import { BadInput } from "./bad-input";

/** Far more than any club's cards take. */
const LARGEST_FILE = 4 << 20;

function cardFile(name: string): CardFile {
  try {
    const found = statSync(name, { throwIfNoEntry: false });
    if (!found) throw new Error("there is no such file");
    if (found.isDirectory()) throw new Error("it is a folder");
    if (found.size > LARGEST_FILE) throw new Error("it is too large to be one club's cards");
    return { name, bytes: readFileSync(name) };
  } catch (error) {
    throw new BadInput(`${name} cannot be read: ${(error as Error).message}.`);
  }
}

/** A user's club. Faults in its files are bad input, and all are listed. What was left out is noted on standard error. */
export async function clubInFiles(batters: string, pitchers?: string, name?: string): Promise<Club> {
  const { describeRemark, readCardFiles } = await import("@hotcorner/cards");
  const read = await readCardFiles(cardFile(batters), pitchers === undefined ? undefined : cardFile(pitchers), name);
  for (const note of read.notes) console.error(`Note: ${describeRemark(note)}`);
  if (read.ok) return read.club;
  const count = read.faults.length === 1 ? "1 fault" : `${read.faults.length} faults`;
  throw new BadInput([`the card files have ${count}.`, ...read.faults.map(describeRemark)].join("\n"));
}

/** Each file of the folder is CSV, or else a workbook. */
export function clubInFolder(folder: string): Promise<Club> {
  const [batters, pitchers] = ["batters", "pitchers"].map((name) => {
    const [csv, xlsx] = [join(folder, `${name}.csv`), join(folder, `${name}.xlsx`)];
    return existsSync(xlsx) && !existsSync(csv) ? xlsx : csv;
  });
  return clubInFiles(batters as string, pitchers);
}
