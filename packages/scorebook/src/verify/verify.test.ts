import { fingerprint, onlySwitches, PRESETS, RULES_VERSION, type EventOf, type GameEvent } from "@hotcorner/rules";
import { randomGame, seeded } from "@hotcorner/rules/testing/random-game";
import { describe, expect, test } from "vitest";
import { abandonedGame, endedEarly, sampleGame, whatIf } from "../testing/sample-games";
import { canonical } from "./fault";
import { verifyLog } from "./verify";

const { log } = randomGame(1);
const sealed = randomGame(2, { switches: onlySwitches([...PRESETS.advanced, "sealed", "clutch"]) }).log;

function find<Type extends GameEvent["type"]>(type: Type, events: readonly GameEvent[] = log) {
  return events.filter((event) => event.type === type).at(type === "PlayMade" ? 20 : 0) as EventOf<Type>;
}

function edited(event: GameEvent, fields: object, events: readonly GameEvent[] = log) {
  return events.with(event.seq - 1, { ...event, ...fields });
}

const renumbered = (events: readonly GameEvent[]) => events.map((event, index) => ({ ...event, seq: index + 1 }));

/** As a careful forger would leave it. */
function withChecksums(events: readonly GameEvent[]) {
  return edited(events.at(-1)!, { fingerprints: events.slice(0, -1).map(fingerprint).join("") }, events);
}

describe("honest logs", () => {
  test("pass under any rules", () => {
    for (let seed = 0; seed < 25; seed++) expect(verifyLog(sampleGame(seed))).toMatchObject({ status: "verified" });
  });

  test("pass with their keys in another order", () => {
    expect(verifyLog(JSON.parse(canonical(sealed)))).toMatchObject({ status: "verified", decidedAgain: true });
  });

  test("pass when time is called, and when a manager resigns with a declaration made or sealed", () => {
    const resign = { type: "end", reason: "resigned", winner: "home" } as const;
    const declared = log.slice(0, find("OffenseDeclared").seq - 1);
    expect(verifyLog(endedEarly(declared, "secret 1", { type: "callTime" }, resign)).status).toBe("verified");
    expect(verifyLog(endedEarly(log.slice(0, find("BallInPlay").seq), "secret 1", resign)).status).toBe("verified");
    const oneSeal = sealed.slice(0, find("DeclarationSealed", sealed).seq);
    expect(verifyLog(endedEarly(oneSeal, "secret 2", resign)).status).toBe("verified");
    expect(verifyLog(abandonedGame())).toMatchObject({ status: "verified", draws: 0 });
  });

  test("a what-if, and a what-if of it, pass on their own decks and say what they took over", () => {
    const child = whatIf(log, find("PlayMade").seq);
    expect(verifyLog(child)).toMatchObject({ status: "verified", inheritedPlays: 20 });
    expect(verifyLog(whatIf(child, find("PlayMade", child).seq))).toMatchObject({
      status: "verified",
      message: expect.stringContaining("took over 40 plays"),
    });
  });

  test("are unfinished wherever they are cut before the end", () => {
    for (let length = 1; length < sealed.length - 1; length += length < 40 ? 1 : 23) {
      expect(verifyLog(sealed.slice(0, length)).status, `${length}`).toBe("unfinished");
    }
  });
});

describe("the first bad event is named", () => {
  const places = (events: readonly GameEvent[]) =>
    events
      .slice(0, -1)
      .map(({ seq }) => seq)
      .filter((seq) => seq < 14 || seq % 17 === 0);

  test("when it was removed", () => {
    for (const seq of [...places(log), log.length - 1, log.length]) {
      const short = log.toSpliced(seq - 1, 1);
      expect(verifyLog(short)).toMatchObject({ status: "failed", seq, kind: "removed" });
      expect(verifyLog(renumbered(short))).toMatchObject({ status: "failed", seq, kind: "removed" });
    }
  });

  test("when it changed places with the next", () => {
    for (const seq of [...places(log), log.length - 1]) {
      const swapped = log.toSpliced(seq - 1, 2, log[seq]!, log[seq - 1]!);
      expect(verifyLog(swapped)).toMatchObject({ status: "failed", seq, kind: "reordered" });
      expect(verifyLog(renumbered(swapped))).toMatchObject({ status: "failed", seq });
    }
  });

  test("when it was repeated, or added after the end", () => {
    const play = find("PlayMade");
    expect(verifyLog(log.toSpliced(play.seq, 0, play))).toMatchObject({ seq: play.seq + 1, kind: "added" });
    expect(verifyLog(renumbered([...log, play]))).toMatchObject({ status: "failed", seq: log.length + 1 });
  });

  test("when any one value in it was changed, dropped or given another type", () => {
    const pick = seeded("edits");
    for (let trial = 0; trial < 250; trial++) {
      const events = trial % 2 ? log : sealed;
      const index = trial % 10 === 0 ? 0 : pick(events.length - 1);
      const event = structuredClone(events[index]!);
      let [holder, key] = [{ event }, "event"] as [Record<string, unknown>, string];
      while (typeof holder[key] === "object" && Object.keys(holder[key] ?? {}).length > 0) {
        holder = holder[key] as typeof holder;
        key = Object.keys(holder)[pick(Object.keys(holder).length)]!;
      }
      const was = holder[key];
      const changed = typeof was === "number" ? was + 1 : typeof was === "string" ? `${was}x` : !was;
      holder[key] = key === "seq" || key === "type" ? changed : [changed, changed, undefined, { was }][pick(4)];
      expect(verifyLog(events.with(index, event)), `${event.type}.${key}`).toMatchObject({
        status: "failed",
        seq: index + 1,
      });
    }
  });

  test("when it is the secret or the checksums", () => {
    const closing = find("SecretRevealed");
    const at = 6 * (find("PlayMade").seq - 1);
    const spoiled = `${closing.fingerprints.slice(0, at)}x${closing.fingerprints.slice(at + 1)}`;
    const lists = [spoiled, "", `${closing.fingerprints}0`, `x${closing.fingerprints}`].map((fingerprints) => ({
      fingerprints,
    }));
    for (const fields of [{ secret: "another" }, { secret: 7 }, ...lists]) {
      expect(verifyLog(edited(closing, fields))).toMatchObject({ status: "failed", seq: log.length });
    }
  });
});

describe("a forger who mends the checksums", () => {
  const play = find("PlayMade");

  test("cannot change a draw", () => {
    const draws = play.draws.with(0, { ...play.draws[0]!, value: 99 });
    expect(verifyLog(withChecksums(edited(play, { draws })))).toMatchObject({
      seq: play.seq,
      message: expect.stringContaining(`shows 99, but the deck dealt ${play.draws[0]?.value}`),
    });
  });

  test("cannot change a result, a pitcher's points or the winner", () => {
    const ending = find("GameEnded");
    for (const [event, fields] of [
      [play, { result: play.result === "W" ? "HBP" : "W" }],
      [find("PointsCharged"), { points: 0 }],
      [ending, { winner: ending.winner === "home" ? "visitor" : "home" }],
    ] as const) {
      expect(verifyLog(withChecksums(edited(event, fields)))).toMatchObject({ status: "failed", seq: event.seq });
    }
  });

  test("cannot call a game played out that was not", () => {
    const early = endedEarly(log.slice(0, 3), "secret 1", { type: "end", reason: "resigned", winner: "home" });
    expect(verifyLog(withChecksums(edited(early[3]!, { reason: "played" }, early)))).toMatchObject({ seq: 4 });
  });

  test("cannot change a sealed declaration", () => {
    const reveal = find("DeclarationsRevealed", sealed);
    const offense = { ...reveal.offense, salt: "other" };
    expect(verifyLog(withChecksums(edited(reveal, { offense }, sealed)))).toMatchObject({ seq: reveal.seq });
  });

  test("cannot change a nonce", () => {
    expect(verifyLog(withChecksums(edited(find("ManagerSeated"), { nonce: "other" }))).status).toBe("failed");
  });
});

test("an unfinished log whose result does not follow from its own draws fails", () => {
  const play = find("PlayMade");
  const forged = edited(play, { result: play.result === "W" ? "HBP" : "W" }).slice(0, play.seq + 30);
  expect(verifyLog(forged)).toMatchObject({ status: "failed", seq: play.seq });
});

test("under another rules version the draws alone are checked, and it says so", () => {
  const other = edited(find("PointsCharged"), { points: 3 }, edited(log[0]!, { rulesVersion: RULES_VERSION + 1 }));
  expect(verifyLog(withChecksums(other))).toMatchObject({
    status: "verified",
    decidedAgain: false,
    message: expect.stringContaining("Only the draws were checked"),
  });
  const play = find("PlayMade");
  const redealt = edited(play, { draws: [{ for: "pb", value: 13 }] }, other);
  expect(verifyLog(withChecksums(redealt))).toMatchObject({ status: "failed", seq: play.seq });
});

test("under a later release's switch the draws alone are checked, and it says so", () => {
  const switches = { ...find("GameCreated").switches, wind: true };
  expect(verifyLog(withChecksums(edited(log[0]!, { switches })))).toMatchObject({
    status: "verified",
    decidedAgain: false,
    message: expect.stringContaining("(wind)"),
  });
});
