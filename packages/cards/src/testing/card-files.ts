import type { Club } from "@hotcorner/rules";
import { readCardFiles, type CardFilesResult } from "../files/read-files";
import { describeRemark, type CardFile } from "../files/remarks";

const POSITIONS = ["C-120 E3 TA", "1B-150 E2", "2B-140 E3 SS-9 E6", "3B-140 E5", "SS-150 E4", "OF-150 E2 T4"];
export const NAMES = ["Iñigo Gorse", "Bix O'Dray", "Cal Ibbot", "Dov Kettle", "Gil Cottle", "Hob Ellery", "Jem Jessop"];
export const BATTERS = [
  "Player,Field,OBR,SP,HITRUN,CD,SAC,INJ,1BF,1B7,1B8,1B9,2B7,2B8,2B9,3B8,HR,K,W,HPB,OUT,CHT,BD",
  ...[...NAMES, "Kip Fenwick", "Lew Birdwell"].map((name, at) => {
    const field = POSITIONS[Math.min(at, 5)];
    return `${name},${field},C,B,1,${at === 2 ? "2/SS" : 0},BB,3,11-12,13-15,16-18,21-23,24,25,26,,27-28,31-38,41-44,45,46-88,RN,0`;
  }),
].join("\n");
export const PITCHERS = `Pitcher,Field,PBR,SR,RR,1BF,1B7,1B8,1B9,BK,K,W,PB,WP,OUT,S-R,Throw,Bat
Mose Halloway,E3 CD1,2-8,14,7,11,12-14,15-17,18-22,23,24-36,37-43,44,45,46-88,12-5,Right,4
Nat Ashgrove,E2 CD0,2-6,0,5,,11-13,14-17,18-23,,24-41,42-46,,47,48-88,0-50,Left,1`;

export type Saved = string | Uint8Array;

export function cardFile(name: string, saved: Saved): CardFile {
  return { name, bytes: typeof saved === "string" ? Buffer.from(saved) : saved };
}

/** With null for the pitchers, the first file is a workbook. */
function read(batters: Saved = BATTERS, pitchers: Saved | null = PITCHERS): Promise<CardFilesResult> {
  if (pitchers === null) return readCardFiles(cardFile("club.xlsx", batters));
  return readCardFiles(cardFile("b.csv", batters), cardFile("p.csv", pitchers));
}

export async function club(batters?: Saved, pitchers?: Saved | null): Promise<Club> {
  const result = await read(batters, pitchers);
  if (!result.ok) throw new Error(result.faults.map(describeRemark).join("\n"));
  return result.club;
}

export async function faults(batters?: Saved, pitchers?: Saved | null): Promise<string[]> {
  const result = await read(batters, pitchers);
  return result.ok ? [] : result.faults.map(describeRemark);
}

export async function notes(batters?: Saved, pitchers?: Saved | null): Promise<string[]> {
  return (await read(batters, pitchers)).notes.map(describeRemark);
}
