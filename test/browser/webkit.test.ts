import { GameClient } from "@hotcorner/protocol";
import { fold } from "@hotcorner/rules";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { serveSite } from "../support/browser";
import { hasWebKit, openWebKit } from "../support/webkit";
import { ASK_ALWAYS } from "./ballpark";
import { accepted, hostGame } from "./lobby-steps";

const TURNS = Number(process.env.HOTCORNER_TURNS ?? 8);

test.runIf(hasWebKit)("a game is played to its recap in WebKit", { timeout: 300_000 }, async () => {
  const [site, page] = await Promise.all([serveSite(), openWebKit()]);
  const { gameId, token } = await hostGame(site, { opponent: "computer" });
  const seat = new GameClient({ url: site.direct, gameId, token, orders: ASK_ALWAYS });
  onTestFinished(() => seat.close());
  await seat.until((view) => view.prompt);
  await page.goto(`${site.direct}/g/${gameId}#seat=${token}`);
  await page.until(`document.activeElement.matches(".editor .primary")`);
  await page.evaluate(`addEventListener("error", ({ message }) => (window.fault = message))`);
  await page.press(" ");

  const prompt = `document.querySelector("hc-choices")?.dataset.prompt`;
  await page.until(prompt);
  const colours = `(({ color, backgroundColor }) => [color, backgroundColor])(getComputedStyle(document.querySelector(".go")))`;
  await expect
    .poll(() => page.evaluate(colours), { timeout: 45_000 })
    .toEqual(["rgb(255, 255, 255)", "rgb(181, 54, 28)"]);
  const over = `!!document.querySelector(".game-over")`;
  for (let turn = 0; turn < TURNS; turn++) {
    const asked = await page.until(`${over} || ${prompt}`);
    if (asked === true) break;
    if (turn === 7 && process.env.HOTCORNER_SHOTS)
      writeFileSync(join(process.env.HOTCORNER_SHOTS, "webkit.png"), await page.screenshot());
    await page.press(" ");
    await page.until(`${prompt} !== "${asked}"`);
  }

  // Standing orders play the rest.
  await seat.setOrders({ ...ASK_ALWAYS, stop: "never" });
  await page.until(`document.querySelector("hc-recap article")?.textContent.includes("The star was")`);
  const { score } = fold(accepted(await site.api.events(gameId)).events);
  const shown = await page.evaluate(
    `[...document.querySelectorAll(".line-score .runs")].map((cell) => cell.textContent)`,
  );
  expect(shown).toEqual([`${score.visitor}`, `${score.home}`]);
  expect(await page.evaluate("window.fault")).toBeNull();
});
