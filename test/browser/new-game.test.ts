import { beforeAll, describe, expect, test } from "vitest";
import { expectAccessible, hasChromium, serveSite, shot, visitor, type Site } from "../support/browser";
import { accepted, heading, idOnArrival, keyOf, loseReply, managerOf, press } from "./lobby-steps";

describe.runIf(hasChromium)("making a game", () => {
  let site: Site;
  beforeAll(async () => void (site = await serveSite()));

  test.each([
    ["Automatic", "Untimed", "Invite a friend", "slow", null],
    ["Automatic", "Untimed", "Post an open challenge", "live", null],
    ["Automatic", "5 minutes a decision", "Invite a friend", "live", 300],
    ["Automatic", "4 hours a decision", "Invite a friend", "slow", 14_400],
    ["Slow", "7 days a decision", "Post an open challenge", "slow", 604_800],
    ["Live", "Untimed", "Invite a friend", "live", null],
  ])("%s pace, %s, %s: the game is %s, and its invitation says so", async (chosen, clock, button, pace, seconds) => {
    const host = await visitor(site);
    await host.getByLabel(chosen, { exact: true }).check();
    await press(host, "Rules and options");
    await host.getByLabel("Decision clock").selectOption({ label: clock });
    await press(host, "Done");
    await press(host, button);
    const gameId = await idOnArrival(host, "g");
    expect(await site.api.game(gameId)).toMatchObject({ options: { pace, clockSeconds: seconds } });

    const guest = await visitor(site, await host.getByRole("textbox", { name: "Invite link" }).inputValue());
    await guest.getByText(pace === "live" ? "your opponent may claim the game" : "Nobody can claim the game").waitFor();
    expect(await guest.locator(".marquee").innerText()).toContain(
      `${pace === "live" ? "Live" : "Slow"} pace · ${clock}`,
    );
  });

  test("a game is set in the home club's season and park, unless its maker chooses others", async () => {
    const host = await visitor(site, "/", { phone: true });
    await press(host, "Invite a friend");
    const usual = accepted(await site.api.game(await idOnArrival(host, "g")));
    expect(usual.setting.season).toBe(1927);

    await host.goto(site.url);
    await press(host, "Rules and options");
    await host.getByRole("checkbox", { name: /^Ballparks/ }).check();
    await host.getByRole("spinbutton", { name: "Season" }).fill("1968");
    await host.getByRole("combobox", { name: "Park" }).selectOption({ label: "A club that I choose" });
    await press(host, /^The park of/);
    await host.getByRole("searchbox").fill("1955 dodgers");
    await host.keyboard.press("Enter");
    await host.getByRole("button", { name: /^The park of 1955/ }).waitFor();
    await expectAccessible(host);
    await press(host, "Done");
    await press(host, "Invite a friend");
    const { setting } = accepted(await site.api.game(await idOnArrival(host, "g")));
    expect(setting).toMatchObject({ season: 1968, park: { id: "1955-BRO" } });

    const guest = await visitor(site, await host.getByRole("textbox", { name: "Invite link" }).inputValue());
    await guest.locator(".marquee", { hasText: `Set in 1968 · ${setting.park!.name}` }).waitFor();
    await guest.getByText(/runs (than|as) a neutral park/).waitFor();
    await shot(guest, "invitation-setting");
  });

  test("a series takes a neutral park and a pace; a season goes when its switch does; a wrong one is refused", async () => {
    const host = await visitor(site, "/series");
    await host.getByLabel("Live", { exact: true }).check();
    await press(host, "Rules and options");
    await host.getByRole("checkbox", { name: /^Ballparks/ }).check();
    await host.getByRole("combobox", { name: "Park" }).selectOption("neutral");
    await host.getByRole("spinbutton", { name: "Season" }).fill("1492");
    await host.keyboard.press("Enter");
    await press(host, "Invite a friend");
    expect(await host.getByRole("alert").innerText()).toContain("season");

    await press(host, "Rules and options");
    await host.getByRole("checkbox", { name: /^One era/ }).uncheck();
    await host.getByRole("checkbox", { name: /^Fielding range/ }).uncheck();
    await press(host, "Done");
    await press(host, "Invite a friend");
    const series = accepted(await site.api.series(await idOnArrival(host, "s")));
    expect(series).toMatchObject({ switches: { era: false, range: false }, rules: { park: "neutral" } });
    expect(series.rules.season).toBeUndefined();
    const guest = await visitor(site, await host.getByRole("textbox", { name: "Invite link" }).inputValue());
    await guest.locator(".marquee", { hasText: /Neutral park.*Live pace/ }).waitFor();
  });

  test.each([
    ["/", "/api/games", "Post an open challenge", "g"],
    ["/", "/api/managers", "Post an open challenge", "g"],
    ["/series", "/api/series", "Invite a friend", "s"],
  ] as const)(
    "at %s, a lost reply to %s and a second press make one, and it is his",
    async (path, route, button, kind) => {
      const page = await visitor(site, path);
      const ids: string[] = [];
      page.on("request", (request) => request.url().endsWith(route) && ids.push(request.postDataJSON().requestId));
      await loseReply(site, page, route);
      await page.getByLabel("Your name").fill("Casey");
      await press(page, button);
      expect(await page.getByRole("alert").innerText()).toContain("cannot be reached");
      await page.reload();
      await press(page, button);
      const id = await idOnArrival(page, kind);
      await page.getByRole("textbox", { name: "Invite link" }).waitFor();
      const { games, series } = await managerOf(site, page);
      expect([...games.map(({ gameId }) => gameId), ...series.map(({ seriesId }) => seriesId)]).toEqual([id]);
      expect(ids).toEqual([expect.any(String), ids[0]]);
    },
  );

  test("a form that has changed, or has succeeded, makes a new game", async () => {
    const page = await visitor(site);
    await loseReply(site, page, "/api/games");
    await press(page, "Invite a friend");
    await page.getByRole("alert").waitFor();
    await page.getByLabel("Visitor").check();
    for (let made = 0; made < 2; made++) {
      await press(page, "Invite a friend");
      await idOnArrival(page, "g");
      await page.goBack();
    }
    expect((await managerOf(site, page)).games.map(({ seat }) => seat).sort()).toEqual(["home", "visitor", "visitor"]);
  });

  test.each(["  ", "\u200b", "\u3164\u2800"])(
    "the name %j is refused, since nothing of it would show",
    async (name) => {
      const page = await visitor(site);
      await page.getByLabel("Your name").fill(name);
      await press(page, "Play the computer");
      expect(await page.getByRole("alert").innerText()).toContain("at least one visible character");
      expect(await keyOf(page)).toBeUndefined();
      await page.getByLabel("Your name").fill("Ōh");
      await press(page, "Play the computer");
      await idOnArrival(page, "g");
      await page.getByRole("link", { name: /^Manager's office/ }).click();
      await heading(page, "Ōh");
    },
  );
});
