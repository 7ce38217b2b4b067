import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { clubFaults } from "@hotcorner/rules";
import { describe, expect, test } from "vitest";
import { scratch } from "../../../../test/support/hotcorner";
import { numbersOn } from "../math/rates";
import { inventedLeague, writeLahman, type Row, type Tables } from "../testing/invented-league";
import { importSeasons } from "./import-seasons";
import { ClubLibrary } from "./library";

async function libraryOf(tables?: Tables, data = scratch()) {
  if (tables) await importSeasons(writeLahman(scratch(), tables), data);
  return new ClubLibrary(data);
}

describe("with no import", async () => {
  const library = await libraryOf();
  const found = async (query: string) => (await library.searchPlayers(query, 50)).players.map(({ cardId }) => cardId);
  const cardsOf = (id: string) => {
    const { batters, pitchers } = library.club(id)!;
    return { batters: batters.map((each) => `${id}-${each.id}`), pitchers: pitchers.map((each) => `${id}-${each.id}`) };
  };

  test("players are found by name, year and club, with any accents or letter case", async () => {
    expect((await library.searchPlayers("babe RUTH", 50)).players).toEqual([
      { cardId: "1927-NYA-ruthba01", name: "Babe Ruth", year: 1927, club: "1927-NYA", clubName: "New York Yankees" },
    ]);
    expect(await found("gehrig")).toEqual(["1927-NYA-gehrilo01", "1939-NYA-gehrilo01"]);
    expect(await found("gehrig 1939")).toEqual(["1939-NYA-gehrilo01"]);
    expect(await found("pérez reds")).toEqual(["1975-CIN-perezto01"]);
    expect(await found("oneill 98")).toEqual(["1998-NYA-oneilpa01"]);
    for (const query of ["", " ", "zzzz", "(*"]) expect(await found(query)).toEqual([]);
  });

  test("a search gives no more than its limit, and counts the rest", async () => {
    const { players, total } = await library.searchPlayers("1927", 5);
    expect(players).toHaveLength(5);
    expect(total).toBe(new Set(Object.values(cardsOf("1927-NYA")).flat()).size);
  });

  test("a card is looked up by its id, which is his id in any club", () => {
    const ruth = library.club("1927-NYA")!.batters.find(({ id }) => id === "ruthba01");
    const source = { club: "1927-NYA", year: 1927, league: "AL" };
    expect(library.card("1927-nya-RUTHBA01")?.batter).toEqual({ ...ruth, id: "1927-NYA-ruthba01", source });
    for (const id of ["", "1927-NYA", "1927-NYA-nobody", "1927-TOT-ruthba01"]) expect(library.card(id)).toBeNull();
  });

  test("any cards make a club, and two of one man can share a bench", () => {
    const ids = [...cardsOf("1927-NYA").batters, "1939-NYA-gehrilo01", ...cardsOf("1995-ATL").pitchers.slice(0, 9)];
    const made = library.clubFrom(ids, { id: "stars", name: "Stars" });
    if (!made.ok) throw new Error(made.faults.join());
    expect(clubFaults(made.club)).toEqual([]);
    expect(made.club).toMatchObject({ id: "stars", name: "Stars", year: 1927 });
    expect(made.club.batters.filter(({ name }) => name === "Lou Gehrig")).toHaveLength(2);
    expect(made.club.rotation).toContain("1995-ATL-maddugr01");
    expect(made.club.orders.withoutDh.map(({ player }) => player)).toContain("1927-NYA-ruthba01");
  });

  test("cards that make no club say why", () => {
    const faults = (...ids: string[]) => library.clubFrom(ids, { id: "x", name: "X" });
    expect(faults("1927-NYA-nobody")).toEqual({ ok: false, faults: ["there is no card 1927-NYA-nobody"] });
    expect(faults("1927-NYA-ruthba01", "1927-nya-ruthba01")).toEqual({
      ok: false,
      faults: [
        "1927-NYA-ruthba01 is listed twice",
        "a club needs nine batters, and this has 2",
        "a club needs a pitcher",
      ],
    });
  });
});

describe("a slugger who was traded late from Avon to Bray", async () => {
  const tables = inventedLeague();
  const stint = { playerID: "avn7", yearID: 1990, teamID: "BRY", stint: 2 };
  const cameo: Row = {
    ...tables.Batting[7],
    ...stint,
    G: 5,
    AB: 10,
    H: 2,
    "2B": 0,
    "3B": 0,
    HR: 0,
    BB: 1,
    SO: 2,
    R: 1,
  };
  Object.assign(cameo, { IBB: 0, HBP: 0, SH: 0, SF: 0, GIDP: 0, SB: 0, CS: 0, RBI: 0 });
  Object.assign(tables.Batting[7]!, { HR: 30 });
  const library = await libraryOf({ ...tables, Batting: [...tables.Batting, cameo] });

  test("has a card with each club, and a combined one", async () => {
    const { players } = await library.searchPlayers(library.card("1990-AVN-avn7")!.name, 9);
    expect(players.map(({ cardId }) => cardId)).toEqual(["1990-AVN-avn7", "1990-BRY-avn7", "1990-TOT-avn7"]);
    for (const listing of players) expect(library.card(listing.cardId)).toMatchObject(listing);
    const homeRuns = (cardId: string) => numbersOn(library.card(cardId)!.batter!.card, "HR");
    expect(homeRuns("1990-BRY-avn7")).toBe(0);
    expect(homeRuns("1990-TOT-avn7")).toBeGreaterThan(3);
    expect(library.card("1990-TOT-avn7")?.batter?.source?.club).toBe("1990-AVN");
    expect(library.card("1990-TOT-avn6")).toBeNull();
  });
});

test("a search sees a later import, and recovers once a damaged season is imported again", async () => {
  const data = scratch();
  const library = await libraryOf(undefined, data);
  const total = async () => (await library.searchPlayers("otters", 1)).total;
  expect(await total()).toBe(0);
  await libraryOf(inventedLeague(), data);
  writeFileSync(join(data, "seasons/1990.json"), "{");
  await expect(total()).rejects.toThrow(/1990.json is missing or damaged/);
  await libraryOf(inventedLeague(), data);
  expect(await total()).toBe(25);
});
