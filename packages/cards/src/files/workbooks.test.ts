import { expect, test } from "vitest";
import { BATTERS, club, faults, notes, PITCHERS } from "../testing/card-files";
import { workbook } from "../testing/workbook";

const BOTH = { Staff: PITCHERS, Hitters: BATTERS };
const edited = (pattern: string | RegExp, xml: string) => workbook(BOTH, (part) => part.replace(pattern, xml));

test("one workbook, one for each kind, or one beside a CSV file, gives the same club as CSV", async () => {
  const plain = await club();
  expect(await club(workbook(BOTH), null)).toEqual(plain);
  expect(await club(workbook(BOTH), workbook(BOTH))).toEqual(plain);
  expect(await club(workbook({ Sheet1: BATTERS }), workbook({ Sheet1: PITCHERS }))).toEqual(plain);
  expect(await club(BATTERS, workbook({ Sheet1: PITCHERS }))).toEqual(plain);
});

test.each(["1", "true"])("ranges that became dates counted from 1904 (%s) are read back", async (flag) => {
  const from1904 = (xml: string) =>
    xml
      .replace("<workbookPr", `$& date1904="${flag}"`)
      .replace(/(?<=s="1"><v>)\d+/g, (days) => `${Number(days) - 1462}`);
  expect(await club(workbook(BOTH, from1904), null)).toEqual(await club());
});

test("formats on the sheet's last cell, and a formula's saved value, change nothing", async () => {
  const formatted = edited("</sheetData>", '<row r="1048576" ht="12"><c r="XFD1048576" s="1"/></row>$&');
  expect(await club(formatted, null)).toEqual(await club());
  expect(await club(edited("<v>14</v>", "<f>2*7</f>$&"), null)).toEqual(await club());
});

test.each(["chartsheet", "dialogsheet"])("a %s, which has no cells, changes nothing", async (kind) => {
  const withChart = workbook({ Chart: "", ...BOTH }, (xml) => xml.replace('/worksheet"', `/${kind}"`));
  expect(await club(withChart, null)).toEqual(await club());
});

test.each([
  ['<c r="D2" t="e"><f>A0</f><v>#REF!</v></c>', "#REF!"],
  ['<c r="D2"><f>2*7</f><v/></c>', "a formula with no saved value"],
])("the cell %s is a fault on its sheet and row, not an estimate", async (cell, words) => {
  expect(await faults(edited('<c r="D2"><v>14</v></c>', cell), null)).toEqual([
    `club.xlsx, sheet Staff, row 2, Mose Halloway, column SR: "${words}" is not a whole number from 0 to 40`,
  ]);
});

test("a sheet that is not read is noted, and one that is missing or doubled is a fault", async () => {
  expect(await notes(workbook({ About: "My club,1980", ...BOTH }), null)).toEqual([
    expect.stringMatching(/^club.xlsx, sheet About: this sheet was not read/),
  ]);
  expect(await notes(workbook(BOTH), PITCHERS)).toEqual([expect.stringMatching(/Staff: .*from the other file/)]);
  expect(await faults(workbook({ Hitters: BATTERS }), null)).toEqual([
    expect.stringMatching(/no sheet holds the pitchers/),
  ]);
  expect(await faults(workbook({ ...BOTH, Old: BATTERS }), null)).toEqual([
    expect.stringMatching(/Hitters and Old both/),
  ]);
  expect(await faults("", null)).toEqual(["club.xlsx: the file is empty"]);
  expect(await faults(BATTERS, null)).toEqual([expect.stringMatching(/give the batters' file and the pitchers'/)]);
  expect(await faults(Buffer.from("d0cf11e0", "hex"), null)).toEqual([expect.stringMatching(/an .xls workbook/)]);
});

test("a misspelt required column is pointed out on its sheet, unless another sheet is right", async () => {
  const Arms = PITCHERS.replace("PBR", "PRB");
  expect(await faults(workbook({ Hitters: BATTERS, Arms }), null)).toEqual([
    "club.xlsx, sheet Arms, row 1, column PRB: there is no column PBR. Should this be it?",
  ]);
  expect(await club(workbook({ Arms, ...BOTH }), null)).toEqual(await club());
});

test("a workbook that would take too much memory or time is refused", async () => {
  const stray = edited("</sheetData>", '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>$&');
  const padded = edited("<workbookPr/>", " ".repeat(9 << 20));
  const oneLongText = edited("<workbookPr/>", " ".repeat(1 << 20));
  for (const large of [stray, padded, oneLongText])
    expect(await faults(large, null)).toEqual([expect.stringMatching(/too large/)]);
  const sheets = Object.fromEntries(Array.from({ length: 51 }, (_, at) => [at, "a"]));
  expect(await faults(workbook(sheets), null)).toEqual([expect.stringMatching(/too many sheets/)]);
});
