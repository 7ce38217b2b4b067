import { FORMAT_VERSION, type GameEvent } from "@hotcorner/rules";
import { describe, expect, test } from "vitest";
import { boxScore } from "../box-score";
import { csvFiles } from "../export";
import { playByPlay } from "../calls/play-by-play";
import { scoresheet } from "../scoresheet";
import { damagedLogs } from "../testing/damaged-logs";
import { abandonedGame, sampleGame, whatIf } from "../testing/sample-games";
import { verifyLog } from "../verify/verify";
import { writeLog } from "../write-log";
import { readLog } from "./read-log";

const game = sampleGame(3);
const log = game.with(1, { ...game[1], name: "José" } as GameEvent);
const text = writeLog(log);
const rows = text.trimEnd().split("\n");

describe("a log reads the same when it is saved", () => {
  test.each([
    ["as it was written", text],
    ["with Windows line ends and a byte order mark", `\uFEFF${text.replaceAll("\n", "\r\n")}`],
    ["with blank lines and no last line end", `\n${rows.join("\n\n")}`],
    ["as bytes, with Windows line ends and a byte order mark", Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`)],
    ["from the events route", JSON.stringify({ events: log }, null, 2)],
    ["by a tool that indents each event", log.map((event) => JSON.stringify(event, null, 2)).join("\n")],
  ])("%s", (_name, file) => {
    expect(readLog(file)).toMatchObject({ ok: true, log });
  });
});

describe("an error gives the line and the cause", () => {
  const play = log.findIndex(({ type }) => type === "PlayMade");
  const changed = (index: number, fields: object) => writeLog(log.with(index, { ...log[index]!, ...fields }));

  test.each([
    ["an empty file", " \n", 1, "empty"],
    ["a table", "name,HR\nRuth,60\n", 1, "not a Hot Corner log"],
    ["another program's JSON Lines", '{"seq":1,"type":"click"}\n', 1, "not a Hot Corner log"],
    ["a picture", new Uint8Array([0x89, 0x50, 0x4e, 0x47, 0, 0xfe]), 1, "not UTF-8"],
    ["O’Neill in Windows-1252", Buffer.from(text.replace("José", "O\x92Neill"), "latin1"), 2, "not UTF-8"],
    ["UTF-16", Buffer.from(`\uFEFF${text}`, "utf16le"), 1, "not UTF-8"],
    [
      "a cut in the middle of a letter",
      Buffer.from(text.slice(0, text.indexOf("é") + 1)).subarray(0, -1),
      2,
      "truncated",
    ],
    ["a cut in the first line", text.slice(0, 500), 1, "truncated"],
    ["a cut in a later line", `${rows.slice(0, 29).join("\n")}\n${rows[29]?.slice(0, 20)}`, 30, "truncated"],
    ["a spoiled line", rows.with(9, "{oops").join("\n"), 10, "not valid JSON"],
    ["a stray comma in the last line", text.replace(/}\n$/, ",}"), log.length, "not valid JSON"],
    ["a line that is no event", rows.with(9, "null").join("\n"), 10, "not an event"],
    ["a missing line", `\n${rows.toSpliced(9, 1).join("\n")}`, 11, "event 10 was removed"],
    ["two games in one file", text + text, log.length + 1, "extra GameCreated"],
    ["a newer format", changed(0, { format: FORMAT_VERSION + 1, clubs: "new" }), 1, "upgrade Hot Corner"],
    ["a field of the wrong type", changed(play, { moves: [{ runner: 4 }] }), play + 1, '"moves.0.runner"'],
    ["the wrong batter", changed(play, { batter: "nobody" }), play + 1, "not the one who is up"],
  ])("for %s", (_name, file, line, cause) => {
    expect(readLog(file)).toEqual({ ok: false, line, message: expect.stringContaining(cause) });
  });
});

function showEveryView(events: readonly GameEvent[]) {
  return [boxScore, scoresheet, playByPlay, verifyLog].map((view) => view(events)).concat(csvFiles([events]) as never);
}

test("every view can show a game at any point, a what-if, and a game that never began", () => {
  const parts = Array.from({ length: 40 }, (_, index) => log.slice(0, index + 1));
  for (const events of [...parts, whatIf(game, 200), abandonedGame()]) {
    expect(readLog(writeLog(events)).ok).toBe(true);
    expect(() => showEveryView(events)).not.toThrow();
  }
});

test("a damaged log is either refused or shown, and never breaks a view", () => {
  let refused = 0;
  for (const { text, damaged } of damagedLogs(600)) {
    const read = readLog(text);
    if (read.ok) expect(() => showEveryView(read.log), damaged).not.toThrow();
    else refused++;
  }
  expect(refused).toBeGreaterThan(300);
});
