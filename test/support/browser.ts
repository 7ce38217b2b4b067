import { AxeBuilder } from "@axe-core/playwright";
import { join } from "node:path";
import { chromium, type Browser, type BrowserContext, type Page } from "playwright-core";
import { afterAll, afterEach, expect } from "vitest";
import { scratch } from "./hotcorner";
import { findProgram, needs } from "./needs";
import { startServer } from "./server";

/** Not loopback by name, so the browser withholds what it withholds on a LAN: crypto.subtle, the clipboard. */
const LAN_HOST = "hotcorner.test";
const executablePath = findProgram(["chromium", "chromium-browser", "google-chrome"]);

export const hasChromium = needs(executablePath, "install Chromium (apt-get install chromium) for the browser tests");

let browser: Promise<Browser> | undefined;
const profiles: BrowserContext[] = [];
const faults: string[] = [];

afterEach(async () => {
  const found = faults.splice(0);
  await Promise.all(profiles.splice(0).map((profile) => profile.close()));
  faults.length = 0;
  expect(found, "errors in the page").toEqual([]);
});

afterAll(async () => (await browser)?.close());

/** The built server, with `url` for a browser and `direct` for Node. It can be killed, then started again. */
export async function serveSite({ data = scratch(), args = [] as string[] } = {}) {
  const { url, port, api, kill, restart } = await startServer({ data, args: ["--no-rate-limit", ...args] });
  return { url: `http://${LAN_HOST}:${port}`, direct: url, data, api, start: restart, kill };
}

export type Site = Awaited<ReturnType<typeof serveSite>>;

export interface Device {
  phone?: boolean;
  dark?: boolean;
  motion?: boolean;
  noStorage?: boolean;
}

/** Someone with a browser profile of his own, at a path or a whole link. It is closed when the test ends. */
export async function visitor(site: { url: string }, path = "/", device: Device = {}) {
  browser ??= chromium.launch({
    executablePath,
    args: [`--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`, "--no-proxy-server"],
  });
  const profile = await (
    await browser
  ).newContext({
    viewport: device.phone ? { width: 390, height: 844 } : { width: 1280, height: 800 },
    hasTouch: device.phone ?? false,
    colorScheme: device.dark ? "dark" : "light",
    reducedMotion: device.motion ? "no-preference" : "reduce",
  });
  profiles.push(profile);
  profile.setDefaultTimeout(45_000);
  profile.on("weberror", (error) => faults.push(error.error().stack ?? error.error().message));
  profile.on("console", (line) => /Content.Security.Policy/i.test(line.text()) && faults.push(line.text()));
  const checkHost = (url: string) => {
    if (/^(http|ws)/.test(url) && new URL(url).hostname !== new URL(site.url).hostname)
      faults.push(`A request to another host: ${url}`);
  };
  profile.on("request", (request) => checkHost(request.url()));
  profile.on("page", (page) => page.on("websocket", (socket) => checkHost(socket.url())));
  if (device.noStorage) {
    await profile.addInitScript(`Object.defineProperty(window, "localStorage", {
      get() { throw new DOMException("Storage is refused.", "SecurityError"); },
    })`);
  }
  const page = await profile.newPage();
  await page.goto(new URL(path, site.url).href);
  return page;
}

/** Opens a game as the manager who holds this token. */
export async function takeSeat(page: Page, site: { url: string }, gameId: string, token: string) {
  await page.goto(`${site.url}/g/${gameId}#seat=${token}`);
  await page.waitForURL((url) => url.hash === "");
}

/** No serious or critical axe finding, and nothing that makes the page scroll sideways. */
export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const serious = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
  expect(serious).toEqual([]);
  const overflow = await page.evaluate("document.documentElement.scrollWidth - document.documentElement.clientWidth");
  expect(overflow, "pixels of sideways scroll").toBe(0);
}

/** Saves a picture of the page, to be looked at, when HOTCORNER_SHOTS names a folder. */
export async function shot(page: Page, name: string, { whole = true } = {}) {
  const folder = process.env.HOTCORNER_SHOTS;
  if (folder) await page.screenshot({ path: join(folder, `${name}.png`), fullPage: whole });
}
