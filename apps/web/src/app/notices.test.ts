import { expect, test } from "vitest";
import { isShownBy, nextNotices, noticePath } from "./notices";

const managers = { home: { name: "Huggins", computer: false }, visitor: { name: "Sparky", computer: false } };
const game = (change = {}) => ({
  gameId: "g",
  seat: "home",
  status: "live",
  inning: 3,
  myTurn: false,
  managers,
  series: null,
  rematchOf: null,
  ...change,
});
const feed = (change = {}, awaited?: object) => ({
  games: [game(change)],
  series: [],
  awaited: awaited ? { g: awaited } : {},
});

/** The notices after each of these in turn. */
function hear(...feeds) {
  return feeds.reduce((showing, next, index) => nextNotices(showing, feeds[index - 1] ?? null, next), []);
}

const reasons = (...feeds) => hear(...feeds).map(({ reason }) => reason);
const MY_TURN = { myTurn: true };
const COUNTING = { opponentWaiting: false, claimableAt: 5000 };
const OFFER = { status: "open", inning: 0, rematchOf: "earlier", myTurn: true };

test("a turn is news when it comes, stays while it is his, and goes when he has played", () => {
  expect(reasons(feed(MY_TURN))).toEqual([]);
  expect(reasons(feed(), feed(MY_TURN), feed(MY_TURN))).toEqual(["turn"]);
  expect(reasons(feed(), feed(MY_TURN), feed())).toEqual([]);
  expect(reasons(feed(), feed(MY_TURN, { opponentWaiting: true }), feed(MY_TURN))).toEqual(["turn"]);
});

test("a game that he has just made is not news, and the next game of a series is", () => {
  const none = { ...feed(), games: [] };
  expect(reasons(none, feed(MY_TURN))).toEqual([]);
  expect(reasons(none, feed({ ...MY_TURN, series: { id: "s", game: 2 } }))).toEqual(["turn"]);
});

test("what he dismissed stays dismissed, unless the game can be claimed", () => {
  const waiting = feed(MY_TURN, { opponentWaiting: true, claimableAt: null });
  expect(nextNotices([], waiting, waiting)).toEqual([]);
  expect(nextNotices([], waiting, feed(MY_TURN, COUNTING))).toMatchObject([{ claimableAt: 5000 }]);
});

test("a countdown is shown even if word of his turn has yet to come", () => {
  expect(hear(feed(), feed({}, COUNTING))).toMatchObject([{ claimableAt: 5000 }]);
});

test("a rematch that the other accepts is news, and one that he accepts himself is only his turn", () => {
  const accepted = feed({ ...OFFER, status: "live" });
  expect(reasons(feed({ ...OFFER, myTurn: false }), accepted)).toEqual(["seatTaken"]);
  expect(reasons(feed(OFFER), accepted)).toEqual(["turn"]);
});

test.each([
  [{ reason: "claimed", winner: "visitor" }, ["claimed"]],
  [{ reason: "resigned", winner: "home" }, ["resigned"]],
  [{ reason: "abandoned", winner: null }, ["calledOff"]],
  [{ reason: "claimed", winner: "home" }, []],
  [{ reason: "resigned", winner: "visitor" }, []],
])("he is told when his opponent ends the game: %o", (result, told) => {
  const over = feed({ status: "over", result });
  expect(reasons(feed(MY_TURN, COUNTING), over, over)).toEqual(told);
  expect(reasons(over, over), "a game that was over when he came").toEqual([]);
});

test("an offer of a rematch belongs to the finished game's page", () => {
  const [offer] = hear(feed(OFFER));
  expect([noticePath(offer), isShownBy("earlier", offer), isShownBy("", offer)]).toEqual(["/g/earlier", true, false]);
});

test("a series' page stands in for word of a turn, and never for a countdown", () => {
  const inSeries = { series: { id: "s", game: 1 } };
  const turn = { ...inSeries, ...MY_TURN };
  expect(isShownBy("s", hear(feed(inSeries), feed(turn))[0])).toBe(true);
  expect(isShownBy("s", hear(feed(inSeries), feed(turn, COUNTING))[0])).toBe(false);
});
