import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { hasChromium, serveSite, type Site } from "../support/browser";
import { pick, sees } from "./ballpark";
import { arrive, confirm, inspect, leagueOf, region, turnTo } from "./league-steps";
import { accepted, heading, idOnArrival, keyOf, MARKUP, myGames, PATIENTLY, playOut, press } from "./lobby-steps";

const TEAMS = ["Bronx Bombers", "Gashouse Gang", MARKUP, "Whiz Kids"] as const;

async function form(site: Site) {
  const page = await arrive(site, "/leagues");
  await page.getByLabel("Your name").fill("Huggins");
  await inspect(page, "new-draft");
  await page.getByLabel("Games a team").fill("6");
  await pick(page, "Each series", "Best of 3");
  await pick(page, "Pick clock", /^1 hour/);
  await page.getByText("Divisions, deadlines, usage, trades and rules").click();
  await page.getByLabel("Draft rounds").fill("20");
  await page.getByLabel("The commissioner approves trades").check();
  await inspect(page, "new-options");
  await press(page, "Form the league");
  await page.getByLabel("Team name").fill(TEAMS[0]);
  await press(page, "Rename");
  await inspect(page, "forming");
  return page;
}

async function join(site: Site, host: Page, number: number, name: string, device: { phone?: boolean; dark?: boolean }) {
  const invite = await host.getByRole("textbox", { name: `Invite for Team ${number}` }).inputValue();
  const page = await arrive(site, invite, device);
  await page.getByLabel("Your name").fill(name);
  await page.getByLabel("Your team's name").fill(TEAMS[number - 1]!);
  if (number === 2) await inspect(page, "invitation");
  await press(page, "Take the team");
  await region(page, "Starting").waitFor();
  return page;
}

function search(page: Page, words: string) {
  return page.getByRole("searchbox", { name: "Search the players" }).fill(words);
}

async function draft(page: Page, name: string, year: number) {
  await search(page, `${name} ${year}`);
  await region(page, "The pool")
    .getByRole("button", { name: `Draft ${name}` })
    .click();
  await confirm(page, "Draft him");
}

describe.runIf(hasChromium)("a friends' draft league", () => {
  test("goes from four invites to a champion, and on to a second draft", { timeout: 480_000 }, async () => {
    const site = await serveSite();
    const huggins = await form(site);
    const frisch = await join(site, huggins, 2, "Frisch", { phone: true });
    const mack = await join(site, huggins, 3, "Mack", { dark: true });
    const sawyer = await join(site, huggins, 4, "Sawyer", { phone: true });
    const league = await leagueOf(site, huggins);
    const view = async () => accepted(await league.view());

    await heading(huggins, "4 of 4 teams taken");
    await huggins.getByLabel("Set by me").check();
    await press(huggins, "Start the draft");
    await confirm(huggins, "Start");

    // Mack's queue picks for him, and passes over a player who has gone.
    for (const [name, year] of [
      ["Babe Ruth", 1927],
      ["Joe Morgan", 1975],
    ]) {
      await search(mack, `${name} ${year}`);
      await press(mack, `Queue ${name}`);
    }
    await mack.getByLabel("Pick for me").check();
    await search(mack, "");
    await sawyer.goto(site.url);
    await myGames(sawyer).filter({ hasText: "Drafting" }).waitFor();

    await region(huggins, "The pool").getByRole("checkbox").nth(0).check();
    await region(huggins, "The pool").getByRole("checkbox").nth(1).check();
    await press(huggins, "Compare");
    await huggins.getByRole("dialog").locator(".card").nth(1).waitFor();
    await inspect(huggins, "compare");
    await huggins.keyboard.press("Escape");
    await press(huggins, "Clear");
    await inspect(mack, "draft-queue");
    await draft(huggins, "Babe Ruth", 1927);
    await sees(frisch, ".on-the-clock", "Your pick");
    await inspect(frisch, "draft-room");
    await draft(frisch, "Hank Aaron", 1957);
    await sees(sawyer, ".site-notice", "Your pick");
    await sawyer.getByRole("link", { name: "Go to the league" }).click();
    await draft(sawyer, "Johnny Bench", 1975);
    await sees(huggins, ".on-the-clock", "Last: Johnny Bench");
    expect((await view()).teams.map(({ roster }) => roster.map(({ name }) => name))).toEqual([
      ["Babe Ruth"],
      ["Hank Aaron"],
      ["Joe Morgan"],
      ["Johnny Bench"],
    ]);
    await sawyer.getByRole("textbox", { name: "Message" }).fill(MARKUP);
    await sawyer.keyboard.press("Enter");
    await sees(huggins, ".talk", MARKUP);
    await press(huggins, "Extend the pick by");
    await sees(huggins, ".outcome", "You have added 1 hour");
    await press(huggins, "Finish the draft…");
    await confirm(huggins, "Finish it");
    await region(frisch, "Your next game").waitFor();
    await inspect(frisch, "opening-day");

    await turnTo(frisch, "Trades");
    await frisch
      .getByRole("checkbox", { name: /Hank Aaron/ })
      .first()
      .check();
    await frisch
      .getByRole("checkbox", { name: /Babe Ruth/ })
      .first()
      .check();
    await inspect(frisch, "trade");
    await press(frisch, "Make the offer");
    await huggins.getByRole("link", { name: "1 trade waits for your answer" }).click();
    await inspect(huggins, "offer");
    await press(huggins, "Accept");
    await confirm(huggins, "Accept");
    await press(huggins, "Approve");
    await confirm(huggins, "Approve");
    await sees(mack, "hc-transactions", "Gashouse Gang trade Hank Aaron to Bronx Bombers for Babe Ruth");

    await turnTo(huggins, "Instructions");
    await press(huggins, "Write a lineup");
    await pick(huggins, /^Batter 1$/, "Hank Aaron");
    await pick(huggins, "Add a starter", "starter, ");
    await pick(huggins, "Steal", "Never");
    await huggins.getByLabel("Opponents may play without me").check();
    const instructions = async () => accepted(await league.mine()).teams[0]!.instructions;
    await expect.poll(instructions, PATIENTLY).toMatchObject({ steal: -2, rotation: [expect.any(String)] });
    await inspect(huggins, "instructions");

    // His instructions fill in his card, and the table leads back to the league.
    await turnTo(huggins, "Home");
    await press(huggins, "Play it live");
    const gameId = await idOnArrival(huggins, "g");
    await region(mack, "Live now").getByText("Waiting for both managers").waitFor();

    const { visitor, home } = (await view()).current.find((game) => game.gameId === gameId)!;
    const opponent = { t2: frisch, t3: mack, t4: sawyer }[visitor === "t1" ? home : visitor]!;
    const played = playOut(site, gameId, (await keyOf(opponent))!);
    const leadOff = huggins.getByRole("combobox", { name: "Batter 1", exact: true }).locator(":checked");
    expect(await leadOff.textContent()).toContain("Hank Aaron");
    await region(mack, "Live now").getByText("Setting lineups").waitFor();
    await inspect(mack, "live");
    await huggins.getByRole("link", { name: "League, game" }).click();
    await region(huggins, "Your next game").getByRole("link", { name: "Go to the game" }).waitFor();
    await Promise.all([played, playOut(site, gameId, (await keyOf(huggins))!)]);
    await region(mack, "Latest results")
      .getByRole("link", { name: /Bronx Bombers/ })
      .waitFor();

    await press(huggins, "To the champion");
    await confirm(huggins, "Simulate");
    await region(sawyer, "Champions").waitFor({ timeout: 180_000 });
    const { champion, teams } = await view();
    const winner = teams.find(({ teamId }) => teamId === champion)!.name;
    for (const page of [huggins, mack, sawyer])
      await region(page, "Champions").getByText(winner, { exact: true }).waitFor();
    expect(teams.map(({ wins, losses }) => wins + losses)).toEqual([6, 6, 6, 6]);
    await inspect(huggins, "champion");
    await turnTo(mack, "Draft");
    await inspect(mack, "draft-board");

    await press(huggins, "Open season 2");
    await confirm(huggins, "Open it");
    await region(sawyer, "Your keepers")
      .getByRole("checkbox", { name: /Johnny Bench/ })
      .first()
      .check();
    await press(sawyer, "Save keepers");
    await sees(huggins, ".seat", "Keeps 1");
    await inspect(sawyer, "keepers");
    await press(huggins, "Start the draft");
    await confirm(huggins, "Start");
    await region(sawyer, "On the clock").waitFor();
    expect(accepted(await league.draft()).picks[3]!.teamId).toBe(champion);
    await turnTo(sawyer, "League");
    await inspect(sawyer, "about");
    await sawyer.getByRole("link", { name: "Season 1" }).click();
    await region(sawyer, "Champions").getByText(winner, { exact: true }).waitFor();

    // A new invite ends the old holder's access, and everyone sees the act.
    await turnTo(huggins, "Commissioner");
    await press(huggins, "Invite again: Gashouse Gang");
    await confirm(huggins, "Invite again");
    await huggins.getByRole("textbox", { name: "Invite for Gashouse Gang" }).waitFor();
    await sees(frisch, ".league-head", "Watching");
    await inspect(huggins, "office");
    await press(huggins, "Make commissioner: Whiz Kids");
    await confirm(huggins, "Make commissioner");
    await turnTo(mack, "Transactions");
    await sees(mack, "hc-transactions", "Sawyer becomes the commissioner.");
    await sees(mack, "hc-transactions", "The commissioner makes a new invite for Gashouse Gang.");
    await inspect(mack, "transactions");
  });
});
