import { DEFAULT_ORDERS } from "@hotcorner/protocol";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { beforeAll, describe, expect, test } from "vitest";
import { serveInStillTime } from "../live/still-time";
import { expectAccessible, hasChromium, serveSite, shot, type Site } from "../support/browser";
import { DIST } from "../support/hotcorner";
import { ballpark, choice, sees, SMALL_PHONE, WALK } from "./ballpark";

const TOGETHER = [
  "tr:last-child > .runs",
  ".situation",
  ".mound .card-ranges",
  ".plate .card-ranges",
  ".last-play strong",
  ".action-card",
  ".working",
  ".explanation",
  ".go",
];

/** Those of these parts that are off the screen, covered, or cut short. */
function outOfView(page: Page, parts: string[]) {
  return page.evaluate(`${JSON.stringify(parts)}.filter((part) => {
    const element = document.querySelector(part);
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const owner = element.closest(".corner") ?? element;
    const shows = (y) => owner.contains(document.elementFromPoint((left + right) / 2, y));
    const cut = element.scrollHeight > element.clientHeight + 2 || element.scrollWidth > element.clientWidth + 2;
    return left < 0 || right > innerWidth || cut || !shows(top + 3) || !shows(bottom - 3);
  })`);
}

const SMALL_PRINT = `[...document.querySelectorAll(".tabletop :not(svg *, sup, .in-full, .in-full *, .spoken)")]
  .filter((element) => element.checkVisibility() && [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim()))
  .filter((element) => { const size = parseFloat(getComputedStyle(element).fontSize); return size > 0 && size < 11; })
  .map((element) => element.textContent)`;

describe.runIf(hasChromium)("the table on every screen", () => {
  let site: Site;
  beforeAll(async () => void (site = await serveSite()));

  test("a newcomer has both cards, the play, the pitcher's range, the odds and the button in view", async () => {
    const server = await serveInStillTime({ web: join(DIST, "web") });
    const game = await ballpark({ url: server.url, direct: server.url });
    await game.playUntil(({ outs, phase }) => outs === 1 && phase === "defense");
    while (!game.state().bases[2]) await game.answer("home", WALK);
    // These orders add Hold to the batting manager's choices, which are then at their most.
    await game.seats.visitor.setOrders(DEFAULT_ORDERS);
    const [fielding, batting] = ["home", "visitor"] as const;
    for (const side of [fielding, batting]) {
      const page = await game.open(side, { phone: true });
      await sees(page, ".explanation", "You win");
      await page.locator(".tip").waitFor();
      for (const [width, height] of [
        [360, 640],
        [390, 720],
        [844, 340],
        [1366, 650],
        [320, 568],
      ] as const) {
        await page.setViewportSize({ width, height });
        await shot(page, `${side === batting ? "bat" : "field"}-${width}`, { whole: false });
        expect.soft(await outOfView(page, width === 320 ? [".go"] : TOGETHER), `${width} wide`).toEqual([]);
        expect.soft(await page.evaluate(SMALL_PRINT), `under 11 px at ${width} wide`).toEqual([]);
        expect
          .soft(await page.evaluate("document.documentElement.scrollWidth"), "nothing scrolls sideways")
          .toBe(width);
      }
      await page.setViewportSize(SMALL_PHONE);
      const tops = `new Set([...document.querySelectorAll(".option")].map((option) => option.offsetTop)).size`;
      expect(await page.evaluate(tops), "rows of choices").toBe(2);
      if (side === fielding) await game.answer(side);
      else await choice(page, "Hold at third out").waitFor();
    }
  });

  test("handing in a lineup brings a phone back to the top of the table", async () => {
    const game = await ballpark(site, {}, { lineups: false });
    await game.answer("visitor");
    const page = await game.open("home", { phone: true });
    await page.getByText(/^Roster: /).tap();
    await page.locator(".editor .card").scrollIntoViewIfNeeded();
    expect(await page.evaluate("scrollY")).toBeGreaterThan(100);
    await page.getByRole("button", { name: "Hand in the lineup" }).tap();
    await sees(page, ".turn.mine", "Set your defence");
    expect(await outOfView(page, TOGETHER)).toEqual([]);
  });

  test("a card that is being turned does not widen a phone's page", async () => {
    const game = await ballpark(site);
    const page = await game.open(null, { phone: true, motion: true });
    await game.playUntil(({ outs }) => outs === 1);
    await page.locator(".action-card.turned").waitFor();
    const widest = await page.evaluate(`{
      const card = document.querySelector(".action-card");
      card.style.animation = "none";
      card.offsetWidth;
      card.style.animation = "";
      const [turning] = card.getAnimations();
      turning.pause();
      Math.max(...[0, 50, 100, 200].map((ms) => ((turning.currentTime = ms), document.documentElement.scrollWidth)));
    }`);
    expect(widest).toBe(SMALL_PHONE.width);
  });

  test("a tap on a card opens the whole of it", async () => {
    const page = await (await ballpark(site)).open(null, { phone: true });
    await page.getByRole("button", { name: "The pitcher's whole card" }).tap();
    await sees(page, "dialog .card", /1975 Cincinnati Reds.*ERA/s);
    await expectAccessible(page);
  });

  test("the site can be added to a home screen", async () => {
    const reply = await fetch(`${site.direct}/site.webmanifest`);
    expect(reply.headers.get("content-type")).toContain("application/manifest+json");
    const { display, icons } = (await reply.json()) as { display: string; icons: { src: string; sizes: string }[] };
    expect(display).toBe("standalone");
    for (const { src, sizes } of [...icons, { src: "/icon-180.png", sizes: "180x180" }]) {
      const png = Buffer.from(await (await fetch(site.direct + src)).arrayBuffer());
      expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
    }
  });
});

test("the styles hold nothing that Safari 16 cannot read", () => {
  const styles = readFileSync(join(DIST, "web/site.css"), "utf8");
  const unguarded = styles.replace(/@supports \(color:color-mix.*?\}\}/g, "");
  expect(unguarded.match(/light-dark\(|color-mix\(|(?<!\\)&|\((width|height)[<>]/g)).toBeNull();
});
