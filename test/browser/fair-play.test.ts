import { beforeAll, describe, expect, test } from "vitest";
import { expectAccessible, hasChromium, serveSite, shot } from "../support/browser";
import { ballpark, choice, pick, sees } from "./ballpark";

describe.runIf(hasChromium)("no decision is taken from a manager", () => {
  let site: Awaited<ReturnType<typeof serveSite>>;
  beforeAll(async () => void (site = await serveSite()));

  test("a choice confirmed offline is locked, and is the one that is played", async () => {
    const game = await ballpark(site);
    const page = await game.open("home", { phone: true });
    await page.context().setOffline(true);
    await sees(page, "[role=alert]", "Reconnecting");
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
    await page.context().setOffline(true);
    await sees(page, "[role=alert]", "Reconnecting");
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
    await page.context().setOffline(true);
    await sees(page, "[role=alert]", "Reconnecting");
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
});
