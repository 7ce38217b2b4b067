import { readFileSync, statSync } from "node:fs";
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

/** A user's club. Faults in its files are bad input, and all are listed. */
export async function clubInFiles(batters: string, pitchers: string, name?: string): Promise<Club> {
  const { describeFault, readCardFiles } = await import("@hotcorner/cards");
  const read = readCardFiles(cardFile(batters), cardFile(pitchers), name);
  if (read.ok) return read.club;
  const count = read.faults.length === 1 ? "1 fault" : `${read.faults.length} faults`;
  throw new BadInput([`the card files have ${count}.`, ...read.faults.map(describeFault)].join("\n"));
}
