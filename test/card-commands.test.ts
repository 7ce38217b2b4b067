import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeLahman } from "@hotcorner/cards/testing/invented-league";
import { cardTable } from "@hotcorner/rules";
import { expect, test } from "vitest";
import { BATTERS, PITCHERS } from "../packages/cards/src/testing/card-files";
import { workbook } from "../packages/cards/src/testing/workbook";
import { hotcorner, scratch } from "./support/hotcorner";
import { needsShared, SHARED } from "./support/needs";

function json(...args: string[]) {
  const { status, stdout, stderr } = hotcorner(...args, "--format", "json");
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return JSON.parse(stdout);
}

function exported(id: string) {
  const out = join(scratch(), "cards");
  expect(hotcorner("cards", id, "--format", "csv", "--out", out).status).toBe(0);
  return [join(out, "batters.csv"), join(out, "pitchers.csv")] as const;
}

test("with no import, a starter club's cards print as a table and as JSON", () => {
  expect(hotcorner("cards", "1927-NYA").stdout).toMatch(/Babe Ruth +LP[^]*Waite Hoyt[^]*CC BY-SA/);
  const { batters, pitchers } = json("cards", "1927-NYA");
  expect(batters).toContainEqual(expect.objectContaining({ id: "ruthba01", card: expect.any(Object) }));
  expect(pitchers[0]).toMatchObject({ id: "hoytwa01", name: "Waite Hoyt", pb: expect.stringMatching(/^2-[5-9]$/) });
});

test("a club written as CSV reads back as the same club", () => {
  expect(json("club", ...exported("1975-CIN"))).toEqual({ ...json("cards", "1975-CIN"), custom: true });
});

test("faults in card files are listed, with exit status 2", () => {
  const [batters, pitchers] = exported("1975-CIN");
  writeFileSync(pitchers, readFileSync(pitchers, "utf8").replace(/-88,/g, "-89,"));
  const { status, stdout, stderr } = hotcorner("club", batters, pitchers);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(/pitchers.csv, row 2, Gary Nolan, column OUT: "\d\d-89" holds a 9 or a 0/);
  expect(stderr).toContain("row 3, Jack Billingham");
});

test("a workbook is checked and played, with a note of what was left out", () => {
  const book = join(scratch(), "club.xlsx");
  writeFileSync(book, workbook({ Batters: BATTERS.replace("OBR", "ORB"), Pitchers: PITCHERS }));
  const stderr = expect.stringMatching(/^Note: .*club.xlsx, sheet Batters, row 1, column ORB: .*Should it be OBR\?\n/);
  expect(hotcorner("club", book)).toEqual({ status: 0, stdout: expect.stringContaining("Cal Ibbot"), stderr });
  expect(hotcorner("sim", book, "1927-NYA", "--games", "1")).toMatchObject({ status: 0, stderr });
});

test("an import shows its progress, and makes its clubs playable", () => {
  const data = scratch();
  expect(hotcorner("cards", "1990-AVN", "--data", data)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/not been imported/),
  });
  const { stdout, stderr } = hotcorner("import", writeLahman(scratch()), "--data", data);
  expect(stdout).toContain("Imported 4 clubs of 1990");
  expect(stderr).toMatch(/reading Batting[^]*100%/);
  expect(json("cards", "1990-AVN", "--data", data).name).toBe("Avon Otters");
});

test("an import of the wrong folder says what is missing, and stores nothing", () => {
  const data = join(scratch(), "data");
  const { status, stderr } = hotcorner("import", scratch(), "--data", data);
  expect([status, existsSync(data)]).toEqual([2, false]);
  expect(stderr).toContain("Batting.csv");
});

test.runIf(needsShared("samples", "the example card files"))("the examples read the same after a spreadsheet", () => {
  const read = (saved: string) =>
    json("club", ...["batters", "pitchers"].map((name) => join(SHARED, `samples/${name}${saved}.csv`)));
  expect(read("-excel")).toEqual(read(""));
});

test.runIf(needsShared("samples", "the example card files"))("the examples' quirks are read rightly", () => {
  const read = (folder: string) =>
    json("club", ...["batters", "pitchers"].map((name) => join(SHARED, `samples/${folder}/${name}.csv`)));
  expect(
    read("fast-runners")
      .batters.map(({ sp }) => sp)
      .join(""),
  ).toBe("CCACCACCC");
  const [seven, eight] = read("pitchers-batting").pitchers.map(({ batting }) =>
    cardTable(batting.card).filter((result) => /^(\dB|HR)/.test(result)),
  );
  expect(eight).toContain("HR");
  expect(eight.length).toBeLessThan(seven.length / 2);
  const imported = (folder: string) => {
    const data = scratch();
    expect(hotcorner("import", join(SHARED, folder), "--data", data).stdout).toContain("Imported 2 clubs of 1984");
    return json("cards", "1984-OTT", "--data", data);
  };
  expect(imported("samples/databank")).toEqual(imported("samples/databank/core"));
});
