import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { awaiting, closeLog, committedDraws, fold, submit, type Envelope, type GameEvent } from "@hotcorner/rules";
import { randomAnswer, seeded } from "@hotcorner/rules/testing/random-game";
import { readLog } from "@hotcorner/scorebook/reading/read-log";
import { verifyLog } from "@hotcorner/scorebook/verify/verify";
import { expect, test } from "vitest";
import { ROOT } from "../support/hotcorner";

const LOGS = join(ROOT, "test/released/1.0.0/logs");

const finished = readdirSync(LOGS).flatMap((name) => {
  const read = readLog(gunzipSync(readFileSync(join(LOGS, name))));
  if (!read.ok) throw new Error(`${name}: ${read.message}`);
  const { secret } = fold(read.log);
  return secret === null ? [] : [{ name, log: read.log, secret }];
});

/** Plays on with the game's own deck, under today's rules. */
function finish(begun: readonly GameEvent[], secret: string) {
  const log = [...begun];
  let state = fold(log);
  const nonces = { visitor: state.seats.visitor!.nonce, home: state.seats.home!.nonce };
  const draws = committedDraws(secret, state.fixture.gameId, nonces);
  const pick = seeded(secret);
  let held: Envelope | null = null;
  while (!state.result) {
    const side = awaiting(state)[0]!;
    const decision = submit(state, side, randomAnswer(state, side, pick), { held, salt: "" }, draws);
    if (!decision.ok) throw new Error(decision.error.message);
    log.push(...decision.events);
    ({ state, held } = decision);
  }
  const closing = closeLog(state, log, secret);
  return closing.ok ? [...log, ...closing.events] : log;
}

const stoppedAt = (type: GameEvent["type"]) =>
  finished.flatMap(({ name, log, secret }) => {
    const event = log.find((each) => each.type === type);
    return event ? [{ name, begun: log.slice(0, event.seq), secret }] : [];
  });

test.each(["BallInPlay", "DefenseDeclared"] as const)(
  "games of rules version 1 that stopped at a %s finish, and their draws are verified",
  (type) => {
    const games = stoppedAt(type);
    expect(games.length).toBeGreaterThan(5);
    for (const { name, begun, secret } of games)
      expect(verifyLog(finish(begun, secret)), name).toMatchObject({ status: "verified", decidedAgain: false });
  },
);
