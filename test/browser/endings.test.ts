import type { Page } from "playwright-core";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { DAY_MS, serveInStillTime } from "../live/still-time";
import { expectAccessible, hasChromium, serveSite, shot, takeSeat, visitor } from "../support/browser";
import { DIST } from "../support/hotcorner";
import { ballpark, sees, WALK } from "./ballpark";
import { accepted, hostGame } from "./lobby-steps";

const button = (page: Page, name: string) => page.getByRole("button", { name });
const openGameDialog = (page: Page) => page.getByRole("button", { name: "Game", exact: true }).click();

describe.runIf(hasChromium)("no game is taken from a manager", () => {
  let site: Awaited<ReturnType<typeof serveSite>>;
  beforeAll(async () => void (site = await serveSite({ args: ["--absence-seconds", "1"] })));

  test("in a live game only a manager who owes a decision is counted out, and a claim asks first", async () => {
    const game = await ballpark(site, { pace: "live" });
    await game.answer("home");
    const page = await game.open("visitor", { phone: true });
    game.seats.home.close();
    await sees(page, "hc-absence", "Anderson has dropped");
    expect(await page.locator("hc-absence :is(button, hc-countdown)").count()).toBe(0);

    // After a pinch hitter the defence declares again.
    await game.seats.visitor.answer({ type: "pinchHit", player: game.state().teams.visitor.bench[0]! });
    await button(page, "Let the computer take the seat").waitFor();
    await shot(page, "absent-phone");
    await button(page, "Let the computer take the seat").click();
    await sees(page, ".turn.mine", "is up");
    await sees(page, ".plays .call-absence", /computer.*Anderson/i);
    await shot(page, "stand-in-phone");

    const back = await game.open("home");
    await sees(page, "hc-absence", "Anderson has returned");
    await back.close();
    await game.seats.visitor.answer({ type: "pinchHit", player: game.state().teams.visitor.bench[1]! });
    await button(page, "Claim the game").click();
    await shot(page, "claim-phone");
    await button(page, "Keep waiting").click();
    await button(page, "Claim the game").click();
    expect(await page.locator(".game-over").count()).toBe(0);
    await button(page, "Claim the win").click();
    await sees(page, ".game-over", "Yankees win: Anderson left");
    await sees(await game.open("home"), ".game-over", "Yankees win: the game was claimed while you were away");
  });

  test("a manager's first arrival is not called a return", async () => {
    const { gameId, token, invite } = await hostGame(site, { pace: "live" });
    const guest = accepted(await site.api.takeSeat(gameId, { invite: invite!, name: "Anderson" }));
    const [page, other] = [await visitor(site, "/icon.svg"), await visitor(site, "/icon.svg")];
    await takeSeat(page, site, gameId, token);
    await sees(page, "hc-absence", "Anderson has not come to the table yet");
    await takeSeat(other, site, gameId, guest.token);
    await sees(page, "hc-absence", "Anderson has come to the table");
  });

  test("in a slow game nothing can be claimed, and after thirty idle days it can be called off", async () => {
    const server = await serveInStillTime({ web: join(DIST, "web") });
    const game = await ballpark({ url: server.url, direct: server.url }, { pace: "slow" });
    const page = await game.open("visitor");
    game.seats.home.close();
    await sees(page, "hc-absence", /Anderson is away.*slow game/s);
    server.pass(29 * DAY_MS);
    await page.reload();
    await sees(page, "hc-absence", "Anderson is away");
    expect(await page.locator("hc-absence :is(button, hc-countdown)").count()).toBe(0);

    server.pass(2 * DAY_MS);
    await page.reload();
    await button(page, "Call it off…").click();
    await shot(page, "call-off-desktop");
    await page.getByRole("dialog").getByRole("button", { name: "Call it off" }).click();
    await sees(page, ".game-over", "The game was called off");
  });

  test("a manager hands his own seat to the computer, and takes it back", async () => {
    const game = await ballpark(site, { pace: "slow", clockSeconds: 3 * 86_400 });
    const [page, other] = [await game.open("home", { phone: true }), await game.open("visitor")];
    await sees(other, ".clock", /^\d+ d \d+ h$/);
    await openGameDialog(page);
    await sees(page, "dialog", "3 days");
    await shot(page, "game-dialog-phone");
    await expectAccessible(page);
    await button(page, "Let the computer manage for me").click();
    await button(page, "Hand it over").click();
    await sees(other, "hc-absence", "Anderson has handed the seat to the computer");
    await sees(other, ".turn.mine", "is up");
    await sees(page, "hc-absence", "The computer is managing for you");
    await shot(page, "handed-over-phone");
    await shot(other, "handed-over-desktop");
    await game.seats.visitor.answer({ type: "bat", tactic: "swing" });
    await button(page, "Take my seat back").click();
    await game.logged("ManagerReturned");
    await page.locator("hc-choices").waitFor();

    await game.seats.visitor.resign();
    await button(other, "Review").click();
    await sees(other, "hc-review section:last-child", /Anderson.*a stand-in made \d+ more/s);
  });

  test("the play list says when the clock acted", async () => {
    const game = await ballpark(site, { clockSeconds: 5 });
    const page = await game.open(null);
    await sees(page, ".plays .call-absence", /clock/i);
  });

  test("cancelling just as a stranger sits down is no loss", async () => {
    const request = { visitor: "1927-NYA", home: "1975-CIN", seat: "home", name: "Anderson" } as const;
    const created = await site.api.createGame({ ...request, opponent: "anyone" });
    if (!created.ok) return expect.unreachable();
    const page = await visitor(site, "/icon.svg");
    await takeSeat(page, site, created.gameId, created.token);
    await button(page, "Cancel the game").click();
    await site.api.takeSeat(created.gameId, { name: "Stranger" });
    await sees(page, ".line-score", "Stranger");
    await button(page, "Call it off").click();
    await sees(page, ".game-over", "The game was called off");
    expect(await site.api.game(created.gameId)).toMatchObject({ result: { reason: "abandoned", winner: null } });
  });

  test("a rematch can be withdrawn, declined, and offered again", async () => {
    const game = await ballpark(site);
    await game.answer("home", WALK);
    await game.seats.visitor.resign();
    const [anderson, huggins] = [await game.open("home"), await game.open("visitor", { phone: true })];
    await button(anderson, "Rematch").click();
    await sees(huggins, ".game-over", "Anderson offers a rematch");
    await huggins.locator(".game-over").scrollIntoViewIfNeeded();
    await shot(huggins, "rematch-offered-phone");
    await expectAccessible(huggins);
    await sees(anderson, ".waiting-room", "You have offered a rematch");
    await shot(anderson, "rematch-waiting");
    await button(anderson, "Withdraw the offer").click();
    await anderson.getByRole("link", { name: "Back to the last game" }).click();

    await huggins.getByRole("button", { name: "Rematch", exact: true }).click();
    await button(anderson, "Decline").click();
    await sees(huggins, ".game-over", "The rematch is off");
    await shot(huggins, "rematch-off-phone");

    await huggins.getByRole("link", { name: "Back to the last game" }).click();
    await huggins.getByRole("button", { name: "Rematch", exact: true }).click();
    await button(anderson, "Accept the rematch").click();
    for (const page of [anderson, huggins]) await button(page, "Hand in the lineup").waitFor();
  });
});
