import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { clubFaults } from "@hotcorner/rules";
import { expect, test } from "vitest";
import { scratch } from "../../../../test/support/hotcorner";
import { ClubLibrary, DataError, importSeasons, shippedSeasonClubs, starterClubs } from "../index";
import { STARTER_IDS } from "./print-starters";
import { inventedLeague, writeLahman, type Tables } from "../testing/invented-league";

function load(data: string, tables?: Tables) {
  return importSeasons(writeLahman(scratch(), tables), data);
}

test("with no import, the starter clubs are valid, credited, and hold no count of games", () => {
  const library = new ClubLibrary(scratch());
  expect(
    library
      .search("")
      .map(({ id }) => id)
      .sort(),
  ).toEqual(STARTER_IDS);
  expect(shippedSeasonClubs().map(({ id }) => library.club(id)?.year)).toEqual(Array(16).fill(1941));
  for (const club of [...starterClubs().values(), ...shippedSeasonClubs()]) {
    expect(clubFaults(club)).toEqual([]);
    expect(club.credit).toMatch(/Lahman.*CC BY-SA 3.0/);
    expect(library.statistics(club.id)).toBeNull();
    for (const { starts } of club.pitchers) expect([0, 2]).toContain(starts % 5);
  }
});

test("clubs are found by year, decade, city, name or id, in any letter case", () => {
  const library = new ClubLibrary(scratch());
  const ids = (query: string) => library.search(query).map(({ id }) => id);
  for (const query of ["1975 reds", "Cincinnati", "75 cin", "1975-cin"]) expect(ids(query)).toEqual(["1975-CIN"]);
  expect(ids("1920s yankees")).toEqual(["1927-NYA"]);
  expect(ids("st louis")).toEqual(["1934-SLN", "1942-SLN", "1967-SLN"]);
  expect(library.club("1927-nya")?.name).toBe("New York Yankees");
});

test("an import is seen by a library that is already open, and a later one keeps other seasons", async () => {
  const data = scratch();
  const library = new ClubLibrary(data);
  expect(library.club("1990-AVN")).toBeNull();
  expect(library.whyMissing("1990-AVN")).toMatch(/1990 has not been imported/);
  await load(data);
  await load(data, inventedLeague(1991));
  expect(library.search("otters").map(({ id }) => id)).toEqual(["1990-AVN", "1991-AVN"]);
  expect(library.season(1990)?.clubs).toHaveLength(4);
  expect(library.statistics("1990-AVN")?.batting[0]).toMatchObject({ id: "avn0", G: 120 });
  expect(library.whyMissing("1990-XYZ")).toMatch(/AVN, BRY, COL, DEA/);
  expect(library.whyMissing("yankees")).toMatch(/such as 1927-NYA/);
});

test("a club that the statistics cannot field says what is missing", async () => {
  const [data, tables] = [scratch(), inventedLeague()];
  await load(data, { ...tables, Pitching: tables.Pitching.filter(({ teamID }) => teamID !== "DEA") });
  const library = new ClubLibrary(data);
  expect(library.club("1990-DEA")).toBeNull();
  expect(library.whyMissing("1990-DEA")).toBe("The 1990 Deal Mariners cannot be fielded: no pitching is recorded.");
});

test("an import with a fault stores nothing", async () => {
  const [data, tables] = [scratch(), inventedLeague()];
  await expect(load(data, { ...tables, People: tables.People.slice(1) })).rejects.toThrow(DataError);
  expect(existsSync(join(data, "seasons"))).toBe(false);
});

test("a damaged season says to import again, which mends it; a newer one says to upgrade", async () => {
  const data = scratch();
  await load(data);
  writeFileSync(join(data, "seasons/1990.json"), "{");
  expect(() => new ClubLibrary(data).club("1990-AVN")).toThrow(/1990.json is missing or damaged/);
  await load(data);
  expect(new ClubLibrary(data).club("1990-AVN")?.name).toBe("Avon Otters");
  writeFileSync(join(data, "seasons/index.json"), '{"format":2}');
  await expect(load(data)).rejects.toThrow(/Upgrade/);
});
