import { Api } from "@hotcorner/protocol";
import { LeagueApi } from "@hotcorner/protocol/league-api";
import type { Page } from "playwright-core";
import { expectAccessible, shot, visitor, type Site } from "../support/browser";
import { SMALL_PHONE } from "./ballpark";
import { keyOf } from "./lobby-steps";

const DESKTOP = { width: 1280, height: 800 };

export async function arrive(site: Site, path: string, { phone = false, dark = false } = {}) {
  const page = await visitor(site, path, { phone, dark });
  if (phone) await page.setViewportSize(SMALL_PHONE);
  return page;
}

/** The routes of the league whose page this is, as this browser's manager asks them. */
export async function leagueOf(site: Site, page: Page) {
  await page.waitForURL("**/l/**");
  return new LeagueApi(new Api(site.direct, await keyOf(page)), new URL(page.url()).pathname.split("/")[2]!);
}

export function region(page: Page, name: string) {
  return page.getByRole("region", { name, exact: true });
}

export async function turnTo(page: Page, tab: string) {
  const link = page.getByRole("navigation", { name: "League" }).getByRole("link", { name: tab });
  await link.click();
  await link.and(page.locator("[aria-current]")).waitFor();
}

export function confirm(page: Page, name: string) {
  return page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
}

/** Checks the screen once it is whole. When pictures are wanted, it is checked and taken at both widths. */
export async function inspect(page: Page, name: string) {
  await page.locator(".loading").first().waitFor({ state: "detached" });
  const own = page.viewportSize()!;
  for (const size of process.env.HOTCORNER_SHOTS ? [SMALL_PHONE, DESKTOP] : [own]) {
    await page.setViewportSize(size);
    await shot(page, `league-${name}-${size.width}`);
    await expectAccessible(page);
  }
  await page.setViewportSize(own);
}
