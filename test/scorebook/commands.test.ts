import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { GameEvent } from "@hotcorner/rules";
import { boxScore, writeLog } from "@hotcorner/scorebook";
import { sampleGame } from "@hotcorner/scorebook/testing/sample-games";
import { describe, expect, test } from "vitest";
import { hotcorner, scratch } from "../support/hotcorner";

const log = sampleGame(11);
const folder = scratch();

function saved(name: string, content: readonly GameEvent[] | string | Buffer) {
  const path = join(folder, name);
  writeFileSync(path, typeof content === "string" || Buffer.isBuffer(content) ? content : writeLog(content));
  return path;
}

const whole = saved("whole.jsonl", log);
const truncated = saved("truncated.jsonl", writeLog(log.slice(0, 50)).slice(0, -9));

describe("box", () => {
  test("prints the page's box score as JSON, and as tables", () => {
    const box = boxScore(log);
    expect(JSON.parse(hotcorner("box", whole, "--format", "json").stdout)).toEqual(box);
    expect(hotcorner("box", whole).stdout.split("\n")[2]).toMatch(
      new RegExp(` ${box.home.R} +${box.home.H} +${box.home.E}$`),
    );
  });

  test.each([
    ["plays", "Top of the 1st"],
    ["scoresheet", "unearned run"],
    ["review", "The luck of the draw"],
  ])("--view %s", (view, words) => {
    expect(hotcorner("box", whole, "--view", view)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(words),
    });
  });

  test("adds up several games", () => {
    const { clubs } = JSON.parse(hotcorner("box", whole, whole, "--format", "json").stdout);
    const { visitor, home } = boxScore(log);
    expect(clubs).toMatchObject([{ games: 4, R: 2 * (visitor.R + home.R) }]);
  });

  test("a name cannot steer the terminal", () => {
    const odd = saved("odd.jsonl", log.with(1, { ...log[1], name: "A\u001b[2JB" } as GameEvent));
    expect(hotcorner("box", odd, "--view", "plays").stdout).toContain("A [2JB manages");
  });
});

describe("verify", () => {
  test.each([
    ["a whole log", whole, 0, "verified"],
    ["a missing event", saved("short.jsonl", log.toSpliced(99, 1)), 1, "line 100: event 100 was removed"],
    ["an unfinished game", saved("early.jsonl", log.slice(0, 99)), 3, "unfinished"],
  ])("%s", (_name, path, status, words) => {
    expect(hotcorner("verify", path)).toMatchObject({ status, stdout: expect.stringContaining(words) });
  });

  test("passes what sim writes", () => {
    const out = scratch();
    hotcorner("sim", "1927-NYA", "1975-CIN", "--games", "3", "--seed", "1", "--out", out);
    const { status, stdout } = hotcorner("verify", out, "--format", "json");
    expect([
      status,
      ...stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line).status),
    ]).toEqual([0, ...Array(3).fill("verified")]);
  });
});

describe("export", () => {
  test("writes an event file with its TEAM and ROS files, or the log again", () => {
    const out = join(scratch(), "new", "folder");
    expect(hotcorner("export", whole, "--format", "retrosheet", "--out", out).status).toBe(0);
    expect(readdirSync(out).sort()).toEqual(["1989AVE.EVR", "AV21989.ROS", "AVE1989.ROS", "TEAM1989"]);
    const copy = hotcorner("export", whole, "--format", "jsonl", "--out", out).stdout.trim();
    expect(readFileSync(copy, "utf8")).toBe(writeLog(log));
  });

  test("writes nothing if one log is bad, or if one file cannot be written", () => {
    const out = join(scratch(), "out");
    expect(hotcorner("export", whole, truncated, "--format", "csv", "--out", out).status).toBe(2);
    expect(existsSync(out)).toBe(false);
    mkdirSync(join(out, "fielding.csv"), { recursive: true });
    expect(hotcorner("export", whole, "--format", "csv", "--out", out).status).toBe(2);
    expect(readdirSync(out)).toEqual(["fielding.csv"]);
  });
});

test.each([
  ["box", truncated, `${truncated}, line 50: the file is truncated`],
  ["verify", truncated, `${truncated}, line 50: the file is truncated`],
  ["verify", saved("newer.jsonl", log.with(0, { ...log[0], format: 99 } as GameEvent)), "upgrade Hot Corner"],
  ["verify", saved("ansi.jsonl", Buffer.from(writeLog(log).replace("Average", "O\x92Neill"), "latin1")), "not UTF-8"],
  ["box", join(folder, "absent.jsonl"), "there is no such file"],
  ["box", scratch(), "no .jsonl log"],
])("%s exits 2 with the file, the place and the cause (%#)", (command, path, words) => {
  expect(hotcorner(command, path)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(words) });
});
