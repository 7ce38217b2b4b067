import {
  inventedGame,
  quiet,
  writeFiles,
  writeInventedApril,
  writeInventedSeason,
} from "@hotcorner/retrosheet/testing/invented-history";
import { RETROSHEET_NOTICE } from "@hotcorner/scorebook";
import { beforeAll, describe, expect, test } from "vitest";
import { expectAccessible, hasChromium, serveSite, shot, visitor, type Site } from "../support/browser";
import { hotcorner, scratch } from "../support/hotcorner";
import { manageUntil, pick, sees, SMALL_PHONE } from "./ballpark";

/** The Dodgers lead by one with two out in the ninth, and then a pinch hitter's home run beats them. */
const FAMOUS = inventedGame(
  [
    ...quiet(1),
    ["HR", "K", "K", "K"],
    ...quiet(14),
    ["K", "K", "W", 'sub,henrt101,"Tommy Henrich",0,1,11', "HR/F9.1-H", "K"],
    ...quiet(1),
  ],
  { id: "BRO194110050" },
);

describe.runIf(hasChromium)("real games", () => {
  let site: Site;
  beforeAll(async () => {
    site = await serveSite();
    const folder = writeInventedSeason(scratch());
    hotcorner("import", folder, "--data", site.data);
    hotcorner("import", writeFiles(scratch(), [["1941WS.EVE", FAMOUS]]), "--data", site.data);
  });

  test("with nothing imported, the page says what to download", async () => {
    const page = await visitor(await serveSite(), "/", { phone: true });
    await page.getByRole("link", { name: "take over a real game" }).click();
    await sees(page, "hc-history-page pre", "hotcorner import allpost.zip 1986eve.zip");
    await expectAccessible(page);
    await shot(page, "history-empty");
  });

  test("a season is browsed by series, date and club, and the address keeps the choice", async () => {
    const page = await visitor(site, "/history");
    await sees(page, ".moment", "Henrich");
    await pick(page, "Season", "1941");
    await sees(page, ".series-games", /World Series[^]*Game 2 · October 5, 1941/);
    await page.getByRole("button", { name: "Day after" }).click();
    await sees(page, "hc-season-browser > .score-rows", "April 16, 1941");
    await pick(page, "Club", "Red Sox");
    await sees(page, "hc-season-browser > .score-rows", "April 18, 1941");
    await page.reload();
    await sees(page, "hc-history-page .credit", RETROSHEET_NOTICE);
    await sees(page, "hc-season-browser > .score-rows", "Boston Red Sox");
    expect(await page.locator("hc-season-browser > .score-rows li").count()).toBe(3);
    await expectAccessible(page);

    await page.locator("hc-season-browser > .score-rows a").first().click();
    await sees(page, ".coming-play", "Top of the 1st, 0 out");
    await page.getByRole("button", { name: "Next play" }).click();
    expect(new URL(page.url()).search).toBe("?at=2");
    expect(await page.locator("hc-scorebook .tabs button").allInnerTexts()).toHaveLength(2);
    await sees(page, ".bookshelf .credit", RETROSHEET_NOTICE);
  });

  test("a famous moment is taken over on a phone, and ends beside what really happened", async () => {
    const page = await visitor(site, "/history", { phone: true });
    await page.setViewportSize(SMALL_PHONE);
    await page.getByRole("link", { name: "The third strike that got away" }).click();
    await sees(page, ".coming-play", /Top of the 9th, 2 out.*Tommy Henrich is up/);
    await sees(page, ".turning-points", /Henrich hits a two-run homer to right/);
    expect(await page.locator(".win-graph circle").count()).toBe(await page.locator(".turning-points li").count());
    await expectAccessible(page);

    await page.getByRole("button", { name: "Take over here" }).click();
    await page.getByLabel("Take back the changes").check();
    await sees(page, "hc-take-over .notice", "Player v1 is up");
    await page.locator("hc-name-field input").fill("McCarthy");
    await page.getByRole("button", { name: "Take over", exact: true }).click();
    await manageUntil(page, ".game-over");
    await sees(
      page,
      "hc-real-ending",
      /What really happened[^]*Henrich hits a two-run homer[^]*What happened here[^]*Final/,
    );
    await sees(page, ".real-result", "On October 5, 1941, the Yankees won 2-1.");
    await expectAccessible(page);
    await shot(page, "history-endings");
    await page.getByRole("link", { name: "Watch the real game from there" }).click();
    await sees(page, ".coming-play", "Tommy Henrich is up");
    await page.goto(`${site.url}/me`);
    await sees(page, ".score-row", /Final.*· Taken over/s);
  });

  test("a take-over that waits for a friend has not lain idle, and shows no empty choices", async () => {
    const page = await visitor(site, "/history/BRO194110050?at=10");
    await page.getByRole("button", { name: "Take over here" }).click();
    await page.getByRole("radio", { name: "A friend" }).check();
    await page.getByRole("button", { name: "Take over", exact: true }).click();
    await sees(page, ".stage", "Waiting for your opponent");
    await page.getByLabel("Invite link").waitFor();
    expect(await page.locator("hc-absence").innerText()).toBe("");
    expect(await page.locator(".dock").isVisible()).toBe(false);
  });

  test("a solo replay can be as it was played", async () => {
    const own = await serveSite();
    hotcorner("import", writeInventedApril(scratch(), [15]), "--data", own.data);
    const page = await visitor(own, "/leagues", { phone: true });
    await page.getByRole("radio", { name: "Solo replay" }).check();
    await page.getByLabel("As played").check();
    await shot(page, "history-as-played");
    await page.getByRole("button", { name: "Start the season" }).click();
    await page.waitForURL(/\/l\//);
    const { games } = await (await fetch(`${own.direct}/api/leagues/${page.url().split("/").at(-1)}/schedule`)).json();
    expect(games).toHaveLength(8);
  });

  test("a game that is not imported says where to get it", async () => {
    await sees(await visitor(site, "/history/NYN198610250"), ".dead-end", /No such game[^]*allpost\.zip/);
  });
});
