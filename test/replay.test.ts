import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { VARIANTS } from "@hotcorner/manager/variants";
import { beforeAll, describe, expect, test } from "vitest";
import { hotcorner, scratch } from "./support/hotcorner";
import { needsShared, SHARED } from "./support/needs";

function json(...args: string[]) {
  const { status, stdout, stderr } = hotcorner(...args, "--format", "json");
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

const SIM = ["sim", "1927-NYA", "1975-CIN"];

describe("sim", () => {
  test("a seed gives the same results on any number of threads, and another seed gives others", () => {
    const run = (seed: string, threads: string) => json(...SIM, "--games", "260", "--seed", seed, "--threads", threads);
    const one = run("7", "1");
    expect(run("7", "3")).toEqual(one);
    expect(run("8", "1").perTeamGame).not.toEqual(one.perTeamGame);
    expect(one.clubs[0].wins + one.clubs[1].wins).toBe(260);
  });

  test("--out writes whole logs that verify, and whose box scores add up to what it printed", () => {
    const out = join(scratch(), "new", "logs");
    const { clubs } = json(...SIM, "--games", "2", "--on", "sealed,clutch,platoon", "--out", out);
    const logs = readdirSync(out).map((name) => join(out, name));
    expect(logs).toHaveLength(2);
    for (const log of logs) {
      expect(readFileSync(log, "utf8")).toContain('"DeclarationsRevealed"');
      expect(hotcorner("verify", log).status).toBe(0);
    }
    expect(logs.reduce((runs, log) => runs + json("box", log).home.R, 0)).toBe(clubs[1].runs);
    json(...SIM, "--games", "1", "--seed", "another", "--out", out);
    expect(readdirSync(out)).toHaveLength(3);
  });

  test("a club can play itself, with tables on stdout and progress on stderr", () => {
    const { stdout, stderr } = hotcorner("sim", "1975-CIN", "1975-CIN", "--games", "5", "--rules", "basic");
    expect(stdout).toMatch(/rules on: reduction, era\n[^]*Reds \(visitor\) +\d +\d[^]*Reds \(home\)/);
    expect(stderr).toContain("5 of 5 games");
  });

  test.each([
    [["sim", "1927-XXX", "1975-CIN"], /no club 1927-XXX/],
    [[...SIM, "--games", "0"], /--games.*whole number/],
    [[...SIM, "--on", "steroids"], /"steroids" is not a rule switch/],
    [[...SIM, "--off", "bf"], /Early Hook.*needs Batters faced/],
    [[...SIM, "--on", "dh", "--off", "dh"], /dh is named by both/],
    [["sim", "no/such/folder", "1975-CIN"], /no folder .*no\/such\/folder/],
    [["sim", ".", "1975-CIN"], /batters.csv cannot be read: there is no such file/],
    [["season", "1977"], /no 1977 season.*hotcorner import/],
    [["season", "77"], /whole number/],
    [["trials", "1975-CIN", "--rules", "basic", "--only", "guard"], /needs the guardLine switch/],
  ])("%j is bad input", (args, cause) => {
    expect(hotcorner(...args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(cause) });
  });

  test("a club may be a folder of card files, and edited cards do not overwrite the earlier logs", () => {
    const [folder, out] = [scratch(), scratch()];
    expect(hotcorner("cards", "1927-NYA", "--format", "csv", "--out", folder).status).toBe(0);
    const run = () => json("sim", "1975-CIN", folder, "--games", "1", "--out", out);
    expect(run().clubs[1]).toMatchObject({ id: "1927-NYA", side: "home" });
    const batters = join(folder, "batters.csv");
    writeFileSync(batters, readFileSync(batters, "utf8").replace("Babe Ruth", "George Ruth"));
    run();
    const logs = readdirSync(out).map((name) => readFileSync(join(out, name), "utf8"));
    expect(logs.map((log) => log.includes("George Ruth")).sort()).toEqual([false, true]);
  });

  test("a log that a thread cannot write is bad input", () => {
    const out = scratch();
    json(...SIM, "--games", "1", "--out", out);
    const log = join(out, readdirSync(out)[0]!);
    rmSync(log);
    mkdirSync(log);
    const failed = hotcorner(...SIM, "--games", "1", "--out", out);
    expect(failed).toMatchObject({ status: 2, stderr: expect.stringContaining("logs cannot be written there") });
  });

  test("--out naming a file is bad input, and leaves the file alone", () => {
    const file = join(scratch(), "notes.txt");
    writeFileSync(file, "mine");
    expect(hotcorner(...SIM, "--out", file)).toMatchObject({ status: 2, stderr: expect.stringContaining(file) });
    expect(readFileSync(file, "utf8")).toBe("mine");
  });
});

test("trials play every variant, and always bunting for a hit loses badly", () => {
  const { variants } = json("trials", "1975-CIN", "--games", "60");
  expect(variants.map(({ name }: { name: string }) => name)).toEqual(Object.keys(VARIANTS));
  expect(variants.find(({ name }: { name: string }) => name === "buntForHit").share).toBeLessThan(0.3);
});

describe.runIf(needsShared("data/lahman", "the Lahman database"))("season", () => {
  const data = scratch();
  const season = ["season", "2020", "--seed", "5", "--data", data];
  beforeAll(() => expect(hotcorner("import", join(SHARED, "data/lahman"), "--data", data).status).toBe(0));

  test("plays the real length, the same on any number of threads, and manages as the season was managed", () => {
    const report = json(...season, "--threads", "1", "--players");
    expect(json(...season, "--threads", "2", "--players")).toEqual(report);
    const { clubs, runExpectancy, perTeamGame, starters, real, players } = report;
    expect(clubs).toHaveLength(30);
    for (const { wins, losses } of clubs) expect(wins + losses).toBe(60);
    expect(runExpectancy).toHaveLength(24);
    expect(runExpectancy).toContainEqual(expect.objectContaining({ bases: "1-3", outs: 1 }));
    expect(Math.abs(perTeamGame.pitchers - real.perTeamGame.pitchers)).toBeLessThan(0.3);
    expect(Math.abs(perTeamGame.SB / real.perTeamGame.SB - 1)).toBeLessThan(0.15);
    expect(Math.abs(starters.outsMean - real.starters.outsMean)).toBeLessThan(0.7);
    expect(Math.abs(starters.completeGameShare - real.starters.completeGameShare)).toBeLessThan(0.03);
    const bieber = players.find(({ id }: { id: string }) => id === "biebesh01");
    expect(Math.abs(bieber.pitching.GS - bieber.real.pitching.GS)).toBeLessThanOrEqual(1);
  });

  test("prints standings, leaders, and simulated beside real", () => {
    expect(hotcorner(...season).stdout).toMatch(/AL Central +W +L[^]*Home runs +Simulated +Real[^]*Per team-game/);
  });
});
