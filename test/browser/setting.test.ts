import { BATTER_RESULTS, batterUp, countsOn, FIELD_POSITIONS, type Fielder, gloveOf, rangeOf } from "@hotcorner/rules";
import { beforeAll, describe, expect, test } from "vitest";
import { expectAccessible, hasChromium, serveSite, shot } from "../support/browser";
import { ballpark, sees } from "./ballpark";
import { accepted } from "./lobby-steps";

describe.runIf(hasChromium)("a game's season, park and fielders", () => {
  let site: Awaited<ReturnType<typeof serveSite>>;
  beforeAll(async () => void (site = await serveSite()));

  test.each([
    ["desktop", {}],
    ["phone", { phone: true }],
  ])("a %s names them, marks what they change on a card, and shows the printed one", async (name, device) => {
    const game = await ballpark(site);
    const state = game.state();
    const page = await game.open("home", device);
    await page.getByRole("button", { name: "Got it" }).click();
    await sees(page, ".line-score caption", "Set in 1975 · Riverfront Stadium");
    const ranges = FIELD_POSITIONS.map((_, index) => `R${rangeOf(gloveOf(state, (index + 1) as Fielder))}`);
    expect(await page.locator(".fielder .range").allTextContents()).toEqual(ranges);

    const isUp = ({ id }: { id: string }) => id === batterUp(state);
    const dealt = state.fixture.clubs.visitor.batters.find(isUp)!.card;
    const printed = accepted(await site.api.club("1927-NYA")).club.batters.find(isUp)!.card;
    expect(dealt, "a 1927 card in 1975").not.toEqual(printed);
    const before = countsOn(printed, BATTER_RESULTS);
    const labels = countsOn(dealt, BATTER_RESULTS).map((count, at) => {
      const gain = count - before[at]!;
      return BATTER_RESULTS[at] + (gain ? `${gain > 0 ? "+" : "−"}${Math.abs(gain)}` : "");
    });
    const column = async (cell: string, place = ".plate") =>
      (await page.locator(`${place} .card-ranges ${cell}`).allTextContents()).map((text) => text.trim());
    expect(await column("dt")).toEqual(labels);
    expect(await column("dd")).toEqual(BATTER_RESULTS.map((result) => dealt[result] ?? "–"));
    await shot(page, `setting-${name}`);
    await expectAccessible(page);

    // A phone's table has room only for the ranges, and a tap opens the rest of the card.
    if (name === "phone") await page.getByRole("button", { name: "The batter's whole card" }).click();
    const place = name === "phone" ? "dialog" : ".plate";
    await page.locator(place).getByRole("button", { name: "See printed card" }).click();
    await sees(page, `${place} .card`, "As printed");
    expect(await column("dt", place)).toEqual(BATTER_RESULTS);
    expect(await column("dd", place)).toEqual(BATTER_RESULTS.map((result) => printed[result] ?? "–"));
  });

  test("with those rules off, nothing is named, marked or ranged", async () => {
    const game = await ballpark(site, { rules: { switches: { era: false, parks: false, range: false } } });
    const page = await game.open(null);
    await page.locator(".plate .card").waitFor();
    expect(await page.locator(".line-score caption, .card-turn, .card-ranges mark").count()).toBe(0);
    expect(await page.locator("hc-felt").textContent()).not.toMatch(/\bR[1-5]\b/);
  });

  test("the lineup card gives each fielder's range", async () => {
    const game = await ballpark(site, {}, { lineups: false });
    const page = await game.open("home", { phone: true });
    const { fielding } = game.state().fixture.clubs.home.batters.find(({ id }) => id === "conceda01")!;
    await sees(page, ".batting-order", `E${fielding.SS?.e} R${fielding.SS?.range}`);
    await shot(page, "lineup-range");
    await expectAccessible(page);
  });
});
