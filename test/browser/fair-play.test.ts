import { Api, DEFAULT_ORDERS } from "@hotcorner/protocol";
import type { Page } from "playwright-core";
import { beforeAll, describe, expect, test } from "vitest";
import { expectAccessible, hasChromium, serveSite, shot } from "../support/browser";
import { ballpark, choice, pick, sees, WALK } from "./ballpark";
import { accepted, keyOf, loseReply } from "./lobby-steps";

/** The page must learn of it from the browser, and not from a missed ping, which takes 20 seconds at the least. */
async function goOffline(page: Page) {
  await page.context().setOffline(true);
  await page.getByRole("alert").filter({ hasText: "Reconnecting" }).waitFor({ timeout: 15_000 });
}

describe.runIf(hasChromium)("no decision is taken from a manager", () => {
  let site: Awaited<ReturnType<typeof serveSite>>;
  beforeAll(async () => void (site = await serveSite()));

  test("a choice confirmed offline is locked, and is the one that is played", async () => {
    const game = await ballpark(site);
    const page = await game.open("home", { phone: true });
    await goOffline(page);
    await choice(page, "Walk him").click();
    await page.locator(".go").click();
    await sees(page, ".lock", "Locked in: Intentional walk. Waiting for the connection.");

    await choice(page, "Infield In").click({ force: true });
    await page.keyboard.press("Escape");
    await page.keyboard.press("Space");
    expect(await page.locator(".options [aria-pressed=true]").allInnerTexts()).toEqual([
      expect.stringContaining("Walk him"),
    ]);
    await sees(page, ".go", "Intentional walk");
    await shot(page, "locked-phone");
    await expectAccessible(page);

    await page.context().setOffline(false);
    expect(await game.logged("PlayMade")).toMatchObject({ result: "IW" });
    await page.locator(".lock").waitFor({ state: "detached" });
    expect(game.state().defense).toBeNull();
  });

  test("a lineup card handed in offline cannot be changed", async () => {
    const game = await ballpark(site, {}, { lineups: false });
    const page = await game.open("home");
    await goOffline(page);
    await page.getByRole("button", { name: "Hand in the lineup" }).click();
    await sees(page, ".editor-foot", "Handed in. Waiting for the connection.");
    expect(await page.getByLabel("Starting pitcher").isDisabled()).toBe(true);
    await shot(page, "lineup-locked");
    await page.context().setOffline(false);
    expect(await game.logged("LineupSet")).toMatchObject({ side: "home" });
  });

  test("two orders given offline both count, and a hold shows at once", async () => {
    const game = await ballpark(site);
    const page = await game.open("visitor");
    await goOffline(page);
    await page.getByRole("button", { name: "Orders" }).click();
    await page.getByRole("radio", { name: "Never" }).check();
    await pick(page, /^Send runners/, /75%/);
    await page.keyboard.press("Escape");
    await page.getByRole("button", { name: "Hold the next play" }).click();
    await sees(page, ".hold", "Holding");
    await sees(page, "[role=alert]", "Still to be sent: your orders and your hold.");
    await page.context().setOffline(false);
    const { table } = await game.seats.visitor.until(({ hold }) => hold);
    expect(table?.orders).toMatchObject({ stop: "never", sendAbove: 0.75 });
  });

  test("a manager sees what he sealed, and is told when a substitution voids it, through a reload", async () => {
    const game = await ballpark(site, { rules: { switches: { sealed: true } } });
    await game.answer("home", WALK);
    await game.answer("visitor");
    const page = await game.open("visitor", { phone: true });
    await choice(page, "Sacrifice").click();
    await page.locator(".go").click();
    await sees(page, ".declared", /You sealed: Sacrifice/);
    await page.reload();
    await sees(page, ".declared", /You sealed: Sacrifice/);

    await game.answer("home", { type: "relieve", pitcher: "carrocl02" });
    const told = /Clay Carroll comes in to pitch.*Your sealed choice \(Sacrifice.*\) is void/s;
    await sees(page, ".voided", told);
    await page.reload();
    await sees(page, ".voided", told);
    await sees(page, ".go", "Sacrifice");
    await shot(page, "voided-phone");
    await expectAccessible(page);

    const before = game.state().seq;
    await page.locator(".go").click();
    await page.locator(".voided").waitFor({ state: "detached" });
    await game.answer("home");
    const revealed = await game.logged("DeclarationsRevealed", before);
    expect(revealed).toMatchObject({ offense: { declaration: { tactic: "sacrifice" } } });
  });

  test("Hold after the third out lets him change pitchers before the leadoff man bats", async () => {
    const game = await ballpark(site);
    await game.playUntil(({ half }) => half === "bottom");
    // Late and close, or with a tiring pitcher, he would be asked anyway.
    await game.seats.home.setOrders({ ...DEFAULT_ORDERS, stop: "never", pauseMs: 0 });
    const page = await game.open("home");
    while (game.state().inning === 1)
      await game.answer("visitor").then(() => game.seats.visitor.until((view) => view.prompt));
    await sees(page, ".turn", "Waiting for Huggins to bat");
    await page.getByRole("button", { name: "Hold the next play" }).click();
    await sees(page, ".turn.mine", "Set your defence");
    await choice(page, "Bullpen").click();
    await page.getByRole("button", { name: "Bring in" }).click();
    await game.logged("LineupChanged");
    expect(game.state()).toMatchObject({ inning: 2, half: "top", underWay: false });
  });

  test.each([true, false])("Hold can be pressed before the third out (phone: %s)", async (phone) => {
    const game = await ballpark(site);
    await game.playUntil(({ half, outs, phase }) => half === "bottom" && outs > 0 && phase === "offense");
    await game.seats.home.setOrders(DEFAULT_ORDERS);
    const page = await game.open("home", { phone });
    await page.getByRole("button", { name: "Hold at third out" }).click();
    await page.getByRole("button", { name: "Hold at third out", pressed: true }).waitFor();
    await shot(page, `hold-at-bat-${phone ? "phone" : "desktop"}`);
    expect((await game.seats.home.until(({ hold }) => hold)).hold).toBe(true);
  });

  test("a what-if waits for him to decide its first play, and does not list an unlisted game", async () => {
    const game = await ballpark(site, { listed: false });
    await game.answer("home", WALK);
    await game.seats.visitor.resign();
    const page = await game.open("home");
    await page.getByRole("button", { name: "What if?" }).click();
    await page.getByRole("button", { name: "Play it again" }).click();
    await page.waitForURL((url) => !url.pathname.includes(game.gameId));
    // The default orders would not stop for the first batter of a game.
    await sees(page, ".turn.mine", "Set your defence");
    const lobby = JSON.stringify(await site.api.lobby());
    expect(lobby).not.toContain(game.gameId);
    expect(lobby).not.toContain(new URL(page.url()).pathname.slice(3));
  });

  test("a what-if and a rematch whose replies are lost can be asked for again, and make one game each", async () => {
    const game = await ballpark(site);
    await game.answer("home", WALK);
    await game.seats.visitor.resign();
    const page = await game.open("home");
    async function retried(path: string, name: string) {
      await loseReply(site, page, `/api/games/${game.gameId}/${path}`);
      await page.getByRole("button", { name }).click();
      await sees(page, "[role=alert]:visible", "cannot be reached");
      await page.getByRole("button", { name }).click();
      await page.waitForURL((url) => !url.pathname.includes(game.gameId));
      await page.locator(".tabletop .own").waitFor();
    }
    await page.getByRole("button", { name: "What if?" }).click();
    await retried("forks", "Play it again");
    await page.goBack();
    await retried("rematch", "Rematch");
    const { games } = accepted(await new Api(site.direct, await keyOf(page)).me());
    expect(
      games.map(({ origin, rematchOf }) => (origin ? "what-if" : rematchOf ? "rematch" : "original")).sort(),
    ).toEqual(["original", "rematch", "what-if"]);
  });
});
