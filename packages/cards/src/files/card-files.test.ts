import { cardTable, type Club } from "@hotcorner/rules";
import { describe, expect, test } from "vitest";
import { starterClubs } from "../starters/starters";
import { BATTERS, club, faults, NAMES, notes, PITCHERS, type Saved } from "../testing/card-files";
import { writeCardFiles } from "./write-files";

test("the board game's layout is read by column name", async () => {
  const { batters, pitchers, custom } = await club();
  expect(custom).toBe(true);
  expect(batters[0]).toMatchObject({ name: "Iñigo Gorse", card: { "1BF": "11-12", HBP: "45", Out: "46-88" }, sp: "B" });
  expect(batters[2]?.fielding).toEqual({
    "2B": { e: 3, range: 3, games: 140 },
    SS: { e: 6, range: 3, cd: 2, games: 9 },
  });
  expect(Object.keys(batters[5]!.fielding)).toEqual(["LF", "CF", "RF"]);
  expect(pitchers[0]).toMatchObject({ pb: "2-8", card: { PB: "44" }, starts: 12, reliefGames: 5, poe: 14 });
});

test("R1 to R5 give a fielder's range, and without one he has an unstarred 3", async () => {
  const { batters, pitchers } = await club(
    BATTERS.replace("SS-150 E4", "SS-158 E2 R1").replace("OF-150 E2 T4", "RF-90 r5 E2 T4 CF R 2"),
    PITCHERS.replace("E3 CD1", "E3 R4 CD1"),
  );
  expect(batters[4]?.fielding).toEqual({ SS: { e: 2, range: 1, games: 158 } });
  expect(batters[5]?.fielding).toMatchObject({ RF: { range: 5, arm: "T4" }, CF: { range: 2 } });
  expect(pitchers[0]?.fielding.P?.range).toBe(4);
  expect(batters[1]).toMatchObject({ fielding: { "1B": { range: 3 } } });
  expect(batters[1]?.estimated).toBeUndefined();
  expect(await faults(BATTERS.replace("SS-150 E4", "SS-150 E4 R6"))).toEqual([
    expect.stringMatching(/"R6" is not.*R1 to R5/),
  ]);
});

test.each(["Y", "z"])("SP %s, for a great base stealer, reads as A", async (sp) => {
  expect((await club(BATTERS.replace(",C,B,", `,C,${sp},`))).batters[0]?.sp).toBe("A");
});

test("a pitcher's Bat rises from 1 to 7, and 8 is a weak hitter with a home run", async () => {
  const table = async (bat: number) =>
    cardTable((await club(BATTERS, PITCHERS.replace("Right,4", `Right,${bat}`))).pitchers[0]!.batting.card);
  const hits = async (bat: number) => (await table(bat)).filter((result) => /^(\dB|HR)/.test(result)).length;
  expect(await Promise.all([1, 4, 7, 8, 9, 10].map(hits))).toEqual([1, 5, 9, 2, 8, 14]);
  expect(await table(8)).toContain("HR");
});

test("ratings that a file lacks are marked as estimates, and those that it has are not", async () => {
  expect((await club()).pitchers[0]?.estimated).toEqual(expect.arrayContaining(["era", "bf", "eh", "cg", "s", "poe"]));
  const stated = await club(
    BATTERS,
    PITCHERS.replace(",Bat", ",Bat,ERA,BF,CG").replace("Right,4", 'Right,4,"2,75",31,2'),
  );
  expect(stated.pitchers[0]).toMatchObject({ era: 2.75, bf: 31, cg: 2 });
  for (const rating of ["era", "bf", "cg", "sr"]) expect(stated.pitchers[0]?.estimated).not.toContain(rating);
});

describe("files as people save them give the same club", () => {
  const dates = (written: Record<string, string>) => (text: string) =>
    text.replace(/(?<=,)\d+-\d+(?=,)/g, (range) => written[range] ?? range);
  const resaves: Record<string, (text: string) => Saved> = {
    semicolons: (text) => `sep=;\r\n${text.replaceAll(",", ";").replaceAll("\n", "\r\n")}`,
    "tabs in UTF-16": (text) => Buffer.from(`\ufeff${text.replaceAll(",", "\t")}`, "utf16le"),
    "Windows-1252 with en dashes": (text) => Buffer.from(text.replace(/(?<=\d)-(?=\d)/g, "\x96"), "latin1"),
    "Windows-1252 with nothing else but an accent": (text) => Buffer.from(text, "latin1"),
    "lines ended by CR": (text) => text.replaceAll("\n", "\r"),
    "lines ended by CR CR LF": (text) => text.replaceAll("\n", "\r\r\n"),
    "UTF-8 after a long title in ASCII": (text) => `${"My club. ".repeat(10_000)}\n${text}`,
    "65,000 CRs at the end": (text) => text + "\r".repeat(65_000),
    "65,000 LFs at the end": (text) => text + "\n".repeat(65_000),
    "thousands of rows of empty cells": (text) => text + "\n,,,,".repeat(5000),
    "spaces round the dashes": (text) => text.replace(/(?<=\d)-(?=\d)/g, " — "),
    "small letters": (text) => text.replace(/^Player|^Pitcher|,.*/gm, (cells) => cells.toLowerCase()),
    "headings with underscores": (text) => text.replace("S-R", "s_r"),
    "a title, blank rows and a total": (text) => `My club\n\n${text.replaceAll("\n", "\n,,,,\n")}\nTotal,,,9,9`,
    "an extra column": (text) => text.replace(/^/gm, "Notes,"),
    "one more value than headings": (text) => text.replace(/(?<=\n.*)$/gm, ",7"),
    "numbered rows": (text) => text.replace(/\n/g, "\n1,"),
    "ranges kept as text": (text) => text.replace(/(?<=,)(\d+-\d+)(?=,)/g, '"=""$1"""'),
    "dates, month first": dates({
      "11-12": "12-Nov",
      "12-14": "14-Dec",
      "2-8": "8-Feb",
      "2-6": "6-Feb",
      "12-5": "5-Dec",
    }),
    "dates, day first": dates({ "11-12": "11. Dez", "12-14": "Dez 14", "2-8": "02. Aug", "12-5": "12. Mai" }),
    "dates in full": dates({ "11-12": "11/12/2024", "11-13": "2024-11-13", "2-8": "2/8/2024", "12-5": "12/5/2024" }),
    "dates as serial numbers": dates({ "11-12": "45608", "2-8": "45330" }),
  };
  test.each(Object.entries(resaves))("%s", async (_name, resave) => {
    expect(await club(resave(BATTERS), resave(PITCHERS))).toEqual(await club());
  });
});

test("every fault is listed with its file, row, player and column", async () => {
  const rows = BATTERS.split("\n");
  const spoilt = rows.with(1, rows[1]!.replace("13-15", "13-16")).with(2, rows[2]!.replace("31-38", "31-36"));
  const pitchers = PITCHERS.replace("37-43", "37-40").replace("2-6", "six");
  expect(await faults(spoilt.join("\n"), pitchers)).toEqual([
    "b.csv, row 2, Iñigo Gorse, column 1B8: 16-18 overlaps 1B7 13-16",
    "b.csv, row 3, Bix O'Dray, column W: a gap: no result covers 37-38, between K 31-36 and W 41-44",
    `p.csv, row 2, Mose Halloway, column W: "37-40" holds a 9 or a 0, and a card's digits run from 1 to 8`,
    'p.csv, row 3, Nat Ashgrove, column PBR: "six" is not a PB range such as 2-7',
  ]);
});

test("blank rows count toward a fault's row, in a file with quotation marks or without", async () => {
  const spaced = BATTERS.replace("\n", "\n\n\n");
  for (const saved of [spaced, spaced.replace("Cal Ibbot", '"Ibbot, Cal"')]) {
    expect((await faults(saved.replace("SS-150", "XX-150")))[0]).toMatch(/^b.csv, row 8, Gil Cottle/);
  }
  expect(await faults(spaced.replace("Kip", '"Kip'))).toEqual(["b.csv, row 11: a quotation mark is never closed"]);
});

test("a date that could have come from two things is not guessed", async () => {
  expect(await faults(BATTERS, PITCHERS.replace("12-5", "5-Dec"))).toEqual([
    expect.stringMatching(/row 2, Mose Halloway, column S-R: "5-Dec" is ambiguous: it could be 12-5 or 5-12/),
  ]);
});

test("files that are swapped, empty, short or not CSV say so", async () => {
  expect((await faults(PITCHERS, BATTERS))[0]).toMatch(/the batters' file comes first/);
  expect(await faults("")).toEqual(["b.csv: the file is empty"]);
  expect((await faults(BATTERS.split("\n", 5).join("\n")))[0]).toMatch(/at least nine batters, and this has 4/);
  expect((await faults("\x1b$B;3ED\x1b(B,".repeat(9)))[0]).toMatch(/save it as UTF-8/);
  expect((await faults(BATTERS + "\nnote".repeat(1000)))[0]).toMatch(/far too many rows/);
  expect((await faults("PK\x03\x04"))[0]).toMatch(/not an .xlsx workbook, or it is damaged/);
});

test("a card may have its results in any order", async () => {
  const { card } = (await club(BATTERS.replace("11-12,13-15", "14-15,11-13"))).batters[0]!;
  expect(cardTable(card).slice(2, 4)).toEqual(["1B7", "1BF"]);
});

test("a row pasted twice is a fault, and two players who share a name are not", async () => {
  expect(await faults(`${BATTERS}\n${BATTERS.split("\n")[1]}`)).toEqual([
    "b.csv, row 11, Iñigo Gorse, column Player: this row is a copy of an earlier one",
  ]);
  expect(new Set((await club(BATTERS.replace(NAMES[1]!, NAMES[0]!))).batters.map(({ id }) => id)).size).toBe(9);
});

test("only the same name in both files is a two-way player, in any alphabet", async () => {
  const ids = async (batter: string, pitcher: string) => {
    const { batters, pitchers } = await club(
      BATTERS.replace(NAMES[0]!, batter),
      PITCHERS.replace("Mose Halloway", pitcher),
    );
    return new Set([batters[0]?.id, pitchers[0]?.id]).size;
  };
  expect(await ids("山田", "山田")).toBe(1);
  expect(await ids("山田", "田中")).toBe(2);
});

describe("cards written as CSV", () => {
  const again = async (original: Club) => {
    const { batters, pitchers } = writeCardFiles(original);
    return club(batters, pitchers);
  };

  test("read back identically, estimates included", async () => {
    for (const original of [await club(), ...starterClubs().values()]) {
      expect(await again(original)).toEqual({ ...original, custom: true });
    }
  });

  test("give no notes", async () => {
    for (const original of [await club(), starterClubs().get("1927-NYA")!]) {
      const { batters, pitchers } = writeCardFiles(original);
      expect(await notes(batters, pitchers)).toEqual([]);
    }
  });

  test.each([
    ["era", "ERA", "2.01"],
    ["bf", "BF", "33"],
    ["cg", "CG", "none"],
    ["throws", "Throw", "Left"],
    ["batting", "Bat K,Bat OUT", ",15-88"],
    ["fielding", "Field", "E9"],
  ])("lose the star on %s when it is typed over, and keep the others", async (rating, columns, typed) => {
    const original = await club(BATTERS, "Pitcher,PBR,1B8,K,OUT\nJory Finch,2-7,11-22,23-38,41-88");
    const { batters, pitchers } = writeCardFiles(original);
    const [headings, cells] = pitchers.split("\r\n").map((line) => line.split(",")) as [string[], string[]];
    columns.split(",").forEach((column, at) => (cells[headings.indexOf(column)] = typed.split(",")[at]!));
    const stars = original.pitchers[0]!.estimated!;
    expect(stars).toContain(rating);
    const edited = await club(batters, `${headings.join()}\n${cells.join()}`);
    expect(edited.pitchers[0]?.estimated).toEqual(stars.filter((star) => star !== rating));
  });

  test.each(["=1+1", "+Cal", "-Cal", "@Cal", "'=Cal", 'Cal "Kid", Jr.'])("keep the name %s as text", async (name) => {
    const original = await club();
    const named = { ...original, name, batters: original.batters.with(0, { ...original.batters[0]!, name }) };
    expect(writeCardFiles(named).batters).not.toMatch(/(^|,)"?[=+@-]/m);
    expect(await again(named)).toEqual(named);
  });
});
