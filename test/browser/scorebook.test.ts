import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GameClient } from "@hotcorner/protocol";
import type { EventOf, GameEvent } from "@hotcorner/rules";
import { boxScore, playByPlay, stops, writeLog } from "@hotcorner/scorebook";
import { game } from "@hotcorner/scorebook/testing/scripted-game";
import { unzipSync } from "fflate";
import type { Page } from "playwright-core";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { expectAccessible, hasChromium, serveSite, shot, visitor, type Site } from "../support/browser";
import { scratch } from "../support/hotcorner";
import { ballpark, SMALL_PHONE, WALK } from "./ballpark";
import { accepted } from "./lobby-steps";

describe.runIf(hasChromium)("the scorebook on the page", () => {
  let site: Site;
  let gameId: string;
  let log: readonly GameEvent[];

  /** A game against the computer, played by defaults up to an event. */
  async function newGame() {
    const request = {
      visitor: "1927-NYA",
      home: "1975-CIN",
      seat: "home",
      name: "Sparky",
      opponent: "computer",
    } as const;
    const reply = await site.api.createGame(request);
    if (!reply.ok) throw new Error(reply.error.message);
    const client = new GameClient({ url: site.direct, gameId: reply.gameId, token: reply.token });
    const playTo = async (length: number) => {
      const done = () => client.view.events.length >= length || client.view.events.at(-1)?.type === "SecretRevealed";
      while (!done()) {
        await vi.waitUntil(() => client.view.prompt ?? done(), { timeout: 30_000, interval: 2 });
        if (client.view.prompt) await client.answer(client.view.prompt.default);
      }
      if (length === Infinity) client.close();
      return client.view.events;
    };
    return { id: reply.gameId, playTo };
  }

  const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
  const says = (page: Page, selector: string, words: string) =>
    page.locator(selector, { hasText: words }).first().waitFor();
  const upload = (page: Page, text: string | Buffer, name = "game.jsonl") =>
    page.getByLabel("Game log").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

  beforeAll(async () => {
    site = await serveSite();
    const played = await newGame();
    [gameId, log] = [played.id, await played.playTo(Infinity)];
  });

  test.each([
    ["desktop", {}],
    ["phone", { phone: true, dark: true }],
  ])("every page of a finished game reads well on a %s", async (name, device) => {
    const page = await visitor(site, `/g/${gameId}`, device);
    await says(page, "hc-scorebook .notice.good", "Fair deck: checked in this browser");
    const { visitor: yankees } = boxScore(log);
    expect(await page.locator(".club-box tfoot").first().locator("td").allTextContents()).toEqual(
      (["AB", "R", "H", "RBI", "BB", "SO"] as const).map((count) =>
        String(yankees.batting.reduce((sum, line) => sum + line[count], 0)),
      ),
    );
    for (const [tab, words] of [
      ["Box score", "Left on base"],
      ["Scoresheet", "A filled diamond"],
      ["Review", "The luck of the draw"],
      ["Fair deck", "did not watch the game live"],
    ] as const) {
      await button(page, tab).click();
      await says(page, "hc-scorebook", words);
      await shot(page, `scorebook-${name}-${tab.replace(" ", "-")}`);
      await expectAccessible(page);
    }
  });

  test("a play's link opens on it, and the keyboard steps, scrubs and autoplays from there", async () => {
    const plays = playByPlay(log).filter(({ kind }) => kind === "play");
    const page = await visitor(site, `/g/${gameId}?play=${plays[9]?.seq}`);
    await says(page, ".replay", `Play 10 of ${plays.length}: `);
    expect((await page.locator(".win-graph polyline").getAttribute("points"))?.split(" ")).toHaveLength(
      plays.length + 1,
    );
    await button(page, "Next play").press("Enter");
    await says(page, ".plays [aria-current=true]", plays[10]!.text);
    await page.getByRole("slider", { name: "Play" }).press("ArrowRight");
    await says(page, ".replay", "Play 12 of");
    expect(page.url()).toContain(`?play=${stops(log)[12]}`);
    await shot(page, "replay");
    await button(page, "Link").press("Enter");
    expect(await page.getByRole("textbox", { name: "Permanent link" }).inputValue()).toBe(
      `${site.url}/g/${gameId}?play=${plays[11]?.seq}`,
    );
    await page.keyboard.press("Escape");
    await page.getByRole("slider", { name: "Play" }).fill(String(plays.length - 2));
    await button(page, "Autoplay").press("Enter");
    await says(page, ".replay", `Play ${plays.length} of`);
    await button(page, "Autoplay").waitFor();
  });

  test("a what-if starts from that play, against the computer, and links back", async () => {
    const play = log.filter(({ type }) => type === "PlayMade")[40]!;
    const page = await visitor(site, `/g/${gameId}?play=${play.seq}`, { phone: true });
    await button(page, "What if?").click();
    await shot(page, "what-if");
    await expectAccessible(page);
    await button(page, "Play it again").click();
    await page.waitForURL((url) => !url.pathname.includes(gameId));
    await page.locator(`a[href="/g/${gameId}?play=${play.seq}"]`).first().waitFor();
    const reply = await site.api.events(new URL(page.url()).pathname.slice(3));
    expect(reply.ok && reply.events[0]).toMatchObject({ origin: { gameId, seq: play.seq } });
  });

  test("a what-if's invitation shows the situation", async () => {
    const game = await ballpark(site);
    for (let walks = 0; walks < 3; walks++) await game.answer("home", WALK);
    const { seq } = game.seats.home.view.events.findLast(({ type }) => type === "PlayMade")!;
    await game.seats.visitor.resign();
    const fork = accepted(await site.api.fork(game.gameId, { seq, seat: "home", name: "Sparky" }));
    const page = await visitor(site, `/g/${fork.gameId}#invite=${fork.invite}`, { phone: true });
    const situation = "Top of the 1st, 0 out, first and second. Yankees 0, Reds 0. Babe Ruth is up against Gary Nolan.";
    await says(page, "hc-invitation", situation);
    await shot(page, "what-if-invitation");
    await expectAccessible(page);
  });

  test("each printed scoresheet has the date, the opponent, the pitchers and the key, on one page", async () => {
    const page = await visitor(site, `/g/${gameId}`);
    await button(page, "Scoresheet").click();
    await page.emulateMedia({ media: "print" });
    const sheets = await page.locator(".sheet-page").allInnerTexts();
    const { createdAt } = log[0] as EventOf<"GameCreated">;
    const day = new Date(createdAt!).toLocaleDateString("en", { dateStyle: "long" });
    for (const text of sheets)
      for (const words of [day, "Yankees", "Reds", "A filled diamond"]) expect(text).toContain(words);
    expect(sheets[0]).toMatch(/Pitchers faced.*Gary Nolan/s);
    const pdf = await page.pdf({ format: "Letter", margin: { top: "0.5in", bottom: "0.5in" } });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(sheets.length);
  });

  test("the scoreboard and the graph agree at a third out, live and in replay", async () => {
    const game = await ballpark(site);
    await game.playUntil(({ half }) => half === "bottom");
    const page = await game.open(null);
    const figures = async () => {
      const texts = await page.locator(".outlook b, .place > span").allTextContents();
      return texts.map((text) => /\d+%/.exec(text)?.[0]);
    };
    const [live] = await figures();
    expect(await figures()).toEqual([expect.stringMatching(/%/), live]);
    await game.answer("visitor", WALK);
    await says(page, ".last-play", "walked intentionally");
    await button(page, "Previous play").click();
    await says(page, ".turn", "1 play behind");
    expect(await figures()).toEqual([live, live]);
  });

  test("a mistake in the review can be tried again, from the seat of the manager who made it", async () => {
    const game = await ballpark(site);
    await game.answer("home", WALK);
    await game.seats.visitor.resign();
    const page = await game.open(null, { phone: true });
    await button(page, "Review").click();
    await says(page, "hc-review", "Intentional walk. Better:");
    await shot(page, "review-try");
    await page.getByRole("button", { name: "Try it" }).click();
    await button(page, "Play it again").click();
    await says(page, ".turn.mine", "Set your defence for Combs");
  });

  test("an observer's browser compares the finished log with what it saw live, through a reload", async () => {
    const { id, playTo } = await newGame();
    await playTo(60);
    const [honest, misled] = [await visitor(site, `/g/${id}`), await visitor(site, `/g/${id}`)];
    for (const page of [honest, misled]) await says(page, "hc-scorebook", "Left on base");
    await Promise.all([honest.goto(site.url), misled.goto(site.url)]);
    // As if it had been shown another commitment.
    await misled.evaluate(
      `localStorage["hotcorner.witnessed.v1"] = localStorage["hotcorner.witnessed.v1"].replace('"hash":"', '"hash":"0')`,
    );
    await playTo(Infinity);
    await Promise.all([honest.goto(`${site.url}/g/${id}`), misled.goto(`${site.url}/g/${id}`)]);
    await button(honest, "Fair deck").click();
    await says(honest, ".findings", "matches what this browser saw live");
    await says(misled, "hc-scorebook .notice.bad", "not the one that this browser saw during play");
  });

  test("a downloaded log opens in the page, and a bad one says what is wrong", async () => {
    const page = await visitor(site, `/g/${gameId}`);
    await button(page, "Download").click();
    const fetched = async (name: string) => {
      const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
      return readFileSync(await download.path());
    };
    const text = (await fetched("Game log")).toString();
    expect(text).toBe(writeLog(log));
    expect(Object.keys(unzipSync(await fetched("Statistics")))).toEqual([
      "batting.csv",
      "pitching.csv",
      "fielding.csv",
    ]);
    expect(Object.keys(unzipSync(await fetched("Retrosheet files")))).toContainEqual(
      expect.stringMatching(/^\d{4}CIN\.EVN$/),
    );

    await page.goto(`${site.url}/log`);
    await upload(page, text.slice(0, -40));
    await says(page, "[role=alert]", `game.jsonl, line ${log.length}: the file is truncated`);
    await shot(page, "log-refused");
    await upload(page, text);
    await says(page, "hc-scorebook .notice.good", "Fair deck");
    await button(page, "First pitch").click();
    await says(page, ".replay", "Start");
    await shot(page, "log-opened");
    await expectAccessible(page);
    await upload(page, text.replace('"name":"Sparky"', '"name":"<b>Spark</b>"'));
    await says(page, "hc-scorebook .notice.bad", "(ManagerSeated) was altered");
    await says(page, ".scoreboard", "<b>Spark</b>");
  });

  test("a verdict always belongs to the file that is named beside it", async () => {
    const page = await visitor(site, "/log", { phone: true });
    await page.setViewportSize(SMALL_PHONE);
    await shot(page, "log-empty");
    const path = join(scratch(), "mine.jsonl");
    const open = async (text: string) => {
      writeFileSync(path, text);
      await page.getByLabel("Game log").setInputFiles(path);
    };
    await open(writeLog(log));
    await says(page, "hc-scorebook .notice.good", "Fair deck");
    await says(page, ".file-name", "mine.jsonl");
    await shot(page, "log-named");
    expect(await page.getByLabel("Game log").inputValue(), "or the same file could not be chosen again").toBe("");

    await open(writeLog(log).replace("Sparky", "Spark"));
    await says(page, "hc-scorebook .notice.bad", "was altered");
    await open(writeLog(log));
    await says(page, "hc-scorebook .notice.good", "Fair deck");

    await upload(page, "Dear diary", "diary.txt");
    await says(page, "[role=alert]", "diary.txt, line 1");
    await says(page, ".file-name", "diary.txt");
    expect(await page.locator(".tabletop, hc-scorebook").count()).toBe(0);
  });

  test("a log that was saved as Windows-1252 is said to be so, not to have been altered", async () => {
    const page = await visitor(site, "/log");
    await upload(page, Buffer.from(writeLog(log).replace("Sparky", "O\x92Neill"), "latin1"));
    await says(page, "[role=alert]", "not UTF-8");
    expect(await page.locator("hc-scorebook").count()).toBe(0);
  });

  test("25 innings, batting around and four men in a slot fit a phone and a printed page", async () => {
    const long = game(["dh", "autoRunner"]).bat(`W WP E1 2B7 HR W G6 ${"HR ".repeat(11)}`);
    long.pinch().bat("W").pinch(1).pinch(1).bat("HR K");
    long.bat("HR ".repeat(long.state.score.visitor)).quiet(47);
    const page = await visitor(site, "/log", { phone: true });
    await upload(page, writeLog(long.log));
    await button(page, "Scoresheet").click();
    expect(await page.locator(".sheet thead th").allTextContents()).toContain("25");
    await page
      .locator(".sheet")
      .first()
      .getByRole("img", { name: /^BB, WP.*scored/ })
      .click();
    await says(page, ".replay", "Play 1 of");
    await button(page, "Latest play").click();
    await expectAccessible(page);
    await page.setViewportSize({ width: 720, height: 960 });
    await page.emulateMedia({ media: "print" });
    await shot(page, "scoresheet-printed");
    expect(await page.locator(".tabletop").isVisible(), "narrow paper is not a phone").toBe(false);
    expect(
      await page.evaluate("document.querySelector('.sheet table').getBoundingClientRect().right"),
    ).toBeLessThanOrEqual(720);
  });
});
