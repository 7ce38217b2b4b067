import { expect, test } from "vitest";
import { BATTERS, club, faults, notes, PITCHERS } from "../testing/card-files";

test("files that are read whole have no notes", async () => {
  expect(await notes()).toEqual([]);
});

test.each(["Position", "Pos", "Fielding"])("%s is read as Field", async (heading) => {
  expect(await club(BATTERS.replace("Field", heading), PITCHERS.replace("Field", heading))).toEqual(await club());
});

test.each(["2B-SS", "2b/ss", "Second base and shortstop"])("%s is two positions", async (cell) => {
  const { batters } = await club(BATTERS.replace("2B-140 E3 SS-9 E6", cell));
  expect(Object.keys(batters[2]!.fielding)).toEqual(["2B", "SS"]);
});

test.each([
  [
    "HITRUN",
    "HITRNU",
    "row 1, column HITRNU: this column was not read: its heading is not known. Should it be HITRUN?",
  ],
  ["Field", "Glove", "b.csv: there is no column Field, so every batter fields out of position, at E10"],
  ["INJ", "Pos", "row 1, column Pos: this column was not read: Field was read in its place"],
  ["RN,0", "RN,0,extra", 'row 2: "extra" is in column 24, which has no heading'],
  ["\nBix", "\nAb Newman,,,\nBix", 'row 3: this row holds only "Ab Newman", so it was not read'],
  ["\nBix", "\nTotal,1,2\nBix", 'row 3: "Total" marks a total or a comment'],
  ["2/SS", "2/3B", "row 4, Cal Ibbot, column CD: CD 2 was not read, since his Field does not list 3B"],
  ["C-120 E3 TA", "1B-120 E3", "b.csv: the club has no catcher (C), so "],
  ["C-120 E3 TA", "", "row 2, Iñigo Gorse, column Field: he has no position"],
  ["1B-150 E2", "1B-150 E2 T4", "T4 at 1B was not read"],
  ["1B-150 E2", "1B-150 E2 E7", "1B is rated twice, and E7 was taken"],
  ["1B-150 E2", "1B-150 E2 DH-9 E1", "E1 was not read, since a designated hitter does not field"],
])("%j changed to %j is noted", async (before, after, note) => {
  const changed = BATTERS.replace(before, after);
  expect(await faults(changed)).toEqual([]);
  expect(await notes(changed)).toContainEqual(expect.stringContaining(note));
});

test.each([
  ["Usual order", "1 C", "the order was made afresh"],
  ["Dressed", "yes", "the roster was chosen afresh"],
  ["Player ID", "no good", "so he is inigo-gorse"],
  ["Club name", "x".repeat(81), "only its first 80 letters were read"],
])("a %s that cannot be used is noted", async (column, cell, note) => {
  const changed = BATTERS.replace(",BD", `,BD,${column}`).replace("RN,0", `RN,0,${cell}`);
  expect(await notes(changed)).toEqual([expect.stringContaining(note)]);
});

test("notes come with faults too, since a misspelt heading may be their cause", async () => {
  const misspelt = BATTERS.replace("HPB", "HPP");
  expect((await faults(misspelt))[0]).toMatch(/a gap: no result covers 45/);
  expect(await notes(misspelt)).toEqual([expect.stringMatching(/Should it be HPB\?/)]);
});

test("a required column that is misspelt is pointed out, and not taken for files in the wrong order", async () => {
  expect(
    await faults(BATTERS.replace("Player", "Plyer").replace("OUT", "OTU"), PITCHERS.replace("PBR", "PRB")),
  ).toEqual([
    "b.csv, row 1, column Plyer: there is no column Player. Should this be it?",
    "b.csv, row 1, column OTU: there is no column OUT. Should this be it?",
    "p.csv, row 1, column PRB: there is no column PBR. Should this be it?",
  ]);
  expect(await faults(PITCHERS, BATTERS)).toEqual([
    "b.csv, row 1: there is no column Player, HR (the batters' file comes first, then the pitchers')",
    "p.csv, row 1: there is no column PBR",
  ]);
});

test("however bad the files, what is said of them stays short", async () => {
  const said = await faults(BATTERS.replaceAll("E2", "? ".repeat(200)).replaceAll("BB", "ﷺ".repeat(400)));
  expect(said).toHaveLength(501);
  expect(said.at(-1)).toMatch(/\d+ more, from here on, are not listed/);
  expect(Math.max(...said.map(({ length }) => length))).toBeLessThan(250);
});
