import type { Page } from "playwright-core";
import { beforeAll, describe, expect, test } from "vitest";
import { expectAccessible, hasChromium, serveSite, shot } from "../support/browser";
import { ballpark, sees, WALK } from "./ballpark";

async function say(page: Page, text: string) {
  await page.getByRole("button", { name: /^Chat/ }).click();
  await page.getByLabel("Message").fill(text);
  await page.keyboard.press("Enter");
  await sees(page, "[role=log]", text);
}

describe.runIf(hasChromium)("the company at the table", () => {
  let site: Awaited<ReturnType<typeof serveSite>>;
  beforeAll(async () => void (site = await serveSite()));

  test("an observer who steps back stays there while play goes on", async () => {
    const game = await ballpark(site);
    await game.answer("home", WALK);
    await game.answer("home", WALK);
    const page = await game.open(null, { phone: true });
    await sees(page, ".watching", "1 watching");
    await page.getByRole("button", { name: "Previous play" }).click();
    const field = page.locator(".field-drawing");
    await page.getByRole("img", { name: /^\w+ on first\./ }).waitFor();
    const then = await field.getAttribute("aria-label");

    await game.answer("home", WALK);
    await sees(page, ".turn", "2 plays behind");
    expect(await field.getAttribute("aria-label")).toBe(then);
    await expectAccessible(page);
    await page.getByRole("button", { name: "Back to live" }).click();
    await page.getByRole("img", { name: /on third/ }).waitFor();
  });

  test("a refusal is a sentence, and a name that was refused is not remembered", async () => {
    const page = await (await ballpark(site)).open(null);
    await page.getByRole("button", { name: "Chat" }).click();
    await page.getByLabel("Your name").fill("Ca\u0007sey");
    await page.getByLabel("Message").fill("Hello");
    await page.keyboard.press("Enter");
    await sees(page, "hc-chat [role=alert]", /^The name must not hold control characters\.$/);

    await page.goto(site.url);
    const name = page.getByLabel("Your name");
    expect(await name.inputValue()).toBe("");
    await name.fill("Casey");
    await name.fill("Ca\u0007sey");
    await page.getByRole("button", { name: "Invite a friend" }).click();
    await sees(page, "[role=alert]", "The name must not hold");
    await page.reload();
    expect(await name.inputValue()).toBe("Casey");
  });

  test("the two chats stay apart until the game ends, stay text, and can be muted", async () => {
    const game = await ballpark(site, { name: "<b>Hug</b>" });
    const [manager, observer] = await Promise.all([game.open("home"), game.open(null, { dark: true })]);
    const markup = "<img src=x onerror=alert(1)> walk him";
    await say(observer, markup);
    await game.seats.visitor.say("Good luck");
    await sees(manager, ".sideline .badge", "1 unread");
    await say(manager, "I will walk nobody");
    expect(game.state().defense, "typing is not the table's keys").toBeNull();
    await sees(manager, "[role=log]", "<b>Hug</b> Good luck");
    await game.seats.visitor.say("We shall see");
    await sees(manager, "[role=log]", "We shall see");
    await manager.reload();
    await game.seats.visitor.say("Play ball");
    await manager.locator("[role=log]", { hasText: "Play ball" }).waitFor({ state: "attached" });
    expect(await manager.locator(".sideline .badge").textContent(), "what was read stays read").toBe("1 unread");
    await manager.getByRole("button", { name: /^Chat/ }).click();
    expect(await manager.getByRole("log").textContent()).not.toContain(markup);
    expect(await observer.getByRole("log").textContent()).not.toContain("Good luck");
    await expectAccessible(observer);
    await shot(observer, "chat");

    await manager.getByRole("button", { name: "Mute the managers' chat" }).click();
    await sees(manager, "[role=log]", "Muted");
    await manager.getByRole("button", { name: "Game", exact: true }).click();
    await manager.getByRole("button", { name: "Resign" }).click();
    await manager.getByRole("button", { name: "Give it up" }).click();
    await sees(observer, ".game-over", "Yankees win: Anderson resigned");
    await sees(manager, "[role=log]", markup);
    expect(await manager.locator("[role=log] img").count()).toBe(0);
  });
});
