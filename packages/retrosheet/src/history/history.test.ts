import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { scratch } from "../../../../test/support/hotcorner";
import { inventedGame, quiet, writeFiles } from "../testing/invented-history";
import { History, importHistory } from "./index";

const day = (date: string, ...records: string[]) => inventedGame([[...records, "K"]], { id: `BRO1941${date}0` });
const reliever = (id: string) => `sub,${id},"Reliever ${id}",1,9,1`;
const load = (data: string, files: Record<string, string | Uint8Array>) =>
  importHistory([writeFiles(scratch(), Object.entries(files))], data);
const ids = (history: History) => history.games(1941).map(({ listing }) => listing.gameId);
const dodgers = (history: History, gameId: string) =>
  history
    .game(gameId)!
    .open()
    .sides.home.men.filter(({ id }) => !/^h\d$/.test(id));

test("an import is seen at once, and a later one adds to its season", async () => {
  const data = scratch();
  const history = new History(data);
  expect(history.seasons()).toEqual([]);
  await load(data, { "1941BRO.EVN": day("0602"), TEAM1941: "BRO,N,Brooklyn,Dodgers" });
  expect(ids(history)).toEqual(["BRO194106020"]);
  await load(data, { "1941.EDN": day("0601") + day("0602", "HR"), "1941ws.eve": day("1001") + day("1002") });
  expect(history.seasons()).toEqual([{ year: 1941, regular: true, post: true }]);
  expect(history.games(1941).map(({ listing }) => listing)).toMatchObject([
    { date: "1941-06-01", deduced: true, series: null, clubs: { home: { name: "Brooklyn Dodgers" } } },
    { date: "1941-06-02", deduced: false, score: { visitor: 0 } },
    { series: { name: "World Series", game: 1 } },
    { series: { name: "World Series", game: 2 } },
  ]);
});

test("a zip, a folder of zips and one file import alike, however the text was saved", async () => {
  const text = day("0601");
  const zip = zipSync({ "1941eve/1941BRO.EVN": strToU8(text), "1941.EBN": strToU8("box scores") });
  const folder = writeFiles(scratch(), [["1941eve (1).zip", zip]]);
  const resaved = writeFiles(scratch(), [
    ["1941BRO.EVN", Buffer.from(`\ufeff${text.replaceAll("\r", "\n")}\x1a`, "utf16le")],
  ]);
  for (const path of [folder, join(folder, "1941eve (1).zip"), join(resaved, "1941BRO.EVN")]) {
    const data = scratch();
    expect([...(await importHistory([path], data))]).toEqual([[1941, 1]]);
    expect(ids(new History(data))).toEqual(["BRO194106010"]);
  }
});

test("a faulty file is named with its line, and nothing beside it is stored", async () => {
  const data = scratch();
  await load(data, { "1941BRO.EVN": day("0601") });
  const files = {
    "1940BRO.EVN": day("0601").replace("1941", "1940"),
    "1941BRO.EVN": day("0602"),
    "1941NYA.EVA": day("0603").replace(",K", ",Q"),
  };
  await expect(load(data, files)).rejects.toThrow(/1941NYA\.EVA, line 22: "Q" is not in Retrosheet's notation/);
  expect(readdirSync(join(data, "history"))).toEqual(["1941-regular.json"]);
  expect(ids(new History(data))).toEqual(["BRO194106010"]);
});

test("a damaged season says so and is cured by importing it, and a newer release's is left alone", async () => {
  const data = scratch();
  const file = join(writeFiles(join(data, "history"), [["1941-regular.json", "{"]]), "1941-regular.json");
  expect(() => ids(new History(data))).toThrow(/damaged/);
  await load(data, { "1941BRO.EVN": day("0601") });
  expect(ids(new History(data))).toHaveLength(1);
  writeFileSync(file, '{"format":2}');
  await expect(load(data, { "1941BRO.EVN": day("0601") })).rejects.toThrow(/newer Hot Corner/);
});

test("a season that cannot be opened is not taken for a damaged one, and replaced", async () => {
  const data = scratch();
  writeFiles(join(data, "history", "1941-regular.json"), [["inside", ""]]);
  await expect(load(data, { "1941BRO.EVN": day("0601") })).rejects.toThrow(/1941-regular.json cannot be read/);
});

test("a man is with his club from his first game to his last, and for the whole of a series that he played in", async () => {
  const data = scratch();
  const season =
    day("0601", reliever("early"), reliever("always")) +
    day("0602") +
    day("0603", reliever("late"), reliever("always"));
  await load(data, {
    "1941BRO.EVN": season,
    "1941WS.EVE": day("1001") + day("1002", reliever("late")),
    "BRO1941.ROS": "always,Always,Al,B,L,BRO,P",
  });
  const history = new History(data);
  expect(dodgers(history, "BRO194106020")).toMatchObject([{ id: "always", bats: "S", throws: "L", positions: ["P"] }]);
  expect(dodgers(history, "BRO194106010").map(({ id }) => id)).toEqual(["early", "always"]);
  expect(dodgers(history, "BRO194110010").map(({ id }) => id)).toEqual(["late"]);
});

test("the shelf holds the famous moments whose games are imported, at the first play of that turn at bat", async () => {
  const data = scratch();
  const ninth = ["K", "W", 'sub,henrt101,"Somebody",0,9,11', "SB2", "K"];
  await load(data, { "1941WS.EVE": inventedGame([...quiet(16), ninth], { id: "BRO194110050" }) });
  expect(new History(data).famousMoments()).toMatchObject([{ game: { gameId: "BRO194110050" }, play: 51 }]);
});
