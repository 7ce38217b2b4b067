import { Api, DEFAULT_ORDERS } from "@hotcorner/protocol";
import { batterUp, cardsInPlay, type EventOf, playerOf, spansOf } from "@hotcorner/rules";
import { beforeAll, describe, expect, test } from "vitest";
import { expectAccessible, hasChromium, serveSite, shot } from "../support/browser";
import { ballpark, choice, sees, WALK } from "./ballpark";

describe.runIf(hasChromium)("managing a game", () => {
  let site: Awaited<ReturnType<typeof serveSite>>;
  beforeAll(async () => void (site = await serveSite()));

  test("a reliever's card leads with his relief ratings, in the bullpen and on the mound", async () => {
    const game = await ballpark(site);
    await game.answer("home", WALK);
    const page = await game.open("home");
    const headline = "hc-pitcher-card .card-ratings";
    expect(await page.locator(`.tabletop ${headline}`).innerText()).not.toMatch(/Relief/i);
    await choice(page, "Bullpen").click();
    await sees(page, `dialog ${headline}`, /Relief BF/i);
    await shot(page, "bullpen-relief");
    await game.answer("home", { type: "relieve", pitcher: "carrocl02" });
    const phone = await game.open("home", { phone: true });
    await sees(phone, `.tabletop ${headline}`, /Relief BF/i);
    await shot(phone, "reliever-phone");
  });

  test("a manager reorders his lineup and names another starter", async () => {
    const game = await ballpark(site, {}, { lineups: false });
    const { orders, rotation } = game.state().fixture.clubs.home;
    const name = (id: string) => playerOf(game.state().fixture.clubs.home, id).name;
    const [leadoff, second] = orders.withoutDh.map((spot) => spot.player) as [string, string];
    const page = await game.open("home", { phone: true });
    await page.getByRole("button", { name: `Move ${name(second)} up` }).click();
    const starter = page.getByLabel("Starting pitcher");
    const label = await starter.locator("option", { hasText: name(rotation[1] as string) }).textContent();
    await starter.selectOption({ label: label ?? "" });
    await expectAccessible(page);
    await shot(page, "lineup");
    await page.getByRole("button", { name: "Hand in the lineup" }).click();

    const { lineup } = (await game.logged("LineupSet")) as EventOf<"LineupSet">;
    expect(lineup.order.slice(0, 2).map((spot) => spot.player)).toEqual([second, leadoff]);
    expect(lineup.order[8]).toEqual({ player: rotation[1], position: "P" });
  });

  test("the defence sees its declaration before confirming, and the batting manager hears it", async () => {
    const game = await ballpark(site);
    const [fielding, batting] = await Promise.all([
      game.open("home"),
      game.open("visitor", { phone: true, dark: true }),
    ]);
    await sees(fielding, ".tip", "Fast Action Card");
    expect(await fielding.title()).toMatch(/^● Your turn/);
    expect(await batting.title()).not.toContain("Your turn");
    await sees(batting, ".turn", "Waiting for Anderson to set the defence");

    await fielding.keyboard.press("i");
    await fielding.keyboard.press("2");
    const { pitcher, top } = cardsInPlay(game.state(), { pitchAround: 2 });
    await sees(fielding, ".mound .changed", `W ${spansOf(pitcher).find((run) => run.value === "W")?.range}`);
    await sees(fielding, ".mound mark", `2-${top}`);
    expect(await fielding.locator(".fielder.shifted").count()).toBe(4);
    await fielding.keyboard.press("l");
    await sees(fielding, ".why-not", "Only an infield that plays back can guard the line");
    expect(game.state().defense).toBeNull();
    await expectAccessible(fielding);

    await fielding.keyboard.press("Space");
    await sees(batting, ".declared", "Infield In, pitching around (2)");
    await batting.getByRole("img", { name: "Bases empty. Infield In" }).waitFor();
    await choice(batting, "Squeeze").tap({ force: true });
    await sees(batting, ".why-not", "A squeeze needs a runner on third");
    await expectAccessible(batting);
    await shot(batting, "at-bat-phone");
  });

  test("a swing turns the Fast Action Card, lights the range and is announced, once for a double click", async () => {
    const game = await ballpark(site);
    await game.seats.home.setOrders({ stop: "never", sendAbove: null, pauseMs: 0 });
    const page = await game.open("visitor");
    await sees(page, ".explanation", /You win \d/);
    await page.locator(".go").click();
    const { reading, draws } = (await game.logged("PlayMade")) as EventOf<"PlayMade">;
    await sees(page, ".action-face", new RegExp(`PB${draws[0]?.value}No.${draws[1]?.value}`));
    await page.locator(".go").dispatchEvent("click", { detail: 2 });
    await page.getByRole("button", { name: "Last play" }).click();
    await sees(page, `.card.${reading?.card} .lit`, reading?.printed ?? "");
    await sees(page, ".announcer", (await page.locator(".call-play a").textContent()) ?? "");
    expect(game.seats.home.view.events.filter((event) => event.type === "OffenseDeclared")).toHaveLength(1);
  });

  test("the pitcher's working follows his points, and his range drops beside the printed one", async () => {
    const game = await ballpark(site);
    const page = await game.open(null);
    for (let walks = 0; walks < 6; walks++) await game.answer("home", WALK);
    const { points, poe, limit, top, penalty } = game.state().outings.home ?? expect.unreachable();
    expect(points).toBe(22);
    await sees(page, ".working", `Points this inning 22 of ${poe}`);
    await sees(page, ".working", `Batters faced 6 of ${limit}`);
    await sees(page, ".working", `−${penalty} points`);
    await sees(page, ".working", `2-2 printed 2-${top}`);
    await sees(page, ".plays", `22 points against ${poe}`);
    await page.getByRole("img", { name: /on first, .* on second, .* on third/ }).waitFor();
  });

  test("pinch runner, pinch hitter and a double switch", async () => {
    const game = await ballpark(site);
    await game.answer("home", WALK);
    await game.answer("home");
    const [batting, fielding] = await Promise.all([game.open("visitor", { phone: true }), game.open("home")]);
    const runner = game.state().bases[0]?.player;
    await choice(batting, "Pinch run").tap();
    await expectAccessible(batting);
    await batting.getByRole("button", { name: "Send in" }).tap();
    expect(await game.logged("PinchRunnerSent")).toMatchObject({ base: 1, replaces: runner });

    await game.answer("home");
    const batter = batterUp(game.state());
    await choice(batting, "Pinch hit").tap();
    await batting.getByRole("button", { name: "Send in" }).tap();
    expect(await game.logged("PinchHitterSent")).toMatchObject({ slot: 1, replaces: batter });

    const { position } = game.state().teams.home.order[6] ?? expect.unreachable();
    await choice(fielding, "Bullpen").click();
    expect(await fielding.evaluate("scrollY"), "choosing does not move the table").toBe(0);
    await fielding.getByLabel("Double switch").selectOption({ index: 7 });
    await shot(fielding, "double-switch");
    await fielding.getByRole("button", { name: "Bring in" }).click();
    await game.logged("LineupChanged");
    const { order } = game.state().teams.home;
    expect([order[6]?.position, order[8]?.position]).toEqual(["P", position]);

    await game.playUntil(({ half }) => half === "bottom");
    await sees(batting, ".turn", "Your substitutes need positions");
    await batting.locator(".go").tap();
    await sees(batting, ".turn", "Set your defence");
  });

  test("under the default orders a routine batter costs one key at bat and none in the field", async () => {
    const game = await ballpark(site);
    await game.seats.home.setOrders(DEFAULT_ORDERS);
    await game.seats.visitor.setOrders(DEFAULT_ORDERS);
    const page = await game.open("visitor", { motion: true });
    await sees(page, ".declared", "Infield Back");
    await page.keyboard.press("Space");
    await game.logged("PlayMade");

    const turning = "getComputedStyle(document.querySelector('.action-card.turned')).animationName";
    await page.locator(".action-card.turned").waitFor();
    expect(await page.evaluate(turning)).toBe("turn-over");
    await page.emulateMedia({ reducedMotion: "reduce" });
    expect(await page.evaluate(turning)).toBe("none");
  });

  test("Hold takes back what standing orders declared", async () => {
    const game = await ballpark(site);
    const page = await game.open("home");
    await page.getByRole("button", { name: "Orders" }).click();
    await page.getByRole("radio", { name: "Only when it matters" }).check();
    await page.getByLabel("Send runners").selectOption({ label: "With a chance of 75% or better" });
    await sees(page, ".explanation", "Runners are sent at 75% or better");
    await expectAccessible(page);
    await page.keyboard.press("Escape");
    await sees(page, ".turn", "Waiting for Huggins to bat");
    await page.keyboard.press("h");
    await sees(page, ".turn.mine", "Set your defence");
  });

  test("any card can be inspected, and an uploaded one says that it is custom", async () => {
    const api = new Api(site.direct);
    const file = async (name: "batters" | "pitchers") => {
      const response = await fetch(api.cardFileUrl("1927-NYA", name));
      return { name: `${name}.csv`, bytes: new Uint8Array(await response.arrayBuffer()) };
    };
    const upload = await api.uploadClub(await file("batters"), await file("pitchers"), "Kitchen Nine");
    const game = await ballpark(site, { visitor: upload.ok ? upload.club.id : expect.unreachable() });
    const page = await game.open("home");
    await sees(page, ".plate .card", "Custom card");
    expect(await page.locator(".mound .card").textContent()).not.toContain("Custom");
    await page.getByRole("button", { name: "Lineups" }).click();
    await page.getByRole("button", { name: "Babe Ruth" }).click();
    await sees(page, "dialog .card", /Babe Ruth.*Kitchen Nine.*Custom card/s);
  });

  test("a sealed declaration shows to nobody else until both are in", async () => {
    const game = await ballpark(site, { rules: { switches: { sealed: true, platoon: true } }, odds: false });
    const [batting, observer] = await Promise.all([game.open("visitor"), game.open(null)]);
    await game.answer("home", { type: "defend", infield: "corners" });
    for (const page of [batting, observer]) {
      await sees(page, ".declared", "Anderson has sealed a declaration");
      await sees(page, ".alignment", "Sealed");
      expect(await page.locator(".tabletop").textContent()).not.toMatch(/corners/i);
    }
    expect(await batting.locator(".odds, .change").count()).toBe(0);
    await sees(batting, ".plate .card-platoon", /vs L.*vs R/s);
    await batting.keyboard.press("Space");
    await sees(observer, ".plays", /seals are opened.*corners/i);
  });
});
