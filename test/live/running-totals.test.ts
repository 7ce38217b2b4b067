import { SIDES, type EventOf, type GameEvent } from "@hotcorner/rules";
import { boxScore, playByPlay } from "@hotcorner/scorebook";
import { expect, test } from "vitest";
import { eventually, MATCH } from "../operations/viewer";
import { NEVER, ok, openTab } from "./ballpark";
import { startLeague } from "./league-steps";
import { serveInStillTime } from "./still-time";

/** Each home run hitter and base stealer of these games, as "id HR 2". */
function fromBoxScores(logs: readonly (readonly GameEvent[])[]) {
  const totals = new Map<string, number>();
  for (const line of logs.map(boxScore).flatMap((box) => SIDES.flatMap((side) => box[side].batting))) {
    for (const count of ["HR", "SB"] as const) {
      if (line[count]) totals.set(`${line.id} ${count}`, (totals.get(`${line.id} ${count}`) ?? 0) + line[count]);
    }
  }
  return [...totals].map(([name, total]) => `${name} ${total}`).sort();
}

function carriedBy(logs: readonly (readonly GameEvent[])[]) {
  const clubs = logs.flatMap(([created]) => Object.values((created as EventOf<"GameCreated">).soFar!));
  const counts = clubs.flatMap((club) => Object.entries(club));
  return counts.flatMap(([count, men]) => Object.entries(men).map(([id, total]) => `${id} ${count} ${total}`)).sort();
}

test("a series' next game begins with the home runs and steals so far", async () => {
  const server = await serveInStillTime();
  const { seriesId, token } = ok(
    await server.api.createSeries({ ...MATCH, seat: "home", opponent: "computer", length: { games: 3 } }),
  );
  const current = async () => ok(await server.api.series(seriesId)).currentGameId!;
  const play = async () => (await openTab(server, await current(), token, NEVER)).playOut();
  const played = [await play(), await play()];
  expect(fromBoxScores(played)).not.toEqual([]);
  expect(carriedBy([ok(await server.api.events(await current())).events])).toEqual(fromBoxScores(played));
});

test("a league's games count on from the season's earlier days", async () => {
  const server = await serveInStillTime();
  const league = await startLeague(server);
  await league.commissioner.give({ type: "simulate", throughDay: 3 });
  await eventually(async () => expect((await league.schedule()).filter(({ score }) => score)).toHaveLength(6));
  const games = (await league.schedule()).filter(({ score }) => score);
  const logs = await Promise.all(games.map(async ({ gameId }) => ok(await server.api.events(gameId!)).events));
  expect(carriedBy(logs.slice(4))).toEqual(fromBoxScores(logs.slice(0, 4)));
  expect(logs.flatMap(playByPlay).some(({ text }) => text.includes("home run of the season"))).toBe(true);
});
