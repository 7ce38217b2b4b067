import type { Orders } from "@hotcorner/protocol";
import { averageClub, chooseSwitches, fold, opponent, SIDES, type Side } from "@hotcorner/rules";
import { randomAnswer, seeded } from "@hotcorner/rules/testing/random-game";
import { verifyLog } from "@hotcorner/scorebook/verify/verify";
import { ONE_MACHINE } from "@hotcorner/server/cluster/cluster";
import { Host } from "@hotcorner/server/games/host";
import { claimSeat } from "@hotcorner/server/games/moves";
import { offerGame } from "@hotcorner/server/games/opening";
import { Rooms } from "@hotcorner/server/games/rooms";
import { createLog } from "@hotcorner/server/monitoring/log";
import { Refusal } from "@hotcorner/server/refusal";
import { openStore } from "@hotcorner/server/store/open-store";
import { expect, onTestFinished, test, vi } from "vitest";
import { scratch } from "../support/hotcorner";

const STOPS: Orders["stop"][] = ["always", "matters", "matters", "never"];

/** A connection with no socket, which knows only what it has been told. */
function manager() {
  const known = { events: [], prompt: null, hold: undefined };
  const take = ({ events, prompt, hold }) =>
    Object.assign(known, { events: [...known.events, ...events], prompt, hold });
  return { known, take, connected: true, games: [], send: (name, body) => name === "update" && take(body) };
}

const expectedRefusal = (error: unknown) => {
  if (!(error instanceof Refusal) || !["not_absent", "game_over"].includes(error.code)) throw error;
};

// The seed picks what the managers do. The deck is the server's own, and this must hold for every one.
test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  "under any mix of orders, holds, clocks, absence and reloads, nobody is left waiting or misinformed (seed %i)",
  async (seed) => {
    vi.useFakeTimers({ toFake: ["Date"] });
    const pick = seeded(`host ${seed}`);
    const errors = [];
    const log = createLog("error", { write: (line) => errors.push(line) });
    const store = await openStore({ data: scratch() });
    const transport = { admit() {}, dismiss() {}, toObservers() {} };
    const rooms = new Rooms({ store, cluster: ONE_MACHINE, transport, log, absenceMs: 0 });
    const host = new Host(rooms);
    onTestFinished(async () => {
      await rooms.close();
      await store.close();
      vi.useRealTimers();
    });

    const clubs = { visitor: averageClub(), home: averageClub() };
    const { switches } = chooseSwitches({ switches: { sealed: seed % 2 === 0, clutch: true } }, clubs.home);
    const request = { seat: "home", name: "Home", clockSeconds: seed > 4 ? 5 : null } as const;
    const { gameId, token, invite } = await offerGame(rooms, { clubs, switches }, request);
    const claimed = await rooms.run(gameId, (room) =>
      room.write((draft) => claimSeat(draft, { invite, name: "Visitor" })),
    );
    const tokens = { home: token, visitor: claimed.token };
    const here = { home: manager(), visitor: manager() };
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
        rooms.forget(gameId);
        for (const each of SIDES) await join(each);
      } else if (roll < 24 || !SIDES.some((each) => here[each].known.prompt)) {
        vi.setSystemTime(Date.now() + 2000 * (1 + pick(3)));
        await rooms.run(gameId, (room) => room.tend());
      } else if (prompt) {
        const command = randomAnswer(fold(events), side, pick);
        await host.command(viewer, { gameId, commandId: prompt.id, promptId: prompt.id, command }, done);
      }
    }

    for (const side of SIDES) await join(side);
    while (here.home.known.events.at(-1).type !== "SecretRevealed") {
      await act(SIDES[pick(2)]).catch(expectedRefusal);
      const { events, state, secrets } = await rooms.read(gameId);
      for (const side of SIDES) {
        const { prompt = null, hold } = rooms.peek(gameId)!.audience.updateFor(side, []);
        const { known } = here[side];
        expect([known.events.length, known.prompt, known.hold]).toEqual([events.length, prompt, hold]);
      }
      const waitingOn = state.result ?? here.home.known.prompt ?? here.visitor.known.prompt ?? secrets.pausedUntil;
      expect(waitingOn).not.toBeNull();
    }
    const { events } = (await store.load(gameId))!;
    for (const side of SIDES) expect(here[side].known.events).toEqual(events);
    expect(verifyLog(events)).toMatchObject({ status: "verified" });
    expect(errors).toEqual([]);
  },
);
