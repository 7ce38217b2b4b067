import { GameClient } from "@hotcorner/protocol";
import type { Totals } from "@hotcorner/scorebook";
import { beforeAll, describe, expect, test } from "vitest";
import { expectAccessible, hasChromium, serveSite, shot, visitor, type Site } from "../support/browser";
import {
  accepted,
  CLUBS,
  heading,
  idOnArrival,
  keyOf,
  managerAt,
  MARKUP,
  PATIENTLY,
  playOut,
  press,
} from "./lobby-steps";

describe.runIf(hasChromium)("series pages", () => {
  let site: Site;
  beforeAll(async () => {
    site = await serveSite();
  });

  async function seriesAt(id: string) {
    return accepted(await site.api.series<Totals>(id));
  }

  test("one invite seats a friend for every game", async () => {
    const host = await visitor(site, "/series");
    await host.getByLabel("3", { exact: true }).check();
    await host.getByRole("checkbox", { name: /^Limit playing time/ }).check();
    await expectAccessible(host);
    await press(host, "Invite a friend");
    const id = await idOnArrival(host, "s");
    const invite = await host.getByRole("textbox", { name: "Invite link" }).inputValue();
    await shot(host, "series-waiting");

    const guest = await visitor(site, invite, { phone: true });
    await heading(guest, "Home manager invites you to a series");
    await guest.getByText("Best of 3").waitFor();
    await guest.getByText("Playing time limited").waitFor();
    await guest.getByLabel("Your name").fill(MARKUP);
    await press(guest, "Take my seat");
    await host.getByRole("link", { name: "Play game 1" }).waitFor();
    expect(await host.locator(".matchup").innerText()).toContain(MARKUP);

    for (const page of [host, guest]) await page.getByRole("link", { name: "Play game 1" }).click();
    for (const page of [host, guest]) await page.locator("hc-lineup-editor").waitFor();

    const latecomer = await visitor(site, invite);
    await heading(latecomer, "This seat is taken");
    await press(latecomer, "Watch the series");
    await latecomer.getByRole("link", { name: "Watch game 1" }).waitFor();
    expect(await seriesAt(id)).toMatchObject({ length: { bestOf: 3 }, limitPlayingTime: true });
  });

  test("a series that nobody has joined is called off at once, with no loss", async () => {
    const { page, api } = await managerAt(site, "Huggins", "/series", { phone: true });
    await press(page, "Invite a friend");
    const id = await idOnArrival(page, "s");
    await press(page, "Call off the series…");
    await expectAccessible(page);
    await press(page, "Keep the series");
    expect(await seriesAt(id)).toMatchObject({ status: "open" });
    await press(page, "Call off the series…");
    await press(page, "Call it off");
    await heading(page, "Called off");
    expect(await seriesAt(id)).toMatchObject({ calledOff: true, winner: null });
    expect(await api.me()).toMatchObject({ record: { wins: 0, losses: 0 } });
  });

  test("a series under way is called off only when both agree, and its game has no result", async () => {
    const [host, guest] = [await managerAt(site, "Huggins", "/clubs"), await managerAt(site, "Sparky", "/clubs")];
    const { seriesId, invite } = accepted(await host.api.createSeries({ ...CLUBS, length: { bestOf: 3 } }));
    accepted(await guest.api.takeSeriesSeat(seriesId, { invite: invite! }));
    const gameId = (await seriesAt(seriesId)).currentGameId!;
    const clients = [host, guest].map(({ key }) => new GameClient({ url: site.direct, gameId, token: key }));
    for (const client of clients) await client.answer((await client.until((view) => view.prompt)).prompt!.default);
    for (const client of clients) client.close();

    const ask = async () => {
      await press(host.page, "Call off the series…");
      await press(host.page, "Call it off");
      await host.page.getByText("You have asked Sparky to call off the series").waitFor();
    };
    await host.page.goto(`${site.url}/s/${seriesId}`);
    await ask();
    await guest.page.locator(".site-notice", { hasText: "Huggins asks to call off" }).getByRole("link").click();
    await press(guest.page, "Decline");
    await ask();
    expect(await seriesAt(seriesId)).toMatchObject({ status: "live" });
    await press(guest.page, "Agree…");
    await press(guest.page, "Call it off");
    await heading(host.page, "Called off");
    await expect.poll(() => site.api.game(gameId), PATIENTLY).toMatchObject({ result: { winner: null } });
  });

  test("a tab that has one of both seats keeps its club when the park changes", async () => {
    const { page, api, key } = await managerAt(site, "Solo", "/clubs");
    const { seriesId, invite } = accepted(await api.createSeries({ ...CLUBS, length: { bestOf: 3 } }));
    await page.goto(`${site.url}/s/${seriesId}#invite=${invite}`);
    await press(page, "Take my seat");
    await page.getByText("This tab has the 1975 Cincinnati Reds").waitFor();
    const gameId = (await seriesAt(seriesId)).currentGameId!;
    const clients = (["home", "visitor"] as const).map(
      (seat) => new GameClient({ url: site.direct, gameId, token: key, seat }),
    );
    for (const client of clients) await client.answer((await client.until((view) => view.prompt)).prompt!.default);
    accepted(await clients[0]!.resign());
    for (const client of clients) client.close();
    await page.getByRole("link", { name: "Play game 2" }).click();
    await idOnArrival(page, "g");
    await page.locator("hc-game-page").waitFor();
    await page.getByText("This tab has the 1975 Cincinnati Reds").waitFor();
  });

  test("the longest names fit a phone, and a club that plays itself is told apart by its managers", async () => {
    const file = async (name: string) => {
      const response = await fetch(`${site.direct}/api/clubs/1927-NYA/${name}`);
      return { name, bytes: new Uint8Array(await response.arrayBuffer()) };
    };
    const [club, name] = ["W".repeat(60), "M".repeat(40)];
    const uploaded = await site.api.uploadClub(await file("batters.csv"), await file("pitchers.csv"), club);
    const id = uploaded.ok ? uploaded.club.id : "";
    const made = await site.api.createSeries({ visitor: id, home: id, seat: "home", name, length: { bestOf: 5 } });
    if (!made.ok) throw new Error(made.error.message);
    const page = await visitor(site, `/s/${made.seriesId}#invite=${made.invite}`, { phone: true, dark: true });
    await heading(page, `${name} invites you to a series`);
    await expectAccessible(page);
    await press(page, "Take my seat");
    await heading(page, `${club} (${name})`);
    await heading(page, `${club} (Visiting manager)`);
    await expectAccessible(page);
  });

  test("an observer follows a series against the computer through a restart, to its end", async () => {
    const manager = await visitor(site, "/series", { phone: true });
    await manager.getByLabel("Fixed number").check();
    await manager.getByLabel("Games to play").fill("2");
    await press(manager, "Play the computer");
    const id = await idOnArrival(manager, "s");
    const token = (await keyOf(manager))!;
    const observer = await visitor(site, `/s/${id}`, { dark: true });
    await observer.getByRole("link", { name: "Watch game 1" }).waitFor();

    await playOut(site, (await seriesAt(id)).currentGameId!, token);
    await site.start();
    const { totals, wins, currentGameId } = await seriesAt(id);
    await heading(observer, `${wins.home ? "1927 New York Yankees" : "1975 Cincinnati Reds"} lead 1-0`);
    const rest = await observer.getByRole("region", { name: "Rest and injuries" }).innerText();
    for (const { pitching } of [totals.home, totals.visitor]) {
      expect(rest).toContain(`${pitching.find((line) => line.GS)!.name} resting after a start`);
    }
    expect(await observer.getByRole("link", { name: /Game 2 Next/i }).innerText()).toMatch(/Yankees Home manager/);
    await press(observer, "1927 New York Yankees");
    const batting = observer.getByRole("table", { name: "Batting" });
    const columns = (await batting.locator("thead th").allInnerTexts()).map((name) => name.trim());
    const club = await batting.locator("tfoot tr > *").allInnerTexts();
    expect(["R", "H"].map((column) => Number(club[columns.indexOf(column)]))).toEqual([totals.home.R, totals.home.H]);
    await manager.getByRole("link", { name: "Play game 2" }).waitFor();
    await shot(observer, "series");
    await shot(manager, "series-phone");
    await expectAccessible(observer);
    await expectAccessible(manager);

    await playOut(site, currentGameId!, token);
    await heading(observer, /(win 2-0|level at 1-1)$/);
    expect(await observer.getByRole("region", { name: "Games" }).getByRole("link", { name: /Final/ }).count()).toBe(2);
    await manager.getByRole("link", { name: "Play", exact: true }).click();
    const mine = manager.getByRole("region", { name: "My games" }).getByRole("link");
    expect(await mine.getAttribute("href")).toBe(`/s/${id}`);
  });
});
