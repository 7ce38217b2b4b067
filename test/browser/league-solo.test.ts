import { beforeAll, describe, expect, test } from "vitest";
import { hasChromium, serveSite, type Site } from "../support/browser";
import { pick, sees } from "./ballpark";
import { arrive, confirm, inspect, leagueOf, region, turnTo } from "./league-steps";
import { accepted, heading, idOnArrival, keyOf, myGames, playOut, press } from "./lobby-steps";

describe.runIf(hasChromium)("a league of one manager, with nothing imported", () => {
  let site: Site;
  beforeAll(async () => void (site = await serveSite()));

  test("a replay of 1941 is played to its champion on a phone", { timeout: 360_000 }, async () => {
    const page = await arrive(site, "/leagues", { phone: true });
    await page.getByRole("radio", { name: "Solo replay" }).check();
    await pick(page, "Your club", "Boston Red Sox");
    expect(await page.getByLabel("Games a team").inputValue()).toBe("154");
    await inspect(page, "new-replay");
    await page.getByLabel("Games a team").fill("7");
    await press(page, "Start the season");
    const league = await leagueOf(site, page);
    await region(page, "Your next game").getByText("Boston Red Sox").waitFor();

    await turnTo(page, "Trades");
    await pick(page, "Trade with", "New York Yankees");
    await page.getByRole("group", { name: "You give" }).getByRole("checkbox").last().check();
    await page.getByRole("checkbox", { name: /Joe DiMaggio/ }).check();
    await press(page, "Make the offer");
    await sees(page, ".outcome", "New York Yankees turn it down");
    await page.getByLabel("Free agents").check();
    await pick(page, "Release a player", "Ted Williams");
    await confirm(page, "Release him");
    await press(page, "Sign Ted Williams");
    await inspect(page, "free-agents");
    await confirm(page, "Sign him");
    await sees(page, ".outcome", "You have signed Ted Williams");

    await turnTo(page, "Home");
    await press(page, "Simulate game");
    await region(page, "Latest results")
      .getByRole("link", { name: /Boston Red Sox/ })
      .click();
    await page.getByRole("link", { name: "Back to the league" }).click();
    await press(page, "Play ball");
    await page.locator("hc-lineup-editor").waitFor();
    await playOut(site, await idOnArrival(page, "g"), (await keyOf(page))!);
    await page.getByRole("link", { name: "Back to the league" }).click();
    await region(page, "Your next game").waitFor();
    await inspect(page, "season");
    await turnTo(page, "Schedule");
    await inspect(page, "schedule");

    await turnTo(page, "Home");
    await press(page, "To the champion");
    await confirm(page, "Simulate");
    await region(page, "Champions").waitFor({ timeout: 180_000 });
    const { teams, champion } = accepted(await league.view());
    await heading(page, teams.find(({ teamId }) => teamId === champion)!.name);
    expect(teams.map(({ wins, losses }) => wins + losses)).toEqual(Array(16).fill(7));
    await turnTo(page, "Play-offs");
    await inspect(page, "playoffs");

    await turnTo(page, "Statistics");
    const [slugger] = accepted(await league.leaders()).leaders.HR;
    await region(page, "Home runs").getByText(slugger!.name).waitFor();
    await inspect(page, "leaders");
    for (const name of ["Statistics as CSV", "Games as Retrosheet files"]) {
      const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name }).click()]);
      expect([download.suggestedFilename(), await download.failure()]).toEqual([expect.stringMatching(/zip$/), null]);
    }
    await turnTo(page, "My team");
    await sees(page, ".usage", /\d+ of \d+ PA/);
    await inspect(page, "team");
    await page.getByRole("link", { name: "Ted Williams" }).click();
    await page.locator("hc-player-page .card").waitFor();
    await inspect(page, "player");

    await page.goto(`${site.url}/me`);
    await myGames(page).filter({ hasText: "Won by" }).waitFor();
  });

  test("a knockout of great clubs is seeded as entered", async () => {
    const page = await arrive(site, "/leagues");
    await page.getByRole("radio", { name: "Knockout" }).check();
    await page.getByRole("button", { name: "Move 1975 Cincinnati Reds up" }).focus();
    await page.keyboard.press("Enter");
    await page.locator("li:nth-child(2) :focus").waitFor();
    await page.keyboard.press("Enter");
    await page.getByLabel("Your name").fill("Anderson");
    await pick(page, "Each series", "One game");
    await inspect(page, "new-knockout");
    await press(page, "Form the league");
    await press(page, "Start the tournament");
    await confirm(page, "Start");
    await sees(page, ".bracket li > div", /Seed 1\s*1975 Cincinnati Reds/);
    await inspect(page, "knockout");
  });
});
