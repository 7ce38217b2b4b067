import { readFileSync } from "node:fs";
import { FIELD_POSITIONS, outCodeChart } from "@hotcorner/rules";
import type { Page } from "playwright-core";
import { beforeAll, describe, expect, test } from "vitest";
import { BATTERS, PITCHERS } from "../../packages/cards/src/testing/card-files";
import { workbook } from "../../packages/cards/src/testing/workbook";
import { expectAccessible, hasChromium, serveSite, shot, visitor, type Site } from "../support/browser";
import { sees, SMALL_PHONE } from "./ballpark";
import { heading, idOnArrival, MARKUP, PATIENTLY, press } from "./lobby-steps";

async function download(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name }).click()]);
  return readFileSync(await file.path(), "utf8");
}

async function upload(page: Page, files: { batters: string; pitchers: string }) {
  for (const [label, name] of [
    ["Batters' file", "batters"],
    ["Pitchers' file", "pitchers"],
  ] as const) {
    const file = { name: `${name}.csv`, mimeType: "text/csv", buffer: Buffer.from(files[name]) };
    await page.getByLabel(label).setInputFiles(file);
  }
  await press(page, "Read the cards");
}

/** Rewrites one cell of a file that has no quoted commas before it. */
function withCell(csv: string, player: string, column: string, value: string) {
  const rows = csv.split("\r\n").map((line) => line.split(","));
  rows.find(([name]) => name === player)![rows[0]!.indexOf(column)] = value;
  return rows.map((cells) => cells.join(",")).join("\r\n");
}

describe.runIf(hasChromium)("club pages", () => {
  let site: Site;
  beforeAll(async () => {
    site = await serveSite();
  });

  async function yankees() {
    const reply = await site.api.club("1927-NYA");
    if (!reply.ok) throw new Error(reply.error.message);
    return reply.club;
  }

  test("a club is found by year, city or name, shows every card, and can be taken into a game", async () => {
    const page = await visitor(site, "/clubs", { phone: true, dark: true });
    const search = page.getByRole("searchbox");
    const found = () => page.locator(".found > ul > li").allInnerTexts();
    await search.fill("zebras");
    await page.getByText("No club matches").waitFor();
    for (const [typed, name] of [
      ["cincinnati", /^\d+\s+Cincinnati/],
      ["1927", /^1927/],
      ["YANKEES", /Yankees/],
    ] as const) {
      await search.fill(typed);
      await page.waitForURL(`**/clubs?q=${typed}`);
      await expect.poll(async () => (await found()).map((club) => name.test(club)).sort()[0], PATIENTLY).toBe(true);
    }
    await expectAccessible(page);

    await page.getByRole("link", { name: /^1927/ }).click();
    await page.getByRole("group", { name: "Lou Gehrig, batter's card" }).waitFor();
    const { batters, pitchers } = await yankees();
    expect(await page.locator(".card").count()).toBe(batters.length + pitchers.length);
    await expectAccessible(page);

    await page.goBack();
    expect(await search.inputValue()).toBe("YANKEES");
    await page.goForward();
    await page.getByRole("link", { name: "Play against it" }).click();
    await page.getByRole("button", { name: /Their club 1927 New York Yankees/ }).waitFor();
    await page.getByRole("button", { name: /Your club 1975 Cincinnati Reds/ }).waitFor();
  });

  test("real statistics are shown where the server has them, and sort by any column", async () => {
    const page = await visitor(site, "/clubs");
    // Invented figures: no statistics ship with the product.
    const counts = { G: 9, R: 1, "2B": 0, "3B": 0, RBI: 2, SB: 0, CS: null, BB: 10, SO: 3, HBP: 0, SF: null };
    const batting = [
      { ...counts, id: "gehrilo01", AB: 50, H: 20, HR: 1 },
      { ...counts, id: "ruthba01", AB: 40, H: 10, HR: 5 },
    ];
    const pitching = [{ id: "hoytwa01", IPouts: 20, ER: 2 }];
    const json = { club: await yankees(), statistics: { batting, pitching } };
    await page.route("**/api/clubs/1927-NYA", (route) => route.fulfill({ json }));
    await page.getByRole("link", { name: /^1927 New York/ }).click();
    await press(page, "Real statistics");
    const table = page.getByRole("table", { name: "Batting" });
    const leader = async () => (await table.locator("tbody tr").first().innerText()).replace(/\s+/g, " ").trim();
    expect(await leader()).toBe("Lou Gehrig .400 1 2 9 50 1 20 0 0 10 3 0 .500 .460");
    await table.getByRole("button", { name: "HR" }).click();
    expect(await leader()).toBe("Babe Ruth .250 5 2 9 40 1 10 0 0 10 3 0 .400 .625");
    expect(await table.getByRole("button", { name: "CS" }).count()).toBe(0);
    expect(await page.getByRole("table", { name: "Pitching" }).locator("td").allInnerTexts()).toEqual([
      "2.70",
      "6.2",
      "2",
    ]);
    await expectAccessible(page);
  });

  test("downloaded files are spoilt, refused with every fault, mended, and played as a custom club", async () => {
    const page = await visitor(site, "/clubs/1927-NYA", { phone: true });
    const batters = await download(page, "batters.csv");
    const pitchers = await download(page, "pitchers.csv");
    await page.getByRole("link", { name: "Upload your own cards" }).click();
    await page.getByLabel("Club name").fill(MARKUP);
    await upload(page, {
      batters: withCell(withCell(batters, "Babe Ruth", "HR", "29-30"), "Lou Gehrig", "OBR", "Z"),
      pitchers: withCell(pitchers, "Waite Hoyt", "PBR", "plenty"),
    });
    await page.getByText(/faults to mend\. Nothing was stored/).waitFor();
    const faults = (await page.getByRole("region", { name: "Faults" }).locator("tbody tr").allInnerTexts()).join("\n");
    expect(faults).toMatch(/batters\.csv\s+\d+\s+Babe Ruth\s+HR/);
    expect(faults).toMatch(/batters\.csv\s+\d+\s+Lou Gehrig\s+OBR/);
    expect(faults).toMatch(/pitchers\.csv\s+\d+\s+Waite Hoyt\s+PBR/);
    await shot(page, "upload-faults");
    await expectAccessible(page);

    await upload(page, { batters: batters.replace("Babe Ruth", "<b>Casey</b>"), pitchers });
    await press(page, "Add to my clubs");
    await heading(page, MARKUP);
    await page.getByRole("link", { name: "Manage this club" }).click();
    await page.getByRole("button", { name: `Your club Custom ${MARKUP}` }).waitFor();
    await press(page, "Invite a friend");
    await idOnArrival(page, "g");

    const guest = await visitor(site, await page.getByRole("textbox", { name: "Invite link" }).inputValue());
    await press(guest, `${MARKUP} Custom`);
    await guest.getByText("These are custom cards").waitFor();
    const casey = await guest.getByRole("group", { name: "<b>Casey</b>, batter's card" }).innerText();
    expect(casey).toContain("<b>Casey</b>");
    expect(casey).toContain((await yankees()).batters.find(({ id }) => id === "ruthba01")!.card.HR);

    await page.goto(`${site.url}/clubs?q=custom`);
    await page.getByRole("link", { name: MARKUP }).waitFor();
  });

  test.each([true, false])(
    "a workbook is shown before it is stored, then renamed and deleted (phone: %s)",
    async (phone) => {
      const page = await visitor(site, "/upload", { phone });
      if (phone) await page.setViewportSize(SMALL_PHONE);
      const look = async (name: string) => {
        await shot(page, `${name}-${phone ? "phone" : "desktop"}`);
        await expectAccessible(page);
      };
      const batters = `${BATTERS.replace("OBR", "ORB").replace("C-120 E3 TA", "1B-120 E3")}\nAb Newman`;
      const buffer = Buffer.from(workbook({ Batters: batters, Pitchers: PITCHERS }));
      await page.getByLabel("Batters' file").setInputFiles({ name: "club.xlsx", mimeType: "", buffer });
      await page.getByLabel("Club name").fill("Kitchen Nine");
      await press(page, "Read the cards");
      await sees(page, ".verdict", /9 batters and 2 pitchers, with 3 notes/);
      await sees(page, '[aria-label="Notes"]', /no catcher.*Should it be OBR.*Ab Newman/s);
      await page.getByRole("group", { name: "Cal Ibbot, batter's card" }).waitFor();
      await look("upload-preview");
      await press(page, "Add to my clubs");
      await heading(page, "Kitchen Nine");

      await press(page, "Rename");
      await page.getByRole("dialog").getByLabel("Club name").fill("Porch Nine");
      await look("club-rename");
      await press(page, "Save the name");
      await heading(page, "Porch Nine");
      await page.goto(`${site.url}/clubs?q=nine`);
      await page.getByRole("link", { name: "Porch Nine" }).waitFor();
      expect(await page.getByRole("link", { name: "Kitchen Nine" }).count()).toBe(0);

      await page.getByRole("link", { name: "Porch Nine" }).click();
      await page.getByRole("button", { name: "Rename" }).waitFor();
      await look("own-club");
      await press(page, "Delete");
      await press(page, "Delete it");
      await heading(page, "Clubs");
      await page.goBack();
      await page.getByRole("button", { name: "Add to my clubs" }).waitFor();
    },
  );

  test("edited files are said to make a second club of the same name", async () => {
    const page = await visitor(site, "/upload");
    const verdictOn = async (pitchers: string) => {
      await page.goto(`${site.url}/upload`);
      await upload(page, { batters: BATTERS, pitchers });
      return page.locator(".verdict").innerText();
    };
    expect(await verdictOn(PITCHERS)).not.toContain("has this name");
    await press(page, "Add to my clubs");
    await heading(page, "Custom club");
    expect(await verdictOn(PITCHERS)).not.toContain("has this name");
    expect(await verdictOn(PITCHERS.replace("Mose", "Moses"))).toContain("Another club of yours has this name");
  });

  test("the notes come into view on a laptop's screen", async () => {
    const page = await visitor(site, "/upload");
    await page.setViewportSize({ width: 1366, height: 650 });
    await upload(page, { batters: `${BATTERS.replace("OBR", "ORB")}\nAb Newman\nAl Oldman`, pitchers: PITCHERS });
    const { y, height } = (await page.getByRole("region", { name: "Notes" }).boundingBox())!;
    expect(y + height).toBeLessThan(650);
    expect((await page.locator(".verdict").boundingBox())!.y).toBeGreaterThanOrEqual(0);
  });

  test("a player is found by name, and his card leads to his club", async () => {
    const page = await visitor(site, "/clubs", { phone: true });
    await page.setViewportSize(SMALL_PHONE);
    await page.getByRole("searchbox").fill("gehrig");
    const entry = page.getByRole("button", { name: "1927 Lou Gehrig New York Yankees" });
    await entry.waitFor();
    await shot(page, "player-search");
    await entry.click();
    const { fielding } = (await yankees()).batters.find(({ id }) => id === "gehrilo01")!;
    await sees(page, "dialog .gloves", `1B E${fielding["1B"]?.e} R${fielding["1B"]?.range}`);
    await shot(page, "player-card");
    await expectAccessible(page);
    await page.getByRole("link", { name: "See the 1927 New York Yankees" }).click();
    await heading(page, "1927 New York Yankees");
  });

  test("the print sheet holds all that the rulebook asks of a club", async () => {
    const club = await yankees();
    const pitchers = club.pitchers.map((each) => ({ ...each, inj: 7, fielding: { P: { e: 4, range: 2, cd: 1 } } }));
    const conditions = { doublePlayShare: 0.2, deepFlyShare: 0.9, running: 3, stealing: -5 };
    const page = await visitor(site, "/clubs");
    const json = { club: { ...club, pitchers, conditions }, statistics: null };
    await page.route("**/api/clubs/1927-NYA", (route) => route.fulfill({ json }));
    await page.goto(`${site.url}/clubs/1927-NYA/print`);
    await sees(page, `[aria-label="Waite Hoyt, pitcher's card"]`, "P E4 R2 CD1 INJ 7");
    await sees(page, `[aria-label="Waite Hoyt, batter's card"]`, /CHT\s*P/);
    await sees(page, `[aria-label="Babe Ruth, batter's card"]`, /RF E\d+\s+R[1-5].*INJ \d/s);
    await sees(page, ".club-sheet", /Running\s*\+3 .*Stealing\s*−5 /s);
    const cells = await page.locator(".club-sheet tbody :is(th, td)").allTextContents();
    expect(cells).toEqual(outCodeChart(conditions).rows.flat());
  });

  test("the print sheet puts nine cards on each page of Letter or A4, whatever is printed on them", async () => {
    const page = await visitor(site, "/clubs", { dark: true });
    const club = await yankees();
    const fielding = Object.fromEntries(
      FIELD_POSITIONS.map((position) => [position, { e: 10, range: 5, cd: 2, arm: "T4" }]),
    );
    const batters = club.batters.map((batter) => ({ ...batter, fielding, estimated: ["fielding"] }));
    const batting = batters.map(({ id }) => ({ id, AB: 600, H: 200, HR: 40, RBI: 140, SB: 30 }));
    const json = { club: { ...club, batters }, statistics: { batting, pitching: [] } };
    await page.route("**/api/clubs/1927-NYA", (route) => route.fulfill({ json }));
    await page.goto(`${site.url}/clubs/1927-NYA/print`);
    await page.locator(".card").first().waitFor();
    await expectAccessible(page);
    await page.getByLabel("Left and right numbers").check();
    const cards = await page.locator(".card").count();
    expect(cards).toBe(batters.length + 2 * club.pitchers.length);
    await page.emulateMedia({ media: "print" });
    const sizes = await page.evaluate<string[]>(`[...document.querySelectorAll(".card")].map(
      (card) => [card.offsetWidth, card.offsetHeight, card.scrollHeight > card.clientHeight ? "overflows" : "fits"].join())`);
    expect([...new Set(sizes)]).toEqual(["230,317,fits"]);
    for (const format of ["Letter", "A4"]) {
      const pages = (await page.pdf({ format })).toString("latin1").match(/\/Type\s*\/Page\b/g);
      expect(pages, format).toHaveLength(Math.ceil(cards / 9) + 1);
    }
  });
});
