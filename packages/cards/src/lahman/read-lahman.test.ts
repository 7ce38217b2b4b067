import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { scratch } from "../../../../test/support/hotcorner";
import { inventedLeague, writeLahman, type Row, type Tables } from "../testing/invented-league";
import { readLahman } from "./read-lahman";

const read = (tables?: Partial<Tables>, resave?: (text: string) => string | Uint8Array) =>
  readLahman(writeLahman(scratch(), tables, resave));
const plain = await read();

function withBatting(change: (rows: Row[]) => Row[]) {
  const tables = inventedLeague();
  return { ...tables, Batting: change(tables.Batting) };
}

const eachLine = (change: (line: string, at: number) => string) => (text: string) =>
  text.trimEnd().split("\n").map(change).join("\n");

describe("files saved again give the same seasons", () => {
  const resaves: Record<string, (text: string) => string | Uint8Array> = {
    "semicolons and CRLF": (text) => text.replaceAll(",", ";").replaceAll("\n", "\r\n"),
    "tabs in UTF-16": (text) => Buffer.from(`\ufeff${text.replaceAll(",", "\t")}`, "utf16le"),
    "Windows-1252": (text) => Buffer.from(text, "latin1"),
    "a title, blank rows and a total": (text) => `Lahman tables\n\n${text.replaceAll("\n", "\n,,,\n")}Total,1,2,3,4\n`,
    "headings in capitals": eachLine((line, at) => (at === 0 ? line.toUpperCase() : line)),
    "columns in another order, and one more": eachLine((line) => `${line.split(",").reverse().join(",")},note`),
    "R's X2B, NA and row numbers": eachLine((line, at) =>
      at === 0 ? line.replace(/,(\dB)/g, ",X$1") : `${at},${line.replace(/,$/, ",NA")}`,
    ),
    "whole numbers with decimals": (text) => text.replace(/,(\d+)(?=,|\n)/g, ",$1.0"),
    "every cell quoted": eachLine((line) => `"${line.replaceAll(",", '","')}"`),
    "a long run of blank lines": (text) => text.replace("\n", "\r\n".repeat(150_000)),
    "rows in another order": (text) => text.replace(/(?<=\n)[^]*\n/, (rows) => rows.split("\n").reverse().join("\n")),
  };
  test.each(Object.entries(resaves))("%s", async (_name, resave) =>
    expect(await read(undefined, resave)).toEqual(plain),
  );

  test("a zip with the tables in a folder, in any letter case", async () => {
    const folder = writeLahman(scratch());
    const files = readdirSync(folder).map((name) => [`core/${name.toLowerCase()}`, readFileSync(join(folder, name))]);
    writeFileSync(join(folder, "lahman.zip"), zipSync(Object.fromEntries(files)));
    expect(await readLahman(join(folder, "lahman.zip"))).toEqual(plain);
  });
});

test("two stints with one club add up", async () => {
  const first = inventedLeague().Batting[0]!;
  const [season] = await read(withBatting((rows) => [...rows, { ...first, stint: 3 }]));
  const player = season!.clubs[0]!.players.find(({ id }) => id === first.playerID);
  expect(player?.batting.AB).toBe(2 * Number(first.AB));
});

test("a fault names its file, row, column and cause", async () => {
  const second = (cells: Row) => withBatting((rows) => rows.with(1, { ...rows[1], ...cells }));
  await expect(read(second({ HR: "many" }))).rejects.toThrow(
    /Batting.csv, row 3, column HR: "many" is not a plain whole/,
  );
  await expect(read(second({ AB: "1.000" }))).rejects.toThrow(/row 3, column AB/);
  await expect(read(second({ H: 900 }))).rejects.toThrow(/row 3, column H: 900 hits/);
  await expect(read(second({ playerID: "nobody" }))).rejects.toThrow(
    /row 3, column playerID: nobody is not in the People/,
  );
  await expect(read(withBatting((rows) => [...rows, rows[0]!]))).rejects.toThrow(/same stint in row 2/);
  await expect(read(undefined, (text) => text.replace(",AB,", ",At bats,"))).rejects.toThrow(/row 1: no column AB/);
});

test("a missing table, a missing folder and a file that is no zip are each named", async () => {
  const { Pitching: _, ...others } = inventedLeague();
  await expect(read(others)).rejects.toThrow(/no Pitching.csv/);
  await expect(readLahman(join(scratch(), "absent"))).rejects.toThrow(/no such folder/);
  await expect(readLahman(join(writeLahman(scratch()), "Teams.csv"))).rejects.toThrow(/not a folder or a zip/);
});

test("of two Teams tables, the one among the other tables is read, and two whole releases are refused", async () => {
  const folder = scratch();
  writeLahman(join(folder, "core"));
  writeLahman(join(folder, "upstream"), { Teams: [{ yearID: 1990, teamID: "AVN" }] });
  writeLahman(folder, { Teams: [{ yearID: 1990, teamID: "AVN" }] });
  expect(await readLahman(folder)).toEqual(plain);
  writeLahman(join(folder, "older"));
  await expect(readLahman(folder)).rejects.toThrow(/core.Teams.csv and .*older.Teams.csv are the same table/);
});

test("rows and counts that an import does without are noted", async () => {
  const notesOn = async (tables: Tables, resave?: (text: string) => string) => {
    const notes: string[] = [];
    await readLahman(writeLahman(scratch(), tables, resave), undefined, (note) => notes.push(note));
    return notes.join("\n");
  };
  const strays = withBatting((rows) => [...rows.slice(0, 2).map((row) => ({ ...row, teamID: "AVM" })), ...rows]);
  expect(await notesOn(strays)).toMatch(
    /Batting.csv, row 2: Teams does not list 1990-AVM, so it was not read, nor were 1 /,
  );
  expect(await notesOn(inventedLeague(), (text) => text.replace(",GIDP", ",GDP"))).toMatch(
    /Batting.csv: .*column GIDP/,
  );
  expect(await notesOn(inventedLeague(), (text) => text.replace("\n", "\navn0\n"))).toMatch(
    /row 2: this row holds only "avn0"/,
  );
  expect(await notesOn(inventedLeague(), (text) => text.replace(",SS,", ",SX,"))).toMatch(/"SX" is not a position/);
});
