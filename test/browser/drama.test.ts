import type { Page } from "playwright-core";
import { beforeAll, describe, expect, test } from "vitest";
import { expectAccessible, hasChromium, serveSite, shot, visitor, type Site } from "../support/browser";
import { ballpark, sees, SMALL_PHONE, WALK } from "./ballpark";
import { hostGame, PATIENTLY, playOut, press } from "./lobby-steps";

/** What is on the clipboard, found as a user would find it: by pasting. */
async function pasted(page: Page) {
  await page.evaluate(`document.body.appendChild(document.createElement("textarea")).focus()`);
  await page.keyboard.press("Control+V");
  return page.evaluate<string>(`(({ value }) => (document.activeElement.remove(), value))(document.activeElement)`);
}

describe.runIf(hasChromium)("a game worth telling", () => {
  let site: Site;
  beforeAll(async () => void (site = await serveSite()));

  test("the play list leads with the call, and the working is one tap off", async () => {
    const game = await ballpark(site);
    await game.answer("home", WALK);
    await game.playUntil(({ inning }) => inning === 3);
    const page = await game.open(null);
    const routine = [/no error/, /has \d+ points? against/, /PB \d+ (in|out)side/];
    const folded = await page.locator(".plays").innerText();
    for (const words of routine) expect(folded).not.toMatch(words);
    await shot(page, "plays-folded", { whole: false });
    await press(page, "Show the working");
    for (const words of routine) await sees(page, ".plays", words);
  });

  test("runners run the bases, except under reduced motion, and there is no sound until it is chosen", async () => {
    const game = await ballpark(site);
    const page = await game.open("home", { motion: true });
    await page.evaluate(`{
      const { start } = AudioBufferSourceNode.prototype;
      window.sounds = 0;
      AudioBufferSourceNode.prototype.start = function (at) { sounds++; start.call(this, at); };
    }`);
    const walk = async (batter: string) => {
      for (const key of ["w", "Space"]) await page.keyboard.press(key);
      await sees(page, ".last-play", `${batter} is walked`);
    };
    await walk("Combs");
    // Started again and held still, so that it can be looked at however slow the machine.
    const halfWay = `(async () => {
      if (!document.querySelector(".running")) document.querySelector(".flip").click();
      await document.querySelector("hc-felt").updateComplete;
      const runner = document.querySelector(".running");
      runner.style.animationPlayState = "paused";
      runner.style.animationName = "none";
      getComputedStyle(runner).transform;
      runner.style.animationName = "";
      runner.getAnimations()[0].currentTime = 150;
      return getComputedStyle(runner).transform;
    })()`;
    expect(await page.evaluate(halfWay), "between the plate and first").toBe("matrix(1, 0, 0, 1, 241, 249)");
    await walk("Koenig");
    expect(await page.evaluate("sounds")).toBe(0);

    await page.emulateMedia({ reducedMotion: "reduce" });
    await press(page, "Sound");
    await expect.poll(() => page.evaluate("sounds"), PATIENTLY).toBe(1);
    await walk("Ruth");
    expect(await page.evaluate("document.getAnimations().length")).toBe(0);
    expect(await page.evaluate("sounds")).toBe(2);
  });

  test("a finished game has a recap, and it and the box score copy with one tap", async () => {
    const { gameId, token } = await hostGame(site, { opponent: "computer" });
    await playOut(site, gameId, token);
    const page = await visitor(site, `/g/${gameId}`);
    await sees(page, "hc-recap", /The turning point.*The star was/s);
    await shot(page, "recap-desktop", { whole: false });
    await page.setViewportSize(SMALL_PHONE);
    await shot(page, "final-phone", { whole: false });
    await press(page, "Read the recap");
    await press(page, "Copy recap");
    await sees(page, "hc-recap [role=status]", "Copied.");
    await shot(page, "recap-phone", { whole: false });
    await expectAccessible(page);
    const [story, headline] = [await pasted(page), await page.locator("hc-recap h2").innerText()];
    expect(story.split("\n\n")).toEqual([
      `**${headline}**`,
      ...(await page.locator("hc-recap article p").allInnerTexts()),
      page.url(),
    ]);
    await press(page, "Copy box score");
    expect(await pasted(page)).toMatch(/^```\nFinal +1 +2 .*\n1927 New York Yankees\nBatting .*```$/s);
  });
});
