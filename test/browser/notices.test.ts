import { GameClient } from "@hotcorner/protocol";
import type { Page } from "playwright-core";
import { afterEach, beforeAll, describe, expect, test } from "vitest";
import { expectAccessible, hasChromium, serveSite, shot, type Site } from "../support/browser";
import { accepted, CLUBS, idOnArrival, managerAt, MARKUP, PATIENTLY, press } from "./lobby-steps";

describe.runIf(hasChromium)("notices", () => {
  let site: Site;
  const clients: GameClient[] = [];
  beforeAll(async () => void (site = await serveSite()));
  afterEach(() => clients.splice(0).forEach((client) => client.close()));

  const notices = (page: Page) => page.getByRole("region", { name: "Notices" }).locator(".site-notice");
  const notice = (page: Page, text: string | RegExp) => notices(page).filter({ hasText: text });

  async function sit(gameId: string, token: string) {
    const client = new GameClient({ url: site.direct, gameId, token });
    clients.push(client);
    await client.until((view) => view.connection === "live");
    return client;
  }

  async function answer(client: GameClient) {
    accepted(await client.answer((await client.until((view) => view.prompt)).prompt!.default));
  }

  test.each([true, false])("at a table, a notice keeps clear of the score (phone: %s)", async (phone) => {
    const { page, api } = await managerAt(site, "Huggins", "/rules", { phone });
    const [here, there] = [
      accepted(await api.createGame({ ...CLUBS, opponent: "computer" })),
      accepted(await api.createGame({ ...CLUBS, opponent: "anyone" })),
    ];
    await answer(await sit(here.gameId, here.token));
    await page.goto(`${site.url}/g/${here.gameId}`);
    await page.locator("hc-choices").waitFor();
    const guest = await sit(there.gameId, accepted(await site.api.takeSeat(there.gameId, { name: "Casey" })).token);
    await notices(page).getByRole("timer").waitFor();
    const [told, score] = [(await notices(page).boundingBox())!, (await page.locator(".scoreboard").boundingBox())!];
    expect(told.y >= score.y + score.height || told.y + told.height <= score.y).toBe(true);
    await shot(page, `notice-at-table-${phone ? "phone" : "desktop"}`);
    accepted(await guest.resign());
    await notice(page, "Casey resigned").waitFor();
  });

  test("a challenge that is taken while he reads the rules starts a countdown, which leads back to the game", async () => {
    const { page, api, hearsOf } = await managerAt(site, "Huggins", "/rules", { phone: true });
    const { gameId } = accepted(await api.createGame({ ...CLUBS, opponent: "anyone" }));
    await hearsOf(gameId);
    await sit(gameId, accepted(await site.api.takeSeat(gameId, { name: MARKUP })).token);
    const taken = notice(page, `${MARKUP} took your challenge`);
    await expect.poll(() => taken.getByRole("timer").innerText(), PATIENTLY).toMatch(/^[12]:\d\d$/);
    expect(await taken.getByRole("button").count(), "a countdown cannot be dismissed").toBe(0);
    expect(await page.title()).toBe("(1) Rulebook · Hot Corner");
    await shot(page, "countdown-phone");
    await expectAccessible(page);

    await page.goto(`${site.url}/upload`);
    await notice(page, /is waiting for you.*can be claimed/s)
      .getByRole("link", { name: "Back to the game" })
      .click();
    expect(await idOnArrival(page, "g")).toBe(gameId);
    await page.locator("hc-lineup-editor").waitFor();
    expect(await notices(page).count()).toBe(0);

    await page.getByRole("link", { name: "Clubs", exact: true }).click();
    await notices(page).getByRole("timer").waitFor();
    await expect.poll(() => page.title(), PATIENTLY).toBe("(1) Clubs · Hot Corner");
    await page.clock.setSystemTime(Date.now() + 180_000);
    await notice(page, "can now be claimed from you").getByRole("button", { name: "Dismiss" }).click();
    expect(await notices(page).count()).toBe(0);
  });

  test("a countdown shows above an open dialog", async () => {
    const { page, api, hearsOf } = await managerAt(site, "Huggins", "/", { phone: true });
    const { gameId } = accepted(await api.createGame({ ...CLUBS, opponent: "anyone" }));
    await hearsOf(gameId);
    await press(page, "Rules and options");
    await sit(gameId, accepted(await site.api.takeSeat(gameId, { name: "Sparky" })).token);
    await page.locator("hc-site-notices:popover-open [role=timer]").waitFor();
    await page.keyboard.press("Escape");
    await page.getByRole("link", { name: "Back to the game" }).click();
    await idOnArrival(page, "g");
  });

  test("in a slow game he hears of his turn and of an opponent waiting, with no countdown, even at another table", async () => {
    const { page, api, key, hearsOf } = await managerAt(site, "Huggins", "/clubs");
    const { gameId, invite } = accepted(await api.createGame(CLUBS));
    await hearsOf(gameId);
    const { token } = accepted(await site.api.takeSeat(gameId, { invite: invite!, name: "Sparky" }));
    await notice(page, "Sparky took your invite").getByRole("button", { name: "Dismiss" }).click();
    const mine = await sit(gameId, key);
    await answer(mine);
    mine.close();
    const other = accepted(await api.createGame({ ...CLUBS, opponent: "computer" }));
    await page.goto(`${site.url}/g/${other.gameId}`);
    await page.locator("hc-lineup-editor").waitFor();
    expect(await notices(page).count()).toBe(0);

    const theirs = await sit(gameId, token);
    await answer(theirs);
    await notice(page, "Sparky is waiting for you").waitFor();
    expect(await notices(page).getByRole("timer").count()).toBe(0);
    await page.getByRole("link", { name: "Manager's office: your turn in 1" }).waitFor();
    await shot(page, "notice-at-a-table");
    theirs.close();
    await notice(page, "Your turn against Sparky").getByRole("link").click();
    await page.waitForURL(`**/g/${gameId}`);
    await page.locator(".tabletop").waitFor();
    expect(await notices(page).count()).toBe(0);
  });

  test("an offer of a rematch leads to where it is answered, and goes when it is withdrawn", async () => {
    const { page, api, hearsOf } = await managerAt(site, "Huggins", "/clubs");
    const { gameId, invite } = accepted(await api.createGame(CLUBS));
    await hearsOf(gameId);
    const { token } = accepted(await site.api.takeSeat(gameId, { invite: invite!, name: "Sparky" }));
    accepted(await (await sit(gameId, token)).resign());
    accepted(await site.api.rematch(gameId, { token }));
    await notice(page, "Sparky offers a rematch").waitFor();
    accepted(await site.api.cancelRematch(gameId, { token }));
    await expect.poll(() => notice(page, /rematch/).count(), PATIENTLY).toBe(0);

    const rematch = accepted(await site.api.rematch(gameId, { token }));
    await notice(page, "Sparky offers a rematch").getByRole("link").click();
    await page.getByRole("button", { name: /^Accept/ }).waitFor();
    expect(await site.api.game(rematch.gameId)).toMatchObject({ status: "open" });
    expect(await notices(page).count()).toBe(0);
  });
});
