import { fold, originAt } from "@hotcorner/rules";
import { randomGame } from "@hotcorner/rules/testing/random-game";
import { expect, test } from "vitest";
import { type Moment, momentOf, rewound } from "./moment";

const { log } = randomGame("moments");

test("a moment that grows event by event is the game as it stands, and keeps its earlier steps", () => {
  let moment: Moment = momentOf(log.slice(0, 1));
  const [first] = moment.steps;
  for (const { seq } of log.slice(1)) moment = momentOf(log.slice(0, seq), moment);
  expect(moment.state).toEqual(fold(log));
  expect(moment.steps[0]).toBe(first);
});

test("a log that does not carry on from the last is read afresh", () => {
  const other = randomGame("another").log;
  expect(momentOf(other, momentOf(log.slice(0, 40))).state).toEqual(fold(other));
});

test("a play that waited on a manager lies on the table with all its draws", () => {
  const opened = log.find((event) => event.type === "BallInPlay") ?? expect.unreachable();
  const made = log.slice(opened.seq).find((event) => event.type === "PlayMade") ?? expect.unreachable();
  const whole = momentOf(log);
  expect(rewound(whole, opened.seq).last).toMatchObject({ open: true, draws: opened.draws });
  expect(rewound(whole, made.seq).last).toMatchObject({ open: false, draws: [...opened.draws, ...made.draws] });
});

test("a what-if game rewinds to where it branched off, and no further", () => {
  const branch = originAt(log, 100);
  const [created, seated] = log;
  if (!branch.ok || created?.type !== "GameCreated" || !seated) return expect.unreachable();
  const fork = [{ ...created, origin: branch.origin }, seated];
  expect(rewound(momentOf(fork), 1).state).toEqual(fold(fork.slice(0, 1)));
});
