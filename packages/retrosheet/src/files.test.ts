import { averageClub, type GameEvent } from "@hotcorner/rules";
import { readLog } from "@hotcorner/scorebook/reading/read-log";
import { damagedLogs } from "@hotcorner/scorebook/testing/damaged-logs";
import { abandonedGame, sampleGame, whatIf } from "@hotcorner/scorebook/testing/sample-games";
import { game } from "@hotcorner/scorebook/testing/scripted-game";
import { describe, expect, test } from "vitest";
import { retrosheetFiles } from "./files";
import { recordsOf } from "./testing/records";

describe("Retrosheet files", () => {
  const rowsOf = (text = "") =>
    text
      .trimEnd()
      .split("\r\n")
      .map((row) => row.split(","));

  test("a club that plays itself gets two codes, and every player an id of his own that a roster lists", () => {
    const club = averageClub();
    const names = ['Ñandú "Kid", O\'Neil', "王"];
    const batters = club.batters.map((batter, index) => ({ ...batter, name: names[index] ?? batter.name }));
    const played = game(["dh"], { clubs: { visitor: { ...club, batters } } }).bat("K");
    const files = retrosheetFiles([played.log]);
    expect([...files.keys()].sort()).toEqual(["1989AVE.EVR", "AV21989.ROS", "AVE1989.ROS", "TEAM1989"]);
    expect(rowsOf(files.get("TEAM1989")).map((row) => row.length)).toEqual([4, 4]);
    const roster = [...rowsOf(files.get("AV21989.ROS")), ...rowsOf(files.get("AVE1989.ROS"))];
    expect(new Set(roster.map(([id]) => id)).size).toBe(50);
    for (const row of roster) expect(row.join()).toMatch(/^[a-z][a-z-]{4}\d{3}(,[^,"]*){6}$/);
    const starts = rowsOf(files.get("1989AVE.EVR")).filter(([type]) => type === "start");
    expect(starts.map((row) => row.length)).toEqual(Array(20).fill(6));
    expect(roster.map(([id]) => id)).toEqual(expect.arrayContaining(starts.map(([, id]) => id)));
  });

  test("games of one day get different ids, and a dated game keeps its date", () => {
    const { log } = game().bat("K");
    const ids = (logs: GameEvent[][]) => [...retrosheetFiles(logs).values()].join("").match(/(?<=^id,)\w+/gm);
    expect(new Set(ids(Array(30).fill(log))).size).toBe(30);
    expect(ids([log.with(0, { ...log[0], createdAt: "2026-07-04T23:30:00Z" } as GameEvent)])).toEqual(["AVE202607040"]);
  });

  test("the extra-innings runner appears after the new pitcher who answers for him, and before his pinch runner", () => {
    const played = game(["dh", "autoRunner"]).quiet(18).pinch(2).relieve().bat("K");
    const tenth = recordsOf(played).slice(recordsOf(played).findIndex((record) => record.startsWith("play,10")));
    const kinds = tenth.slice(0, 6).map((record) => record.replace(/,.*,/, " "));
    expect(kinds).toEqual(["play NP", "sub 1", "radj 2", "play NP", "sub 12", "play K"]);
    expect(recordsOf(played)).toContain("info,tiebreaker,2");
  });

  test("a pitcher enters the order before the DH takes the field, whatever their slots", () => {
    const club = averageClub();
    const withDh = club.orders.withDh.toReversed();
    const played = game(["dh"], { clubs: { home: { ...club, orders: { ...club.orders, withDh } } } }).bat("K");
    const order = withDh.with(0, { player: "DH", position: "C" }).with(8, { player: "pitcher1", position: "P" });
    const records = recordsOf(played.order("home", { type: "changeLineup", lineup: { order, pitcher: "pitcher1" } }));
    expect(records.filter((record) => record.startsWith("sub")).map((record) => record.slice(-5))).toEqual([
      "1,9,1",
      "1,1,2",
    ]);
  });

  test("the decisions, earned runs, and an ejection", () => {
    const played = game(["dh", "clutch"]).bat("E6 HR");
    played.play("swing", { action: "Z", rare: 58, fielder: 88 });
    const records = recordsOf(played.relieve().quiet(18));
    expect(
      records
        .filter((record) => /^(com,"A|data|info,(wp|lp|save))/.test(record))
        .map((record) => record.replace(/[a-z-]{5}\d{3}/, "id")),
    ).toEqual([
      "info,wp,id",
      "info,lp,id",
      "info,save,",
      'com,"Average Pitcher1 ejected"',
      "data,er,id,0",
      "data,er,id,1",
      "data,er,id,0",
    ]);
  });
});

describe("substitutes", () => {
  const subs = (played: ReturnType<typeof game>) =>
    recordsOf(played).flatMap((record) => (record.startsWith("sub,") ? record.split('",').slice(1) : []));

  test("the pitcher is hit for, and the next one takes his slot", () => {
    expect(subs(game([]).quiet(5).bat("K K").pinch().bat("K").relieve())).toEqual(["1,9,11", "1,9,1"]);
  });

  test("a pitcher who runs for the DH is listed at P again when his club takes the field", () => {
    const played = game().bat("W W W W W W W W W").order("home", { type: "defend" });
    played.order("visitor", { type: "pinchRun", base: 1, player: "pitcher1" }).bat("K K K K");
    expect(subs(played)).toEqual(["0,9,12", "0,9,1"]);
  });
});

describe("a game that was not played through", () => {
  const log = sampleGame(3);
  const ending = (events: readonly GameEvent[]) =>
    recordsOf({ log: events }).findLast((record) => record.startsWith("com,"));

  test("says how it stands, at any point", () => {
    for (let length = 1; length <= 40; length++) expect(ending(log.slice(0, length))).toContain(": unfinished");
    expect(ending(abandonedGame())).toContain(": abandoned");
  });

  test("has no decisions when it was called off", () => {
    const played = game().bat("HR").quiet(12);
    played.issue({ type: "end", reason: "abandoned", winner: null });
    expect(recordsOf(played)).toEqual(expect.arrayContaining(["info,wp,", "info,lp,", "info,save,"]));
  });

  test("a what-if has the plays that it took over", () => {
    const plays = (events: readonly GameEvent[]) =>
      recordsOf({ log: events })
        .filter((record) => record.startsWith("play,"))
        .slice(0, 5)
        .map((record) => record.split(",")[6]);
    expect(plays(whatIf(log, 200))).toEqual(plays(log));
  });
});

test("an event of an unknown type is passed over", () => {
  const { log } = game().bat("W HR");
  const later = log
    .flatMap((event) => [event, { type: "RainDelayed" }])
    .map((event, index) => ({ ...event, seq: index + 1 }));
  expect(retrosheetFiles([later as GameEvent[]])).toEqual(retrosheetFiles([log]));
});

test("a damaged log that can still be read can be exported", () => {
  const readable = [...damagedLogs(200)].flatMap(({ text }) => {
    const read = readLog(text);
    return read.ok ? [read.log] : [];
  });
  expect([...retrosheetFiles(readable).values()].join("").match(/^id,/gm)).toHaveLength(readable.length);
  expect(readable.length).toBeGreaterThan(20);
});
