import { beforeAll, describe, expect, test } from "vitest";
import { expectAccessible, hasChromium, serveSite, shot, visitor, type Site } from "../support/browser";
import {
  heading,
  hostGame,
  idOnArrival,
  keyOf,
  loseReply,
  managerOf,
  MARKUP,
  myGames,
  PATIENTLY,
  playOut,
  press,
  storedSeats,
} from "./lobby-steps";

describe.runIf(hasChromium)("the lobby", () => {
  let site: Site;
  beforeAll(async () => {
    site = await serveSite();
  });

  test("by keyboard alone, a manager finds two clubs and sits down against the computer", async () => {
    const page = await visitor(site);
    const withheld = "[crypto.subtle, crypto.randomUUID, navigator.clipboard].filter(Boolean).length";
    expect(await page.evaluate(withheld)).toBe(0);
    const tabTo = async (name: RegExp) => {
      const wanted = page.getByRole("button", { name }).and(page.locator(":focus"));
      for (let presses = 0; (await wanted.count()) === 0; presses++) {
        expect(presses, `Tab never reaches ${name}`).toBeLessThan(30);
        await page.keyboard.press("Tab");
      }
      await page.keyboard.press("Enter");
    };
    const pick = async (whose: string, search: string, found: string) => {
      await tabTo(new RegExp(`^${whose}`));
      await page.locator("[type=search]:focus").waitFor();
      await page.keyboard.type(search);
      await page.keyboard.press("Enter");
      await page.getByRole("button", { name: `${whose} ${found}` }).waitFor();
    };
    await pick("Your club", "cincinnati 1975", "1975 Cincinnati Reds");
    await pick("Their club", "1927 yankees", "1927 New York Yankees");
    await tabTo(/^Play the computer/);

    expect(await site.api.game(await idOnArrival(page, "g"))).toMatchObject({
      clubs: { home: { id: "1975-CIN" }, visitor: { id: "1927-NYA" } },
      managers: { home: { computer: false }, visitor: { computer: true } },
      switches: { bf: true, reduction: false },
    });
  });

  test("switches that conflict are explained, and the game is made once they are mended", async () => {
    const page = await visitor(site, "/", { phone: true, dark: true });
    await press(page, "Rules and options");
    await page.getByRole("checkbox", { name: /^Batters faced/ }).uncheck();
    expect(await page.getByRole("alert").innerText()).toMatch(/Early Hook.* needs Batters faced/);
    await shot(page, "lobby-conflict-phone");
    await expectAccessible(page);
    await page.getByRole("checkbox", { name: /^Sealed declarations/ }).check();
    await press(page, "Close");
    await press(page, "Invite a friend");
    await page.locator("[role=alert]:focus").waitFor();

    await page.getByLabel("Basic", { exact: true }).check();
    await press(page, "Rules and options");
    await page.getByRole("checkbox", { name: /^Show the odds/ }).uncheck();
    await page.getByRole("checkbox", { name: /^Public/ }).uncheck();
    await page.getByLabel("Decision clock").selectOption("60");
    await page.getByRole("checkbox", { name: /^Public/ }).press("Enter");
    await page.getByLabel("Visitor").check();
    await press(page, "Invite a friend");
    expect(await site.api.game(await idOnArrival(page, "g"))).toMatchObject({
      managers: { home: null },
      switches: { reduction: true, sealed: true, bf: false, infield: false },
      options: { opponent: "friend", odds: false, listed: false, clockSeconds: 60 },
    });
  });

  test("an invitee sees the clubs and rules before sitting down, and a later one is told why he cannot", async () => {
    const host = await visitor(site);
    await host.getByLabel("Your name").fill(MARKUP);
    await press(host, "Rules and options");
    await host.getByRole("checkbox", { name: /^Left and right/ }).check();
    await press(host, "Done");
    await press(host, "Invite a friend");
    const gameId = await idOnArrival(host, "g");
    const invite = await host.getByRole("textbox", { name: "Invite link" }).inputValue();
    await host.getByRole("button", { name: /^Copy\s*Invite link/ }).click();
    await host.getByText("Copied.").waitFor();

    const guest = await visitor(site, invite, { phone: true });
    const rival = await visitor(site, invite);
    await heading(guest, `${MARKUP} invites you to a game`);
    await heading(guest, "Advanced rules + Left and right");
    await expectAccessible(guest);
    await press(guest, "1927 New York Yankees");
    await guest.getByRole("group", { name: "Babe Ruth, batter's card" }).waitFor();
    await shot(rival, "invitation");
    expect(await site.api.game(gameId)).toMatchObject({ status: "open" });

    await guest.getByLabel("Your name").fill("Sparky");
    await press(guest, "Take my seat");
    await guest.waitForURL((url) => url.hash === "");
    expect(await site.api.game(gameId)).toMatchObject({ status: "live", managers: { visitor: { name: "Sparky" } } });

    await press(rival, "Take my seat");
    await heading(rival, "This seat is taken");
    await rival.reload();
    expect(await rival.getByRole("alert").innerText()).toContain("An invite works once");
    await press(rival, "Watch the game");
    await rival.locator("hc-game-page").waitFor();
    expect((await managerOf(site, rival)).games).toEqual([]);

    // The manager who used the invite is not turned away by it.
    await guest.goto(site.url);
    await guest.goto(invite);
    await guest.locator("hc-game-page").waitFor();
  });

  test("one browser can take both seats, and each tab keeps its own through a reload", async () => {
    const first = await visitor(site);
    await press(first, "Invite a friend");
    const second = await first.context().newPage();
    await second.goto(await first.getByRole("textbox", { name: "Invite link" }).inputValue());
    await second.getByText("This is your own invite").waitFor();
    await press(second, "Take my seat");
    await second.locator("hc-lineup-editor").waitFor();
    await Promise.all([first.reload(), second.reload()]);
    expect(await first.locator("hc-lineup-editor").textContent()).toContain("Ruth");
    expect(await second.locator("hc-lineup-editor").textContent()).toContain("Morgan");
    await press(second, "Change sides");
    await second.locator("hc-lineup-editor", { hasText: "Ruth" }).waitFor();
  });

  test("a page opened at the server's own loopback address hands out links to its network address", async () => {
    const page = await visitor({ url: site.direct }, "/series");
    await press(page, "Invite a friend");
    const id = await idOnArrival(page, "s");
    await page.getByText("works only on this computer").first().waitFor();
    // A test's server is on no network, so it is given one.
    await page.route("**/api/address", (route) => route.fulfill({ json: { url: site.url } }));
    await page.reload();
    const link = page.getByRole("textbox", { name: "Invite link" });
    await expect.poll(() => link.inputValue(), PATIENTLY).toContain(`${site.url}/s/${id}#invite=`);
  });

  test.each(["pressed again", "opened again"])(
    "a seat whose reply is lost is his when the invite is %s",
    async (how) => {
      const { gameId, invite } = await hostGame(site, { listed: false });
      const guest = await visitor(site, `/g/${gameId}#invite=${invite}`);
      await loseReply(site, guest, `/api/games/${gameId}/seats`);
      await press(guest, "Take my seat");
      expect(await guest.getByRole("alert").innerText()).toContain("cannot be reached");
      await (how === "pressed again" ? press(guest, "Take my seat") : guest.reload());
      await guest.locator("hc-lineup-editor").waitFor();
      expect((await managerOf(site, guest)).games).toMatchObject([{ gameId, seat: "visitor" }]);
    },
  );

  test("a challenge is taken from the lobby and then shows as live, and an unlisted game never shows", async () => {
    await hostGame(site, { name: "Hermit", opponent: "computer", listed: false });
    const host = await visitor(site);
    await host.getByLabel("Your name").fill("Casey");
    await press(host, "Post an open challenge");
    await idOnArrival(host, "g");

    const taker = await visitor(site);
    await taker.getByRole("region", { name: "Open challenges" }).getByRole("link", { name: /Casey/ }).click();
    await heading(taker, "Casey is looking for a game");
    await taker.getByLabel("Your name").fill(MARKUP);
    await press(taker, "Take my seat");
    await taker.locator("hc-game-page").waitFor();

    await taker.getByRole("link", { name: "Play", exact: true }).click();
    const live = taker.getByRole("region", { name: "Live now" }).getByRole("link", { name: /Casey/ });
    expect(await live.innerText()).toContain(MARKUP);
    const text = await taker.locator("hc-public-games").innerText();
    expect(text).not.toContain("Hermit");
    expect(text.match(/Casey/g)).toHaveLength(1);
    await taker.getByRole("region", { name: "My games" }).waitFor();
    await shot(taker, "lobby");
    await expectAccessible(taker);
  });

  test("my games say when it is my turn, and follow the game without asking again", async () => {
    const page = await visitor(site, "/", { phone: true });
    await press(page, "Play the computer");
    const gameId = await idOnArrival(page, "g");
    await page.goBack();
    await myGames(page).getByText("Your turn").waitFor();
    await expect.poll(() => page.title(), PATIENTLY).toContain("(1) Your turn");
    expect(await myGames(page).getAttribute("href")).toBe(`/g/${gameId}`);
    await shot(page, "lobby-phone");
    await expectAccessible(page);

    await page.waitForLoadState("networkidle");
    const asked: string[] = [];
    page.on("request", (request) => request.resourceType() === "fetch" && asked.push(request.url()));
    await playOut(site, gameId, (await keyOf(page))!);
    await myGames(page)
      .getByText(/^(Won|Lost)$/)
      .waitFor();
    await page.getByText(/^Won \d, lost \d \((1-0|0-1) against the computer\)$/).waitFor();
    await page.getByRole("region", { name: "Just finished" }).locator(`[href="/g/${gameId}"]`).waitFor();
    expect(asked).toEqual([]);
  });

  test("a seat link makes the seat this browser's manager's, and one that is cut short is explained", async () => {
    const { gameId, token } = await hostGame(site, { listed: false });
    const link = `${site.url}/g/${gameId}#seat=${token}`;
    const page = await visitor(site, link.slice(0, -3));
    await page.getByText("That link holds no seat in this game").waitFor();
    expect(await keyOf(page)).toBeUndefined();
    await page.goto(link);
    await page.getByRole("textbox", { name: "Invite link" }).waitFor();
    expect((await managerOf(site, page)).games).toMatchObject([{ gameId, seat: "home" }]);
    expect(await storedSeats(page)).toEqual([]);
  });

  test("a browser that stores nothing is given a link back to its games", async () => {
    const page = await visitor(site, "/", { noStorage: true });
    await press(page, "Play the computer");
    const gameId = await idOnArrival(page, "g");
    await page.goto(await page.getByRole("textbox", { name: "Your key link" }).inputValue());
    await press(page, "Yes, that is me");
    await page.locator(`hc-my-games [href="/g/${gameId}"]`).click();
    await page.locator("hc-lineup-editor").waitFor();
  });

  test("an address that leads nowhere says so", async () => {
    const page = await visitor(site, "/bleachers", { phone: true });
    await heading(page, "Foul ball");
    await expectAccessible(page);
    for (const [path, title] of [
      ["/g/nothing", "No such game"],
      ["/s/nothing", "No such series"],
      ["/clubs/1850-XYZ", "No such club"],
    ] as const) {
      await page.goto(site.url + path);
      await heading(page, title);
    }
  });

  test("while the server is down each page says so, and carries on by itself when it is back", async () => {
    const own = await serveSite();
    const [lobby, reader] = [await visitor(own), await visitor(own, "/series")];
    await lobby.getByRole("button", { name: /Your club 1927/ }).waitFor();
    await heading(reader, "Start a series");
    await own.kill();
    await lobby.getByRole("status").getByText("cannot be reached").waitFor();
    await press(lobby, "Play the computer");
    expect(await lobby.getByRole("alert").innerText()).toContain("cannot be reached");
    await reader.getByRole("link", { name: "Rules", exact: true }).click();
    await heading(reader, "Rain delay");
    await shot(reader, "rain-delay");

    await own.start();
    await hostGame(own, { name: "Groundskeeper", opponent: "anyone" });
    await lobby.getByRole("link", { name: /Groundskeeper/ }).waitFor();
    await reader.getByRole("navigation", { name: "Contents" }).waitFor();
    await press(lobby, "Play the computer");
    expect(await own.api.game(await idOnArrival(lobby, "g"))).toMatchObject({ status: "live" });
  });
});
