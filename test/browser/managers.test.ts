import { GameClient } from "@hotcorner/protocol";
import type { Page } from "playwright-core";
import { encode } from "uqr";
import { beforeAll, describe, expect, test } from "vitest";
import { expectAccessible, hasChromium, serveSite, shot, visitor, type Site } from "../support/browser";
import {
  accepted,
  CLUBS,
  heading,
  idOnArrival,
  keyOf,
  loseReply,
  managerAt,
  managerOf,
  MARKUP,
  myGames,
  PATIENTLY,
  press,
} from "./lobby-steps";

describe.runIf(hasChromium)("a manager and his devices", () => {
  let site: Site;
  beforeAll(async () => void (site = await serveSite()));

  async function addDevice(page: Page, label: string) {
    await page.getByLabel("New device's name").fill(label);
    await press(page, "Add a device");
    const text = (name: string) => page.getByRole("textbox", { name, exact: true }).inputValue();
    return { link: await text("Link"), key: await text("Key") };
  }

  test("one link brings his games and their invites to a phone, until he revokes its key", async () => {
    const desk = await visitor(site);
    await desk.getByLabel("Your name").fill(MARKUP);
    await press(desk, "Invite a friend");
    const gameId = await idOnArrival(desk, "g");
    const firstInvite = await desk.getByRole("textbox", { name: "Invite link" }).inputValue();
    await desk.getByRole("link", { name: /^Manager's office/ }).click();
    const { link, key } = await addDevice(desk, "Phone");
    expect(link).toBe(`${site.url}/me#key=${key}`);
    const drawn = await desk.locator(".qr-code path").getAttribute("d");
    const { data } = encode(link, { ecc: "M", border: 4 });
    const dark = data.flatMap((row, y) => row.flatMap((on, x) => (on ? [`${x} ${y}`] : [])));
    expect(drawn!.match(/\d+ \d+/g)).toEqual(dark);
    await shot(desk, "add-device");
    await expectAccessible(desk);
    await press(desk, "Close");

    const phone = await visitor(site, "/icon.svg", { phone: true, dark: true });
    const urls: string[] = [];
    phone.on("request", (request) => urls.push(request.url().split("#")[0]!));
    phone.on("websocket", (socket) => urls.push(socket.url()));
    await phone.goto(link);
    await heading(phone, `Bring ${MARKUP}'s games to this device?`);
    expect([phone.url(), await keyOf(phone)]).toEqual([`${site.url}/me`, undefined]);
    await expectAccessible(phone);
    await press(phone, "Yes, that is me");
    await myGames(phone).waitFor();
    await expectAccessible(phone);
    await myGames(phone).click();
    for (const invite of [firstInvite, await phone.getByRole("textbox", { name: "Invite link" }).inputValue()]) {
      expect(invite).toContain(`/g/${gameId}#invite=`);
    }
    const guest = await visitor(site, await phone.getByRole("textbox", { name: "Invite link" }).inputValue());
    await press(guest, "Take my seat");
    await phone.locator("hc-lineup-editor").waitFor();
    expect(await phone.content()).not.toContain(key);
    expect(urls.filter((url) => url.includes(key))).toEqual([]);

    await press(desk, /^Revoke\s*Phone/);
    await press(desk, "Revoke it");
    await expect.poll(() => keyOf(phone), PATIENTLY).toBeUndefined();
    await phone.locator("hc-lineup-editor").waitFor({ state: "detached" });
    await phone.goto(link);
    await heading(phone, "That key does not work");
    await press(phone, "Back to the office");
    await phone.getByText("This device's key was revoked").waitFor();
    expect(await myGames(phone).count()).toBe(0);
    expect(await desk.getByRole("list", { name: "Keys" }).getByRole("listitem").count()).toBe(1);
    expect(await desk.getByRole("button", { name: /^Revoke/ }).count(), "his last key cannot be revoked").toBe(0);
  });

  test("a device with games of its own is asked first, and loses none of them, even if a reply is lost", async () => {
    const [desk, phone] = [
      await managerAt(site, "Miller", "/me"),
      await managerAt(site, "Hug", "/me", { phone: true }),
    ];
    const ids = [];
    for (const { api } of [desk, phone]) ids.push(accepted(await api.createGame(CLUBS)).gameId);
    const { key, link } = await addDevice(desk.page, "");
    const paste = async (text: string) => {
      await phone.page.getByLabel("Key or link").fill(text);
      await press(phone.page, "Use it");
    };
    await paste("not a key ✓");
    await heading(phone.page, "That key does not work");
    await press(phone.page, "Back to the office");

    await paste(` ${key} `);
    await phone.page.getByText("This device already has a manager, Hug").waitFor();
    await press(phone.page, "No, leave things as they are");
    expect(await managerOf(site, phone.page)).toMatchObject({ name: "Hug", games: [{ gameId: ids[1] }] });

    await paste(link);
    await loseReply(site, phone.page, "/api/me/merge");
    await press(phone.page, "Yes, both are me");
    await phone.page.getByRole("alert").waitFor();
    await press(phone.page, "Yes, both are me");
    await heading(phone.page, "Miller");
    for (const { page } of [desk, phone])
      await expect.poll(() => page.locator(".score-row").count(), PATIENTLY).toBe(2);
    expect((await managerOf(site, phone.page)).games.map(({ gameId }) => gameId).sort()).toEqual(ids.sort());

    await desk.page.goto(link);
    await heading(desk.page, "Already here");
  });

  test("a new name reaches his other devices and his next game", async () => {
    const { page } = await managerAt(site, "Casey", "/me");
    const phone = await visitor(site, (await addDevice(page, "Phone")).link, { phone: true });
    await press(page, "Close");
    await press(phone, "Yes, that is me");
    await phone.getByRole("link", { name: "Play", exact: true }).click();
    await page.getByLabel("Your name").fill("\u200b");
    await press(page, "Save");
    await page.getByText("at least one visible character").waitFor();
    await page.getByLabel("Your name").fill("The Old Perfessor");
    await press(page, "Save");
    await heading(page, "The Old Perfessor");
    await expect.poll(() => phone.getByLabel("Your name").inputValue(), PATIENTLY).toBe("The Old Perfessor");
    await press(phone, "Play the computer");
    const game = await site.api.game(await idOnArrival(phone, "g"));
    expect(game).toMatchObject({ managers: { home: { name: "The Old Perfessor" } } });
  });

  test("his record and every past game can be reached", async () => {
    const { page, api, key } = await managerAt(site, "Connie", "/clubs");
    let games = 0;
    // A few more than the server gives at first.
    for (let beyond = 0; beyond < 3; games++) {
      const { gameId } = accepted(await api.createGame({ ...CLUBS, opponent: "computer", listed: false }));
      const client = new GameClient({ url: site.direct, gameId, token: key });
      accepted(await client.resign());
      client.close();
      if (accepted(await api.me()).olderGames) beyond++;
    }
    await page.goto(`${site.url}/me`);
    await page.getByText(`Won 0, lost ${games}`).waitFor();
    expect(await myGames(page).count()).toBe(6);
    const more = page.getByRole("button", { name: "Show older games" });
    for (let shown = 6; shown < games; shown = await myGames(page).count()) {
      await more.click();
      await myGames(page)
        .nth(Math.min(shown + 18, games) - 1)
        .waitFor();
    }
    await more.waitFor({ state: "hidden" });
    expect(await myGames(page).count()).toBe(games);
  });

  test("a key that the server refused is taken up again once the server knows it", async () => {
    const { page, api, key } = await managerAt(site, "Walter", "/clubs");
    accepted(await api.createGame(CLUBS));
    // The same browser meets a server that was started on other data.
    const other = await serveSite();
    const stranger = await visitor(other, "/icon.svg");
    await stranger.evaluate(`localStorage["hotcorner.key.v1"] = "${key}"`);
    await stranger.goto(`${other.url}/me`);
    await stranger.getByText("this server does not know it").waitFor();
    const stored = await stranger.evaluate("JSON.stringify(localStorage)");

    await page.goto(`${site.url}/icon.svg`);
    await page.evaluate(`localStorage.clear(); Object.assign(localStorage, ${stored})`);
    await page.goto(site.url);
    await myGames(page).waitFor();
    expect(await keyOf(page)).toBe(key);
  });
});
