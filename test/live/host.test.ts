import type { Orders } from "@hotcorner/protocol";
import { averageClub, chooseSwitches, fold, opponent, SIDES, type Side } from "@hotcorner/rules";
import { randomAnswer, seeded } from "@hotcorner/rules/testing/random-game";
import { verifyLog } from "@hotcorner/scorebook/verify/verify";
import { expect, onTestFinished, test } from "vitest";
import { Cluster } from "../../apps/server/src/cluster/cluster";
import { Refusal } from "../../apps/server/src/errors/refusal";
import { GameMessages } from "../../apps/server/src/games/game-messages";
import { hostGames } from "../../apps/server/src/games/games";
import { offerGame } from "../../apps/server/src/games/opening";
import { takeSeat } from "../../apps/server/src/games/seating";
import { Seats } from "../../apps/server/src/managers/seats";
import { Outbox } from "../../apps/server/src/streams/outbox";
import { Uptime } from "../../apps/server/src/uptime/uptime";
import { scratch } from "../support/hotcorner";
import { storeAt } from "../support/store";
import { stillEnvironment } from "./still-time";

const STOPS: Orders["stop"][] = ["always", "matters", "matters", "never"];

/** A connection with no socket, which knows only what it has been told. */
function manager() {
  const known = { events: [], prompt: null, hold: undefined };
  const take = ({ events, prompt, hold }) =>
    Object.assign(known, { events: [...known.events, ...events], prompt, hold });
  const rooms = new Set<string>();
  return {
    known,
    take,
    connected: true,
    games: new Set(),
    rooms,
    join: (room) => rooms.add(room),
    leave: (room) => rooms.delete(room),
  };
}

const expectedRefusal = (error: unknown) => {
  if (!(error instanceof Refusal) || !["not_absent", "game_over"].includes(error.code)) throw error;
};

// The seed picks the deck, and what the managers do.
test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  "under any mix of orders, holds, clocks, absence and reloads, nobody is left waiting or misinformed (seed %i)",
  async (seed) => {
    const pick = seeded(`host ${seed}`);
    const environment = stillEnvironment({ seed: String(seed), limits: { absenceMs: 0 } });
    const store = await storeAt({ data: scratch() });
    const here = { home: manager(), visitor: manager() };
    const emit = (to, name, body) => {
      const reached = Object.values(here).filter((viewer) => [to].flat().some((room) => viewer.rooms.has(room)));
      if (name === "update") for (const viewer of reached) viewer.take(body);
    };
    const cluster = new Cluster("only");
    const outbox = new Outbox(store, environment);
    const uptime = await Uptime.start(store, cluster, environment);
    const games = hostGames({ ...environment, store, cluster, outbox, uptime, transport: { emit } });
    const host = new GameMessages(games);
    onTestFinished(async () => {
      await Promise.all([outbox.close(), games.close()]);
      await store.database.close();
    });

    const clubs = { visitor: averageClub(), home: averageClub() };
    const { switches } = chooseSwitches({ switches: { sealed: seed % 2 === 0, clutch: true } }, clubs.home);
    const request = { seat: "home", name: "Home", pace: "live", clockSeconds: seed > 4 ? 5 : null } as const;
    const { gameId, token, invite } = await offerGame(games, { matchup: { clubs, switches } }, request, null);
    const terms = { what: "game", needsInvite: true } as const;
    const taken = await new Seats(games.services).take(gameId, terms, { invite, name: "Visitor" }, null, (seat, name) =>
      games.run(gameId, (game) => game.write((edit) => takeSeat(edit, seat, name, undefined))),
    );
    const tokens = { home: token, visitor: taken.token };
    const join = (side: Side, viewer = here[side]) =>
      host.join(viewer, { gameId, token: tokens[side], after: viewer.known.events.length }, viewer.take);
    const done = () => undefined;

    async function act(side: Side) {
      const viewer = here[side];
      const { prompt, events } = viewer.known;
      const roll = pick(100);
      if (roll < 6) {
        const orders = { stop: STOPS[pick(4)], sendAbove: pick(2) ? 0.6 : null, pauseMs: 1000 * (1 + pick(2)) };
        await host.orders(viewer, { gameId, orders }, done);
      } else if (roll < 14) {
        await host.hold(viewer, { gameId, hold: pick(3) > 0 }, done);
      } else if (roll < 16) {
        host.dropped(here[opponent(side)]);
        await host.standIn(viewer, { gameId }, done).finally(() => join(opponent(side)));
      } else if (roll < 18) {
        games.forget(gameId);
        for (const each of SIDES) await join(each);
      } else if (roll < 19) {
        await host.handOver(viewer, { gameId }, done);
        await host.handOver(viewer, { gameId, handOver: false }, done);
      } else if (roll < 24 || !SIDES.some((each) => here[each].known.prompt)) {
        environment.pass(2000 * (1 + pick(3)));
        await games.run(gameId, (game) => game.tend());
      } else if (prompt) {
        const command = randomAnswer(fold(events), side, pick);
        await host.command(viewer, { gameId, commandId: prompt.id, promptId: prompt.id, command }, done);
      }
    }

    for (const side of SIDES) await join(side);
    while (here.home.known.events.at(-1).type !== "SecretRevealed") {
      await act(SIDES[pick(2)]).catch(expectedRefusal);
      const { events, state, secrets, audience } = await games.read(gameId);
      for (const side of SIDES) {
        const { prompt = null, hold } = audience.updateFor(side, []);
        const { known } = here[side];
        expect([known.events.length, known.prompt, known.hold]).toEqual([events.length, prompt, hold]);
      }
      const waitingOn = state.result ?? here.home.known.prompt ?? here.visitor.known.prompt ?? secrets.pausedUntil;
      expect(waitingOn).not.toBeNull();
    }
    const { events } = (await store.streams.load(gameId))!;
    for (const side of SIDES) expect(here[side].known.events).toEqual(events);
    expect(verifyLog(events)).toMatchObject({ status: "verified" });
    expect(environment.errors).toEqual([]);
  },
);
