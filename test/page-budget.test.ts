import { GameClient, PAGE_PATHS, type PageName } from "@hotcorner/protocol";
import { writeInventedSeason } from "@hotcorner/retrosheet/testing/invented-history";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { beforeAll, describe, expect, test } from "vitest";
import { accepted, CLUBS, managerAt, playOut } from "./browser/lobby-steps";
import { hasChromium, serveSite, type Site } from "./support/browser";
import { DIST, hotcorner, scratch } from "./support/hotcorner";

const WEB = join(DIST, "web");
const BUDGET = 150_000;

type Manager = Awaited<ReturnType<typeof managerAt>>;

describe.runIf(hasChromium)("the script that a page loads before anything is pressed", () => {
  let site: Site;
  beforeAll(async () => void (site = await serveSite()));

  async function game({ api, key }: Manager, stage: "lineups" | "play" | "over") {
    const { gameId } = accepted(await api.createGame({ ...CLUBS, opponent: "computer" }));
    if (stage === "over") await playOut(site, gameId, key);
    if (stage === "play") {
      const client = new GameClient({ url: site.direct, gameId, token: key });
      await client.answer((await client.until((view) => view.prompt)).prompt!.default);
      client.close();
    }
    return `/g/${gameId}`;
  }

  async function invitation({ api }: Manager) {
    const { gameId, invite } = accepted(await api.createGame(CLUBS));
    return `/g/${gameId}#invite=${invite}`;
  }

  async function series({ api, key }: Manager) {
    const { seriesId } = accepted(await api.createSeries({ ...CLUBS, opponent: "computer", length: { bestOf: 3 } }));
    await playOut(site, accepted(await api.series(seriesId)).currentGameId!, key);
    return `/s/${seriesId}`;
  }

  async function league({ api }: Manager) {
    const request = { name: "The Cup", gamesPerTeam: 2, clubs: [CLUBS.visitor, CLUBS.home] };
    return `/l/${accepted(await api.createLeague(request)).leagueId}`;
  }

  function realGame() {
    hotcorner("import", writeInventedSeason(scratch()), "--data", site.data);
    return "/history/BRO194110040";
  }

  async function takenOver({ api, key }: Manager) {
    realGame();
    const { gameId } = accepted(await api.takeOver("BRO194110040", { seat: "home", opponent: "computer", play: 60 }));
    await playOut(site, gameId, key);
    return `/g/${gameId}`;
  }

  /** Each page in each state that loads different script, with something that shows only once it is whole. */
  const SCREENS: [
    page: PageName,
    state: string,
    path: (manager: Manager) => string | Promise<string>,
    shows: string,
  ][] = [
    ["lobby", "", () => "/", "hc-star-card .card"],
    ["game", " as an invitation", invitation, "hc-invitation h1"],
    ["game", " with lineups to set", (manager) => game(manager, "lineups"), "hc-lineup-editor"],
    ["game", " in play", (manager) => game(manager, "play"), "hc-choices"],
    ["game", " when it is over", (manager) => game(manager, "over"), ".game-over"],
    ["series", "", series, "hc-series-page table"],
    ["newSeries", "", () => "/series", "hc-new-series form"],
    ["leagues", "", () => "/leagues", "hc-league-form form"],
    ["league", "", league, "hc-forming h2"],
    ["me", "", () => "/me", "hc-key-list li"],
    ["clubs", "", () => "/clubs", "hc-club-search li"],
    ["club", "", () => "/clubs/1927-NYA", "hc-club-page .card"],
    ["print", "", () => "/clubs/1927-NYA/print", "hc-print-page .card"],
    ["upload", "", () => "/upload", "hc-upload-page h1"],
    ["history", "", () => "/history", "hc-history-page h2"],
    ["realGame", "", realGame, ".turning-points li"],
    ["game", " when a real one has been finished", takenOver, "hc-real-ending a"],
    ["rules", "", () => "/rules", "article"],
    ["log", "", () => "/log", "hc-log-page h1"],
  ];

  test("is measured for every route", () => {
    expect(new Set(SCREENS.map(([name]) => name))).toEqual(new Set(Object.keys(PAGE_PATHS)));
  });

  test.each(SCREENS)("is under 150 KB gzipped for %s%s", async (name, state, pathFor, shows) => {
    const manager = await managerAt(site, "Huggins", "/clubs");
    const url = new URL(await pathFor(manager), site.url);
    expect(url.pathname).toMatch(PAGE_PATHS[name]);
    const page = await manager.page.context().newPage();
    const scripts = new Set<string>();
    page.on(
      "request",
      (request) => request.resourceType() === "script" && scripts.add(new URL(request.url()).pathname),
    );
    await page.goto(url.href);
    await page.locator(shows).first().waitFor();
    // Whatever the page goes on to fetch unasked counts too.
    for (let known = -1; known < scripts.size; await page.waitForTimeout(1000)) known = scripts.size;

    expect(scripts).toContain("/app.js");
    const bytes = [...scripts].reduce(
      (sum, path) => sum + gzipSync(readFileSync(join(WEB, path)), { level: 9 }).length,
      0,
    );
    console.log(`${name}${state}: ${(bytes / 1000).toFixed(1)} KB`);
    expect(bytes).toBeLessThan(BUDGET);
  });
});

test("the page has no inline script, and takes no script, style, font or image from another host", () => {
  const page = readFileSync(join(WEB, "index.html"), "utf8");
  expect(page.match(/<script[^>]*>/g)).toEqual(['<script type="module" src="/app.js">']);
  expect(page).not.toMatch(/<(link|img|iframe)[^>]*="(https?:)?\/\//);
  expect(readFileSync(join(WEB, "site.css"), "utf8")).not.toMatch(/@import|url\(["']?(https?:)?\/\//);
});
