// Records what this release stores. Run once for a new version: HOTCORNER_RECORD=1 npx vitest run test/released/record
import { writeLahman } from "@hotcorner/cards/testing/invented-league";
import { writeInventedSeason } from "@hotcorner/retrosheet/testing/invented-history";
import { SWITCHES, type Switch } from "@hotcorner/rules";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { NEVER, ok, openTab, SEALED, startGame } from "../live/ballpark";
import { newManager } from "../live/manager-steps";
import { hotcorner, ROOT, scratch } from "../support/hotcorner";
import { startServer, type TestServer } from "../support/server";
import { recordLeagues } from "./league";
import { printed, type Expected } from "./release";

const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
const CLUBS = { visitor: "1927-NYA", home: "1975-CIN" };
const AGAINST_COMPUTER = { ...CLUBS, seat: "home", name: "Home", opponent: "computer" } as const;

function only(on: readonly Switch[]) {
  return { switches: Object.fromEntries(SWITCHES.map((name) => [name, on.includes(name)])) };
}

async function playOut(server: TestServer, gameId: string, token: string) {
  await (await openTab(server, gameId, token, NEVER)).playOut();
  return gameId;
}

async function play(server: TestServer, settings: object) {
  const { gameId, token } = ok(await server.api.createGame({ ...AGAINST_COMPUTER, ...settings }));
  return playOut(server, gameId, token);
}

/** The runner on second needs a game that goes to extra innings. */
async function playExtraInnings(server: TestServer) {
  for (;;) {
    const gameId = await play(server, { rules: only(["autoRunner"]) });
    if (ok(await server.api.game(gameId)).inning > 9) return gameId;
  }
}

/** A manager with two keys, a game in his record and one in play. */
async function recordManager(server: TestServer): Promise<Expected["manager"]> {
  const { api, key } = await newManager(server, "Keyholder");
  await playOut(server, ok(await api.createGame(AGAINST_COMPUTER)).gameId, key);
  ok(await api.createGame(AGAINST_COMPUTER));
  const phone = ok(await api.addKey({ label: "Phone" }));
  const { managerId, name, record, games } = ok(await api.me());
  return { keys: [key, phone.key], view: { managerId, name, record, games: games.map(({ gameId }) => ({ gameId })) } };
}

test.runIf(process.env.HOTCORNER_RECORD)("records a release", async () => {
  const release = join(ROOT, "test/released", version);
  expect(existsSync(release), `${version} has been recorded, and must stay as it is`).toBe(false);
  const [folder, data, lahman] = [scratch(), scratch(), scratch()];
  writeLahman(lahman);
  expect(hotcorner("import", lahman, "--data", data).status).toBe(0);
  expect(hotcorner("cards", "1990-AVN", "--data", data, "--format", "csv", "--out", join(folder, "cards")).status).toBe(
    0,
  );
  const server = await startServer({ data, args: ["--no-rate-limit"] });
  const file = (name: string) => ({ name, bytes: readFileSync(join(folder, "cards", name)) });
  const uploaded = ok(await server.api.uploadClub(file("batters.csv"), file("pitchers.csv"), "Home-made")).club;

  const games: Record<string, string> = { autoRunner: await playExtraInnings(server) };
  for (const name of SWITCHES) {
    games[name] ??= await play(server, {
      rules: only(name === "earlyHook" || name === "completeGame" ? [name, "bf"] : [name]),
    });
  }
  games.everything = await play(server, { rules: only(SWITCHES.filter((name) => name !== "reduction")) });
  games.ownCards = await play(server, { visitor: uploaded.id, home: "1990-BRY" });
  const fork = ok(await server.api.fork(games.everything, { ...AGAINST_COMPUTER, seq: 200 }));
  games.whatIf = await playOut(server, fork.gameId, fork.token);
  expect(hotcorner("import", writeInventedSeason(scratch()), "--data", data).status).toBe(0);
  const taken = ok(await server.api.takeOver("BRO194110040", { ...AGAINST_COMPUTER, play: 60 }));
  games.takenOver = await playOut(server, taken.gameId, taken.token);
  const resigned = await startGame(server, CLUBS);
  ok(await resigned.home.send("resign"));
  games.resigned = resigned.gameId;
  const unfinished = await startGame(server, { ...CLUBS, ...SEALED });
  await unfinished.home.reply({ type: "defend", infield: "corners" });
  games.unfinished = unfinished.gameId;
  const series = ok(await server.api.createSeries({ ...AGAINST_COMPUTER, length: { bestOf: 3 } }));
  games.series = await playOut(server, ok(await server.api.series(series.seriesId)).currentGameId!, series.token);

  mkdirSync(join(folder, "logs"));
  const boxes: Expected["games"] = {};
  for (const [name, gameId] of Object.entries(games)) {
    const log = join(folder, "logs", `${name}.jsonl`);
    writeFileSync(log, await (await fetch(`${server.url}/api/games/${gameId}/log.jsonl`)).text());
    boxes[name] = { gameId, box: printed("box", log) };
  }
  const { wins, totals } = ok(await server.api.series(series.seriesId));
  const expected: Expected = {
    games: boxes,
    unfinished: unfinished.tokens,
    series: { seriesId: series.seriesId, token: series.token, view: { wins, totals } },
    manager: await recordManager(server),
    leagues: await recordLeagues(server),
    uploaded,
    history: hotcorner("history", "1941", "--format", "json", "--data", data).stdout,
    statistics: ok(await server.api.club("1990-BRY")).statistics,
    cards: printed("club", join(folder, "cards/batters.csv"), join(folder, "cards/pitchers.csv")),
  };
  writeFileSync(join(folder, "expected.json"), JSON.stringify(expected));
  expect(hotcorner("backup", join(folder, "data"), "--data", data).status).toBe(0);

  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true }).filter((each) => each.isFile())) {
    const path = join(entry.parentPath, entry.name);
    const target = join(release, `${relative(folder, path)}.gz`);
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, gzipSync(readFileSync(path), { level: 9 }));
  }
});
