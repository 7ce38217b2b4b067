import { averageClub, type Club, type GameEvent } from "@hotcorner/rules";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { csvFiles, logFiles } from "./export";
import { game } from "./testing/scripted-game";

function withNames(names: readonly string[]): Club {
  const club = averageClub();
  return { ...club, batters: club.batters.map((batter, index) => ({ ...batter, name: names[index] ?? batter.name })) };
}

test("names stay text in a spreadsheet", () => {
  const risky = ["=SUM(A1)", "+1", "@cmd", "-2+3", "1-2", "May 5", "TRUE"];
  const ordinary = ['Al "Dutch", Jr.', "José;=1"];
  const { log } = game(["dh"], { clubs: { visitor: withNames([...risky, ...ordinary]) } }).bat("HR");
  const files = csvFiles([log]);
  const rows: Record<string, string>[] = parse(files.get("batting.csv")!, { columns: true, bom: true });
  expect(rows.slice(0, 9).map(({ name }) => name)).toEqual([...risky.map((name) => `'${name}`), ...ordinary]);
  expect(rows[0]).toMatchObject({ side: "visitor", slot: "1", HR: "1", RBI: "1" });
  expect([...files.keys()]).toEqual(["batting.csv", "pitching.csv", "fielding.csv"]);
});

test("a game's id cannot steer where its log is written, and two games with one id are both kept", () => {
  const { log } = game();
  const odd = log.with(0, { ...log[0], gameId: "../x" } as GameEvent);
  expect([...logFiles([odd, odd]).keys()]).toEqual(["hotcorner-___x.jsonl", "hotcorner-___x-2.jsonl"]);
});
