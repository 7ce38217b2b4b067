import { expect, test } from "vitest";
import { NEVER, ofType, ok, openTab, refusal } from "./ballpark";
import { CLUBS, joinAs, REAL, startLeague } from "./league-steps";
import { serveInStillTime } from "./still-time";

const TWO = { ...REAL, clubs: CLUBS.slice(0, 2), gamesPerTeam: 30 };
const [PIPGRAS, RUETHER] = ["1927-NYA-pipgrge01", "1927-NYA-ruethdu01"];
const [GULLETT, NOLAN] = ["1975-CIN-gulledo01", "1975-CIN-nolanga01"];

/** Ann has the Yankees, who bat in their usual order against right-handers, and backwards against left-handers. */
async function instructed() {
  const server = await serveInStillTime();
  const league = await startLeague(server, TWO);
  const R = ok(await league.league.club("t1")).club.orders.withoutDh;
  const instructions = { lineups: { L: R.toReversed(), R }, rotation: [PIPGRAS, RUETHER], steal: -2, bunt: -2 };
  await league.ann.give({ type: "setInstructions", instructions });
  const card = (hand: "L" | "R", pitcher: string) => ({
    pitcher,
    order: [...instructions.lineups[hand], { player: pitcher, position: "P" }],
  });
  return { server, ...league, instructions, card };
}

const lineupOf = (events, player: string) =>
  ofType(events, "LineupSet").find(({ roster }) => roster.includes(player))?.lineup;

test("simulated games follow both owners' instructions", async () => {
  const { server, commissioner, bob, shows, schedule, card } = await instructed();
  await bob.give({ type: "setInstructions", instructions: { rotation: [GULLETT, NOLAN] } });
  await commissioner.give({ type: "simulate", throughDay: 2 });
  await shows({ games: { played: 2 } });
  const logs = await Promise.all(
    (await schedule()).slice(0, 2).map(async ({ gameId }) => ok(await server.api.events(gameId)).events),
  );
  expect(logs.map((log) => lineupOf(log, "1927-NYA-ruthba01"))).toEqual([card("L", PIPGRAS), card("R", RUETHER)]);
});

test("the computer hands in his card for the starter whom it meets, and the card is filled in when he plays himself", async () => {
  const { server, ann, bob, card, instructions } = await instructed();
  await ann.give({ type: "allowPlayAlone", allow: true });
  await bob.give({ type: "setInstructions", instructions: { rotation: [NOLAN] } });
  const alone = await openTab(
    server,
    (await bob.give({ type: "play", number: 1, alone: true })).gameId,
    bob.key,
    NEVER,
  );
  const { lineup, roster } = alone.view.prompt.default;
  expect(lineup.pitcher).toBe(NOLAN);
  const changed = JSON.parse(JSON.stringify(lineup).replaceAll(NOLAN, GULLETT));
  await alone.reply({
    type: "setLineup",
    lineup: changed,
    roster: [...roster.filter((id) => ![NOLAN, GULLETT].includes(id)), GULLETT],
  });
  const log = await alone.playOut();
  expect(lineupOf(log, PIPGRAS)).toEqual(card("L", PIPGRAS));

  const { gameId } = await ann.give({ type: "play", number: 2 });
  await ann.give({
    type: "setInstructions",
    instructions: { ...instructions, lineups: { L: instructions.lineups.L } },
  });
  const [tab] = [await openTab(server, gameId, ann.key), await openTab(server, gameId, bob.key)];
  expect((await tab.until((view) => view.prompt)).prompt.default.lineup).toEqual(card("L", RUETHER));
});

test("instructions are their owner's alone, and a new invite erases them from the team and its open game", async () => {
  const { server, leagueId, commissioner, ann, bob, view, instructions } = await instructed();
  const before = await view();
  expect(await ann.league.command({ type: "setInstructions", instructions: { rotation: [GULLETT] } })).toEqual(
    refusal("illegal", /Gullett/),
  );
  await ann.give({ type: "setInstructions", instructions });
  expect(await view()).toEqual(before);
  expect(await ann.league.mine()).toMatchObject({ teams: [{ instructions }] });
  for (const other of [commissioner, bob]) {
    expect(JSON.stringify(await other.league.mine())).not.toContain(PIPGRAS);
    expect(await other.league.command({ type: "setInstructions", teamId: "t1", instructions })).toEqual(
      refusal("forbidden"),
    );
  }

  const { gameId } = await bob.give({ type: "play", number: 1 });
  await openTab(server, gameId, bob.key);
  const { invite } = await commissioner.give({ type: "inviteAgain", teamId: "t1" });
  const next = await joinAs(server, leagueId, "Next", invite);
  expect(await next.league.mine()).toMatchObject({ teams: [{ instructions: null }] });
  const { prompt } = await (await openTab(server, gameId, next.key)).until((view) => view.prompt);
  expect(prompt.default.lineup.pitcher).not.toBe(PIPGRAS);
});
