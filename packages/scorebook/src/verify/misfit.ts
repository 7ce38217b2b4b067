import {
  batterUp,
  battingSide,
  blankState,
  cardFaults,
  BATTER_RESULTS,
  evolve,
  FIELD_POSITIONS,
  fieldingSide,
  isKnownEvent,
  isOnClub,
  outsOn,
  PITCHER_RESULTS,
  SIDES,
  type EventOf,
  type GameEvent,
  type GameState,
  type Play,
  type PlayerId,
} from "@hotcorner/rules";
import { readGameEvent } from "@hotcorner/rules/schemas";

const BEFORE_PLAY =
  /^(ManagerSeated|StandInTookOver|ManagerReturned|ClockRanOut|LineupSet|PitcherEntered|HalfInningStarted|GameEnded|SecretRevealed)$/;

function whyMalformed(event: GameEvent): string | null {
  const reading = readGameEvent(event);
  return reading.ok ? null : reading.message;
}

function whyUnplayable({ moves, withoutError = [], removed, ruling }: Play, state: GameState): string | null {
  const { order, pitcher } = state.teams[fieldingSide(state)];
  const manned = FIELD_POSITIONS.every((place) =>
    place === "P" ? pitcher : order.some((spot) => spot.position === place),
  );
  if (!manned || pitcher !== state.outings[fieldingSide(state)]?.pitcher) return "a place in the field is empty";
  if (state.outs >= 3 || state.outs + outsOn({ result: "out", moves }) > 3) return "it comes after the third out";
  if (new Set(moves.map(({ from }) => from)).size < moves.length) return "a runner moves twice";
  for (const { runner, from, to, pitcher } of [...moves, ...withoutError]) {
    const there = from === 0 ? batterUp(state) : state.bases[from - 1]?.player;
    if (runner !== there || (to < from && !ruling)) return "it moves a runner who is not there";
    if (pitcher !== undefined && !state.teams[fieldingSide(state)].pitched.includes(pitcher)) {
      return "it charges a runner to someone who has not pitched";
    }
  }
  if (moves.some(({ out, pitcher }) => !out && pitcher === undefined)) return "it charges a runner to nobody";
  if (
    ruling?.charged !== undefined &&
    !SIDES.some((side) => isOnClub(state.fixture.clubs[side], ruling.charged as string))
  )
    return "it names a stranger";
  return removed && !isOnClub(state.fixture.clubs[removed.side], removed.player) ? "it names a stranger" : null;
}

function playersNamed(event: GameEvent): readonly PlayerId[] {
  if (event.type === "LineupSet")
    return [...event.roster, event.lineup.pitcher, ...event.lineup.order.map(({ player }) => player)];
  if (event.type === "LineupChanged") return event.changes.map(({ player }) => player);
  if (event.type === "PinchHitterSent" || event.type === "PinchRunnerSent") return [event.player];
  return event.type === "PitcherEntered" ? [event.pitcher] : [];
}

/** Why a well-formed event cannot happen in this state under any version of the rules, or in a `real` game's record. */
function whyImpossible(event: GameEvent, state: GameState, real: boolean): string | null {
  if (event.type === "GameCreated") return "a game is created only once";
  if (state.secret !== null || (state.result !== null) !== (event.type === "SecretRevealed")) {
    return state.result ? "it comes after the end of the game" : "the game has not ended";
  }
  if (state.inning === 0 ? !BEFORE_PLAY.test(event.type) : event.type === "LineupSet") return "it is out of its place";
  if ("side" in event && playersNamed(event).some((id) => !isOnClub(state.fixture.clubs[event.side], id))) {
    return "it names a player who is not on the club";
  }
  const { order } = state.teams[battingSide(state)];
  switch (event.type) {
    case "HalfInningStarted": {
      const half = state.inning > 0 && state.half === "top" ? "bottom" : "top";
      const ready = state.inning > 0 ? state.outs === 3 : SIDES.every((side) => state.outings[side]);
      if (!ready || event.half !== half || event.inning !== state.inning + Number(half === "top"))
        return "it is not the next half-inning";
      const batting = state.teams[half === "top" ? "visitor" : "home"].order;
      return event.placed === undefined || batting.some(({ player }) => player === event.placed)
        ? null
        : "its runner is not in the lineup";
    }
    case "PitcherEntered":
      return state.teams[event.side].pitcher === event.pitcher ? null : "he is not the club's pitcher";
    case "PinchHitterSent":
    case "PinchRunnerSent": {
      const replaced = event.type === "PinchHitterSent" ? batterUp(state) : state.bases[event.base - 1]?.player;
      // A real pinch hitter may be announced for a later turn.
      const there = replaced === event.replaces || (real && event.type === "PinchHitterSent");
      const fits = event.side === battingSide(state) && there && order[event.slot]?.player === event.replaces;
      return fits ? null : "the player whom it replaces is not there";
    }
    case "LineupChanged":
      return event.side === fieldingSide(state) ? null : "that club is at bat";
    case "BattedOutOfTurn":
    case "RunnerCharged":
      if (!real) return "it belongs only in a real game";
      return event.type === "BattedOutOfTurn" || state.bases[event.base - 1] ? null : "nobody is on that base";
    case "BallInPlay":
      return whyUnplayable(event.play, state);
    case "PlayMade":
      return event.batter === batterUp(state) ? whyUnplayable(event, state) : "its batter is not the one who is up";
    case "GameEnded":
      return SIDES.every((side) => event.score[side] === state.score[side])
        ? null
        : "its score is not the sum of the runs";
    default:
      return null;
  }
}

function whyNoGame(created: EventOf<"GameCreated">): string | null {
  for (const { batters, pitchers } of Object.values(created.clubs)) {
    const faulty =
      batters.find(({ card }) => cardFaults(card, BATTER_RESULTS).length > 0) ??
      pitchers.find(
        ({ card, batting }) =>
          cardFaults(card, PITCHER_RESULTS).length + cardFaults(batting.card, BATTER_RESULTS).length > 0,
      );
    if (faulty) return `the card of ${faulty.name} is not valid`;
  }
  const misfit = misfitFrom(blankState(created), created.origin?.history ?? [], 0, created.real !== undefined);
  return misfit && `in the history that it took over, ${misfit.reason}`;
}

export interface Misfit {
  readonly index: number;
  readonly reason: string;
}

function misfitFrom(start: GameState, events: readonly GameEvent[], from: number, real: boolean): Misfit | null {
  let state = start;
  for (let index = from; index < events.length; index++) {
    const event = events[index] as GameEvent;
    if (!isKnownEvent(event)) continue;
    const reason = whyMalformed(event) ?? whyImpossible(event, state, real);
    if (reason) return { index, reason };
    state = evolve(state, event);
  }
  return null;
}

/** The first event that is malformed or cannot happen where it stands. Every view can read the events before it. */
export function firstMisfit(log: readonly GameEvent[]): Misfit | null {
  const [created] = log;
  if (!created) return null;
  if (created.type !== "GameCreated") return { index: 0, reason: "a log begins with GameCreated" };
  const reason = whyMalformed(created) ?? whyNoGame(created);
  return reason
    ? { index: 0, reason }
    : misfitFrom(evolve(null, created), log, 1, created.real !== undefined && !created.origin);
}
