import { writeLahman } from "@hotcorner/cards/testing/invented-league";
import { printedClub } from "@hotcorner/rules";
import { beforeAll, expect, test } from "vitest";
import { MATCH } from "../operations/viewer";
import { hotcorner, scratch } from "../support/hotcorner";
import { startServer, type TestServer } from "../support/server";
import { finishedGame, ok, refusal } from "./ballpark";

let server: TestServer;
beforeAll(async () => void (server = await startServer()));

const download = (clubId: string) =>
  Promise.all(
    (["batters", "pitchers"] as const).map(async (file) => (await fetch(server.api.cardFileUrl(clubId, file))).text()),
  );

function upload([batters, pitchers]: string[], name?: string) {
  const file = (name: string, text: string) => ({ name, bytes: Buffer.from(text) });
  return server.api.uploadClub(file("my batters.csv", batters), file("my pitchers.csv", pitchers), name);
}

test("clubs are found by year, city or name", async () => {
  for (const query of ["1927", "new york", "yankees 1927"]) {
    expect(ok(await server.api.searchClubs(query)).clubs.map(({ id }) => id)).toContain("1927-NYA");
  }
  const { clubs, total } = ok(await server.api.searchClubs("", 5));
  expect([clubs.length, total > 30]).toEqual([5, true]);
  expect(await server.api.club("1927-XXX")).toEqual(refusal("unknown_club", /1927-XXX/));
});

test("a club's files upload as the same cards, marked custom, which anyone can inspect and play against", async () => {
  const files = await download("1927-NYA");
  const { club } = ok(await upload(files, "Murderers' Row"));
  const { batters, pitchers } = ok(await server.api.club("1927-NYA")).club;
  expect(club).toMatchObject({ name: "Murderers' Row", custom: true, batters, pitchers });
  expect(ok(await upload(files, "Murderers' Row")).club.id).toBe(club.id);

  await server.restart();
  expect(await server.api.club(club.id)).toEqual({ ok: true, club, statistics: null });
  expect(ok(await upload(await download(club.id))).club).toMatchObject({ name: club.name, batters, pitchers });
  const game = await finishedGame(server, { home: club.id });
  expect(game.visitor.state.fixture.clubs.home).toEqual(club);
  expect(ok(await server.api.game(game.gameId)).clubs).toMatchObject({
    home: { custom: true },
    visitor: { custom: false },
  });
});

test("faulty files are refused with each fault's file, row, player and column", async () => {
  const spoiled = (await download("1975-CIN")).map((text) => text.replace("-88", "-89"));
  const place = { row: expect.any(Number), player: expect.any(String), column: expect.stringMatching(/out/i) };
  expect(await upload(spoiled)).toMatchObject({
    error: {
      code: "card_faults",
      faults: [
        { file: "my batters.csv", ...place },
        { file: "my pitchers.csv", ...place },
      ],
    },
  });
});

test("a club that was never uploaded cannot be played", async () => {
  expect(await server.api.createGame({ ...MATCH, seat: "home", home: "custom-0" })).toEqual(refusal("unknown_club"));
});

test("a season imported while the server runs can be played at once, with its statistics", async () => {
  expect(await server.api.club("1990-AVN")).toEqual(refusal("unknown_club", /not been imported/));
  const tables = scratch();
  writeLahman(tables);
  expect(hotcorner("import", tables, "--data", server.data).status).toBe(0);
  const { club, statistics } = ok(await server.api.club("1990-AVN"));
  expect(statistics!.batting.find(({ id }) => id === club.orders.withoutDh[0].player)!.AB).toBeGreaterThan(0);
  const game = await finishedGame(server, { visitor: "1990-AVN", home: "1990-BRY" });
  expect(printedClub(game.home.state.fixture.clubs.visitor)).toEqual(club);
});

test("a player is found by name with nothing imported, and his card by its id", async () => {
  const [ruth] = ok(await server.api.searchPlayers("babe ruth 1927")).players;
  expect(ruth).toMatchObject({ name: "Babe Ruth", year: 1927, club: "1927-NYA" });
  expect(await server.api.player(ruth.cardId)).toMatchObject({ cardId: ruth.cardId, batter: { name: "Babe Ruth" } });
  expect(await server.api.player("1927-NYA-nobody")).toEqual(refusal("not_found"));
});
