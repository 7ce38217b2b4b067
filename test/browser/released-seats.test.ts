import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { Api } from "@hotcorner/protocol";
import { describe, expect, test } from "vitest";
import type { Expected } from "../released/release";
import { hasChromium, serveSite, visitor, type Site } from "../support/browser";
import { ROOT, scratch } from "../support/hotcorner";
import { idOnArrival, keyOf, managerOf, myGames, PATIENTLY, press, storedSeats } from "./lobby-steps";

const unpacked = (path: string) => gunzipSync(readFileSync(join(ROOT, "test/released/1.0.0", `${path}.gz`)));
const { games, unfinished, series, uploaded }: Expected = JSON.parse(unpacked("expected.json").toString());
const gameId = games.unfinished!.gameId;

function serveReleasedData() {
  const data = scratch();
  writeFileSync(join(data, "hotcorner.db"), unpacked("data/hotcorner.db"));
  return serveSite({ data });
}

/** The entries that the page of 1.0.0 wrote, with the ids and tokens of that release's stored games. */
const CREATED = {
  kind: "game",
  id: gameId,
  token: unfinished.home,
  invite: "used",
  nonce: "a".repeat(32),
  settled: false,
};
const JOINED = { kind: "game", id: gameId, token: unfinished.visitor, nonce: "b".repeat(32) };
const SERIES = { kind: "series", id: series.seriesId, token: series.token, invite: null };
const SERIES_GAME = { kind: "game", id: games.series!.gameId, token: series.token, settled: true };
const EXPIRED = { kind: "game", id: "noSuchGame00", token: "0".repeat(40), settled: true };
const PLAN = {
  mine: "1975-CIN",
  theirs: "1927-NYA",
  seat: "visitor",
  preset: "basic",
  switches: { sealed: true },
  odds: true,
  clockSeconds: 60,
  listed: true,
};

async function upgradedBrowser(site: Site, seats: object[], path: string) {
  const page = await visitor(site, "/icon.svg");
  const stored = {
    "hotcorner.seats.v1": JSON.stringify(seats),
    "hotcorner.name": "Old hand",
    "hotcorner.plans.v1": JSON.stringify([PLAN]),
  };
  await page.evaluate(`Object.assign(localStorage, ${JSON.stringify(stored)})`);
  await page.goto(site.url + path);
  return page;
}

describe.runIf(hasChromium)("a browser that played on 1.0.0", () => {
  test("keeps the clubs that it uploaded, which become its manager's", async () => {
    const site = await serveReleasedData();
    const page = await visitor(site, "/icon.svg");
    const club = { id: uploaded.id, year: uploaded.year, name: uploaded.name, custom: true };
    const stored = JSON.stringify([club, { ...club, id: "custom-0", name: "From another server" }]);
    await page.evaluate(`localStorage.setItem("hotcorner.clubs.v1", ${JSON.stringify(stored)})`);
    await page.goto(`${site.url}/clubs`);
    for (const name of [club.name, "From another server"]) await page.getByRole("link", { name }).waitFor();
    expect(await new Api(site.direct, await keyOf(page)).myClubs()).toEqual({ ok: true, clubs: [club] });
  });

  test("becomes one manager with its name, all its seats and its last plan", async () => {
    const site = await serveReleasedData();
    const expired = Array.from({ length: 120 }, (_, n) => ({ ...EXPIRED, id: `gone${n}` }));
    const page = await upgradedBrowser(site, [SERIES_GAME, SERIES, JOINED, ...expired, CREATED], "/");
    await expect.poll(() => myGames(page).count(), PATIENTLY).toBe(3);
    const me = await managerOf(site, page);
    expect(me).toMatchObject({ name: "Old hand", series: [{ seriesId: series.seriesId }] });
    expect(
      me.games
        .filter((game) => game.gameId === gameId)
        .map(({ seat }) => seat)
        .sort(),
    ).toEqual(["home", "visitor"]);
    expect(me.games.map((game) => game.gameId)).toContain(SERIES_GAME.id);
    await expect.poll(() => storedSeats(page), PATIENTLY).toEqual(expired);
    expect(await page.evaluate(`localStorage["hotcorner.nonces.v1"]`)).toContain(CREATED.nonce);

    await myGames(page)
      .filter({ hasText: "Your turn" })
      .and(page.locator(`[href="/g/${gameId}"]`))
      .click();
    await page.locator(".turn.mine").waitFor();
    await page.goto(site.url);
    await press(page, "Play the computer");
    expect(await site.api.game(await idOnArrival(page, "g"))).toMatchObject({
      managers: { visitor: { name: "Old hand" } },
      switches: { reduction: true, sealed: true },
      options: { clockSeconds: 60 },
    });
  });

  test("keeps a seat that it shared with another device, which adopted it first", async () => {
    const site = await serveReleasedData();
    const desk = await upgradedBrowser(site, [JOINED, SERIES], `/g/${gameId}`);
    await desk.locator(".turn.mine").waitFor();
    const phone = await upgradedBrowser(site, [JOINED, SERIES], "/");
    await phone.getByText("belong to a manager on another device").waitFor();
    expect(await myGames(phone).count()).toBe(2);
    await phone.locator(`hc-my-games [href="/g/${gameId}"]`).click();
    await phone.locator(".turn.mine").waitFor();

    await phone.goto(`${site.url}/me#key=${await keyOf(desk)}`);
    await press(phone, "Yes, both are me");
    await expect.poll(() => storedSeats(phone), PATIENTLY).toEqual([]);
    await expect.poll(() => myGames(phone).count(), PATIENTLY).toBe(2);
  });

  test("plays on with its tokens while they cannot be adopted", async () => {
    const site = await serveReleasedData();
    const page = await upgradedBrowser(site, [JOINED], "/icon.svg");
    await page.route("**/api/me/seats", (route) => route.abort());
    await page.goto(`${site.url}/g/${gameId}`);
    await page.locator(".turn.mine").waitFor();
    expect(await storedSeats(page)).toEqual([JOINED]);
    await page.unroute("**/api/me/seats");
    await expect.poll(() => storedSeats(page), PATIENTLY).toEqual([]);
  });
});
