import { expect, test } from "vitest";
import { eventually, MATCH } from "../operations/viewer";
import { finishedGame, ok, openTab, seatGame } from "./ballpark";
import { REAL, startLeague } from "./league-steps";
import { serveInStillTime } from "./still-time";

const NAME = `"><script>alert('$&')</script>`;

async function previewOf(url: string) {
  const page = await (await fetch(url)).text();
  const unescaped = (text: string) => text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
  const tags = [...page.matchAll(/<meta property="og:(\w+)" content="([^"<>]*)" \/>/g)];
  expect(page.match(/<script/g)).toHaveLength(1);
  return Object.fromEntries(tags.map(([, name, content]) => [name, unescaped(content!)]));
}

test("a game's link shows its clubs, then its score, and a manager's name as text", async () => {
  const server = await serveInStillTime({ publicUrl: "https://games.test" });
  const { gameId } = ok(await server.api.createGame({ ...MATCH, seat: "home", name: NAME }));
  expect(await previewOf(`${server.url}/g/${gameId}`)).toMatchObject({
    title: "1927 New York Yankees at 1975 Cincinnati Reds",
    description: `Waiting for an opponent. ${NAME} has a seat.`,
    image: "https://games.test/icon-512.png",
  });

  const game = await finishedGame(server);
  const { score } = game.observer.state;
  const { title, description } = await previewOf(`${server.url}/g/${game.gameId}?play=20`);
  expect(title!.split(", ").sort()).toEqual([
    `1927 New York Yankees ${score.visitor}`,
    `1975 Cincinnati Reds ${score.home}`,
  ]);
  expect(description).toMatch(/^Final.*\. Visitor against /);
});

test("a resigned game's link says who won, though a club played itself", async () => {
  const server = await serveInStillTime();
  const game = await seatGame(server, { home: MATCH.visitor });
  ok(await game.home.resign());
  expect(await previewOf(`${server.url}/g/${game.gameId}`)).toMatchObject({
    description: expect.stringMatching(/^Resigned: the 1927 New York Yankees \(visitors\) win\./),
    image: `${server.url}/icon-512.png`,
  });
});

test("a name that ends a sentence in a preview gets no second full stop", async () => {
  const server = await serveInStillTime();
  const request = { ...MATCH, seat: "home", opponent: "computer", name: "Griffey Jr." } as const;
  const { gameId } = ok(await server.api.createGame(request));
  expect((await previewOf(`${server.url}/g/${gameId}`)).description).toMatch(/ against Griffey Jr\.$/);
});

test("a series' link shows how it stands, and an id of any other kind gets the plain page", async () => {
  const server = await serveInStillTime();
  const request = { ...MATCH, seat: "home", opponent: "computer", length: { bestOf: 3 } } as const;
  const { seriesId, token } = ok(await server.api.createSeries(request));
  ok(await (await openTab(server, ok(await server.api.series(seriesId)).currentGameId!, token)).resign());
  ok(await server.api.series(seriesId));
  expect(await previewOf(`${server.url}/s/${seriesId}`)).toMatchObject({
    title: "1927 New York Yankees against 1975 Cincinnati Reds",
    description: expect.stringMatching(/^1927 New York Yankees lead 1-0\. Best of 3\./),
  });
  for (const path of [`/g/${seriesId}`, "/g/none", "/s/%00"]) expect(await previewOf(server.url + path)).toEqual({});
});

test("a link to any page of a league shows its name and its best records", async () => {
  const server = await serveInStillTime();
  const league = await startLeague(server, { ...REAL, name: NAME });
  await league.commissioner.give({ type: "simulate", throughDay: 1 });
  await eventually(async () => {
    expect(await previewOf(`${server.url}/l/${league.leagueId}/standings`)).toMatchObject({
      title: NAME,
      description: expect.stringMatching(/^Regular season\. .+ 1-0, .+ 1-0, .+ 0-1 and .+ 0-1\.$/),
    });
  });
});
