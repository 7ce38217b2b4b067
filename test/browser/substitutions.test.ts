import { type EventOf, type GameState, playerOf, playsAt } from "@hotcorner/rules";
import { beforeAll, describe, expect, test } from "vitest";
import { expectAccessible, hasChromium, serveSite, shot } from "../support/browser";
import { ballpark, choice, pick, sees, WALK } from "./ballpark";

describe.runIf(hasChromium)("substitutions", () => {
  let site: Awaited<ReturnType<typeof serveSite>>;
  beforeAll(async () => void (site = await serveSite()));

  /** The Reds hit for whoever plays this position with an outfielder, in the first, and are about to take the field. */
  async function afterPinchHitterFor(position: string) {
    const game = await ballpark(site);
    await game.playUntil(({ half }) => half === "bottom");
    const due = ({ teams: { home } }: GameState) => home.order[home.up]?.position;
    while (due(game.state()) !== position) await game.answer("visitor", WALK);
    await game.answer("visitor");
    const club = game.state().fixture.clubs.home;
    const player = game.state().teams.home.bench.find((id) => playsAt(club, id, "LF") && !playsAt(club, id, "C"))!;
    await game.answer("home", { type: "pinchHit", player });
    await game.playUntil(({ inning }) => inning === 2);
    return { game, player, name: (id: string) => playerOf(club, id).name };
  }

  test("the bullpen shows the catcher who comes in with the reliever", async () => {
    const { game, player, name } = await afterPinchHitterFor("C");
    const page = await game.open("home", { phone: true });
    await sees(page, "hc-choices > .changes", `${name(player)} leaves the game`);
    await shot(page, "realign-phone");
    await choice(page, "Bullpen").click();
    const shown = await page.locator("dialog .changes").innerText();
    await shot(page, "bullpen-phone");
    await expectAccessible(page);
    await page.getByRole("button", { name: "Bring in" }).click();
    const { changes } = (await game.logged("LineupChanged")) as EventOf<"LineupChanged">;
    expect(changes.map(({ position }) => position)).toContain("C");
    for (const { player, replaces } of changes) {
      expect(shown).toContain(name(player));
      if (replaces) expect(shown).toContain(`${name(replaces)} leaves the game`);
    }
  });

  test("the man who hit for the pitcher stays in, by a double switch in one dialog", async () => {
    const { game, player, name } = await afterPinchHitterFor("P");
    const slot = game.state().teams.home.order.findIndex(({ position }) => position === "LF");
    const page = await game.open("home");
    await shot(page, "realign-desktop");
    await sees(page, ".mound", "Nolan has left the game");
    expect(await page.locator(".mound .card, .working").count()).toBe(0);
    const [, suggested] = /([^.]+) comes in to pitch/.exec(await page.locator("hc-choices > .changes").innerText())!;
    await choice(page, "Bullpen").click();
    await sees(page, "dialog label:has(:checked[type=radio])", suggested!.trim());
    await sees(page, "dialog", /To keep \w+ in the game/);
    await pick(page, /^Double switch/, /\(LF\)/);
    await sees(page, "dialog .changes", `${name(player)} stays in at LF`);
    await shot(page, "double-switch-desktop");
    await page.getByRole("button", { name: "Bring in" }).click();
    await game.logged("LineupChanged");
    const { order } = game.state().teams.home;
    expect([order[slot]?.position, order[8]]).toEqual(["P", { player, position: "LF" }]);
    await sees(page, ".plays", "A double switch");
  });

  test("a backup catcher for Ruth is warned of, costs something, and carries over to the lineup card", async () => {
    const game = await ballpark(site, { visitor: "1975-CIN", home: "1927-NYA" });
    await game.answer("home", WALK);
    const club = game.state().fixture.clubs.home;
    const catcher = game.state().teams.home.bench.find((id) => playsAt(club, id, "C") && !playsAt(club, id, "RF"))!;
    const { name } = playerOf(club, catcher);
    const page = await game.open("home", { phone: true });
    await choice(page, "Bullpen").click();
    await pick(page, /^Double switch/, /Ruth/);
    await pick(page, /^New RF/, name.split(" ").at(-1)!);
    await sees(page, "dialog .changes .warning", `${name} is out of position at RF: E10`);
    await sees(page, "dialog .changes", "Babe Ruth leaves the game");
    await shot(page, "out-of-position-phone");
    const figure = /\((.)([\d.]+)\)/.exec(await page.locator("dialog .odds .win").innerText())!;
    expect([figure[1], Number(figure[2]) > 2]).toEqual(["−", true]);

    await page.getByRole("button", { name: "Other changes" }).click();
    await sees(page, "dialog hc-lineup-editor .changes .warning", `${name} is out of position at RF`);
    await shot(page, "lineup-change-phone");
    await expectAccessible(page);
  });

  test("the pitcher may hit for the designated hitter, who must first have batted", async () => {
    const game = await ballpark(site, { rules: { switches: { dh: true } } });
    const dhIsUp = ({ teams: { home } }: GameState) => home.order[home.up]?.position === "DH";
    await game.playUntil(({ half }) => half === "bottom");
    while (!dhIsUp(game.state())) await game.answer("visitor", WALK);
    await game.answer("visitor");
    const page = await game.open("home");
    await choice(page, "Pinch hit").click({ force: true });
    await sees(page, ".why-not", /designated hitter/);

    await game.answer("home");
    await game.playUntil(({ phase, half }) => phase === "defense" && half === "bottom");
    do await game.answer("visitor", WALK);
    while (!dhIsUp(game.state()));
    await game.answer("visitor");
    await sees(page, ".turn.mine", "is up");
    await choice(page, "Pinch hit").click();
    await page.getByText("Pitchers", { exact: true }).click();
    await page.getByRole("radio", { name: /now pitching/ }).check();
    await sees(page, "dialog .changes .warning", "gives up its designated hitter");
    await shot(page, "pitcher-hits");
    const { pitcher } = game.state().teams.home;
    await page.getByRole("button", { name: "Send in" }).click();
    expect(await game.logged("PinchHitterSent")).toMatchObject({ player: pitcher });
  });
});
