import { battingSide, type EventOf } from "@hotcorner/rules";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { serveInStillTime } from "../live/still-time";
import { hasChromium, serveSite, shot, type Site } from "../support/browser";
import { DIST } from "../support/hotcorner";
import { ballpark, choice, pick, sees } from "./ballpark";

describe.runIf(hasChromium)("the keyboard and the mouse together", () => {
  let site: Site;
  beforeAll(async () => void (site = await serveSite()));

  test("Enter confirms a pick made with the mouse, and Space plays on after a dialog", async () => {
    const game = await ballpark(site);
    const page = await game.open("home");
    await choice(page, "Walk him").click();
    await page.keyboard.press("Enter");
    expect(await game.logged("PlayMade")).toMatchObject({ result: "IW" });

    await sees(page, ".turn.mine", "Koenig");
    const played = game.state().seq;
    await choice(page, "Bullpen").click();
    await page.getByRole("dialog").waitFor();
    for (const key of ["Tab", "Escape"]) await page.keyboard.press(key);
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await page.keyboard.press("Space");
    await game.logged("DefenseDeclared", played);
    expect(await page.getByRole("dialog").count()).toBe(0);
  });

  test("a lineup takes one key to hand in, and its edits outlast a reload", async () => {
    const game = await ballpark(site, {}, { lineups: false });
    const [huggins, anderson] = await Promise.all([game.open("visitor"), game.open("home")]);
    await huggins.getByRole("button", { name: "Hand in the lineup" }).waitFor();
    await huggins.keyboard.press("Enter");
    expect(await game.logged("LineupSet")).toMatchObject({ side: "visitor" });

    const handed = game.seats.home.view.events.length;
    await pick(anderson, /^Batter 1/, "Johnny Bench");
    await anderson.reload();
    await anderson.getByRole("combobox", { name: "Batter 2", exact: true }).press("Control+Enter");
    const { lineup } = (await game.logged("LineupSet", handed)) as EventOf<"LineupSet">;
    expect(lineup.order[0]?.player).toBe("benchjo01");
  });

  test("a lineup that cannot be handed in does not light up under the mouse", async () => {
    const page = await (await ballpark(site, {}, { lineups: false })).open("home");
    await page.getByText(/^Roster: /).click();
    const handIn = page.getByRole("button", { name: "Hand in the lineup" });
    await page.locator(".dressing input:not(:checked)").first().check();
    await handIn.hover({ force: true });
    expect(await handIn.getAttribute("aria-disabled")).toBe("true");
    await shot(page, "lineup-refused");
    const background = "getComputedStyle(document.querySelector('.editor .primary')).background";
    expect(await page.evaluate(background)).toMatch(/^rgba\(0, 0, 0, 0\) none/);
  });

  test("picking Send or Hold leaves the ball in play on the field", async () => {
    const server = await serveInStillTime({ web: join(DIST, "web") });
    const game = await ballpark({ url: server.url, direct: server.url });
    await game.playUntil(({ phase }) => phase === "run");
    const page = await game.open(battingSide(game.state()));
    for (const name of ["Send", "Hold"]) {
      await choice(page, name).click();
      await sees(page, ".go", name);
      expect(await page.locator(".field-drawing :is(.ball, circle.chance)").count()).toBe(2);
    }
    await shot(page, "ball-in-play");
  });
});
