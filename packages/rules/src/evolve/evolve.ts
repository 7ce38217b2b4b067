import type { Defense } from "../commands";
import { drawsOf, FORMAT_VERSION, isKnownEvent, type EventOf, type GameEvent } from "../events";
import { completesBatter, outsOn, runsOn, type Move } from "../play";
import { withSide, type BySide, type Side } from "../sides";
import {
  battingSide,
  currentOuting,
  fieldingSide,
  withRunner,
  type Bases,
  type Fixture,
  type GameState,
  type Outing,
  type Runner,
  type Team,
} from "../state";
import { inNewInning, newOuting, outingAfter, outingAfterPlay } from "./outing";
import { NO_TEAM, startingTeam, withChanges, withNextBatter, withPinch } from "./team";

/** The next state while it is being made. Nothing that it shares with the last one is changed. */
type Next = { -readonly [Key in keyof GameState]: GameState[Key] };

const NEITHER: BySide<null> = { visitor: null, home: null };
const NOBODY: readonly string[] = [];

/** A game as it is before anything has happened, a what-if game's history included. */
export function blankState(created: EventOf<"GameCreated">): GameState {
  const { seq, format, gameId, clubs, switches, setting, status, commitment, innings, origin } = created;
  if (format > FORMAT_VERSION) throw new RangeError(`This log is in format ${format}. Upgrade Hot Corner to read it.`);
  const fixture: Fixture = {
    gameId,
    clubs,
    switches,
    ...(setting && { setting }),
    status: status ?? { visitor: {}, home: {} },
    commitment,
    ...(innings && { innings }),
    ...(origin?.play && { realPlays: origin.history }),
  };
  return stateBeforePlay(fixture, seq);
}

export function stateBeforePlay(fixture: Fixture, seq: number): GameState {
  return {
    fixture,
    seq,
    promptSeq: seq,
    drawCount: 0,
    seats: NEITHER,
    standIns: { visitor: false, home: false },
    phase: "lineups",
    inning: 0,
    half: "top",
    outs: 0,
    bases: [null, null, null],
    underWay: false,
    score: { visitor: 0, home: 0 },
    teams: { visitor: NO_TEAM, home: NO_TEAM },
    outings: NEITHER,
    defense: null,
    seals: NEITHER,
    timeCalled: false,
    noJump: NOBODY,
    open: null,
    result: null,
    secret: null,
  };
}

/** Field by field, because a spread is several times slower and this runs on every event. */
function copyOf(state: GameState): Next {
  return {
    fixture: state.fixture,
    seq: state.seq,
    promptSeq: state.promptSeq,
    drawCount: state.drawCount,
    seats: state.seats,
    standIns: state.standIns,
    phase: state.phase,
    inning: state.inning,
    half: state.half,
    outs: state.outs,
    bases: state.bases,
    underWay: state.underWay,
    score: state.score,
    teams: state.teams,
    outings: state.outings,
    defense: state.defense,
    seals: state.seals,
    timeCalled: state.timeCalled,
    noJump: state.noJump,
    open: state.open,
    result: state.result,
    secret: state.secret,
  };
}

function created(event: EventOf<"GameCreated">): GameState {
  const blank = blankState(event);
  if (!event.origin) return blank;
  return { ...event.origin.history.reduce(evolve, blank), seq: event.seq, promptSeq: event.seq, drawCount: 0 };
}

export function basesAfter(bases: Bases, moves: readonly Move[]): Bases {
  const after: [Runner | null, Runner | null, Runner | null] = [bases[0], bases[1], bases[2]];
  for (const { from } of moves) if (from > 0) after[from - 1] = null;
  for (const { runner, to, out, pitcher = "" } of moves)
    if (out === undefined && to < 4) after[to - 1] = { player: runner, pitcher };
  return after;
}

function changeTeam(next: Next, side: Side, change: (team: Team) => Team): void {
  next.teams = withSide(next.teams, side, change(next.teams[side]));
}

function declareAfresh(next: Next): void {
  next.phase = "defense";
  next.defense = null;
  next.seals = NEITHER;
  next.timeCalled = false;
}

function startHalfInning(next: Next, { inning, half, placed }: EventOf<"HalfInningStarted">): void {
  next.inning = inning;
  next.half = half;
  next.outs = 0;
  next.underWay = false;
  next.noJump = NOBODY;
  const outing = currentOuting(next);
  next.bases = [null, placed === undefined ? null : { player: placed, pitcher: outing.pitcher }, null];
  next.outings = withSide(next.outings, fieldingSide(next), inNewInning(outing));
  declareAfresh(next);
}

function enterPitcher(next: Next, event: EventOf<"PitcherEntered">): void {
  const { side, pitcher } = event;
  next.outings = withSide(next.outings, side, newOuting(event, next.inning === 0 ? 0 : 1));
  changeTeam(next, side, (team) => ({ ...team, pitched: [...team.pitched, pitcher] }));
  // The runner placed in extra innings belongs to whoever throws the inning's first pitch.
  const placed = next.underWay ? null : next.bases[1];
  if (placed) next.bases = [null, { player: placed.player, pitcher }, null];
}

function makePlay(next: Next, play: EventOf<"PlayMade">): void {
  const side = battingSide(next);
  const runs = runsOn(play);
  if (runs > 0) next.score = withSide(next.score, side, next.score[side] + runs);
  next.outs += outsOn(play);
  next.bases = basesAfter(next.bases, play.moves);
  next.outings = withSide(next.outings, fieldingSide(next), outingAfterPlay(currentOuting(next), play));
  next.underWay = true;
  next.open = null;
  if (completesBatter(play)) {
    changeTeam(next, side, withNextBatter);
    next.noJump = NOBODY;
  }
  if (play.stayed !== undefined) next.noJump = [...next.noJump, play.stayed];
  const { removed } = play;
  if (removed) changeTeam(next, removed.side, (team) => ({ ...team, mustLeave: removed.player }));
  declareAfresh(next);
}

/** Only what differs from the ordinary, so that one declaration has one form. */
export function plainDefense({ infield, pitchAround, guardLine, intentionalWalk }: Defense): Defense {
  if (intentionalWalk) return { intentionalWalk };
  const defense: { -readonly [Key in keyof Defense]: Defense[Key] } = {};
  if (infield && infield !== "back") defense.infield = infield;
  if (pitchAround) defense.pitchAround = pitchAround;
  if (guardLine) defense.guardLine = guardLine;
  return defense;
}

function apply(next: Next, event: Exclude<GameEvent, { type: "GameCreated" }>): void {
  switch (event.type) {
    case "ManagerSeated":
      next.seats = withSide(next.seats, event.side, {
        name: event.name,
        nonce: event.nonce,
        computer: event.computer ?? false,
      });
      return;
    case "StandInTookOver":
    case "ManagerReturned":
      next.standIns = withSide(next.standIns, event.side, event.type === "StandInTookOver");
      return;
    case "LineupSet":
      return changeTeam(next, event.side, () => startingTeam(event));
    case "HalfInningStarted":
      return startHalfInning(next, event);
    case "PinchRunnerSent": {
      const { pitcher } = next.bases[event.base - 1] as Runner;
      next.bases = withRunner(next.bases, event.base, { player: event.player, pitcher });
      changeTeam(next, event.side, (team) => withPinch(team, event));
      return declareAfresh(next);
    }
    case "PinchHitterSent":
      changeTeam(next, event.side, (team) => withPinch(team, event));
      return declareAfresh(next);
    case "LineupChanged":
      changeTeam(next, event.side, (team) => withChanges(team, event.changes));
      return declareAfresh(next);
    case "BattedOutOfTurn":
      return changeTeam(next, event.side, (team) => ({ ...team, up: event.slot }));
    case "RunnerCharged": {
      const { player } = next.bases[event.base - 1] as Runner;
      next.bases = withRunner(next.bases, event.base, { player, pitcher: event.pitcher });
      return;
    }
    case "TimeCalled":
      declareAfresh(next);
      next.timeCalled = true;
      return;
    case "DefenseDeclared":
      next.defense = plainDefense(event);
      next.phase = "offense";
      return;
    case "DeclarationSealed":
      next.seals = withSide(next.seals, event.side, event.hash);
      return;
    case "DeclarationsRevealed":
      next.defense = plainDefense(event.defense.declaration);
      return;
    case "BallInPlay":
      next.drawCount += event.draws.length;
      next.open = { play: event.play, chance: event.chance };
      next.phase = "run";
      return;
    case "RunnerDirected":
      if (event.send && next.open?.chance.alternative) next.phase = "throw";
      return;
    case "PlayMade":
      next.drawCount += event.draws.length;
      return makePlay(next, event);
    case "PitcherEntered":
      return enterPitcher(next, event);
    case "PointsCharged":
    case "PitcherTired":
    case "PitcherFaded":
    case "EarlyHookDropped":
    case "EarlyHookSettled":
    case "CompleteGameRolled":
    case "ShutoutExtended":
    case "ReserveSpent":
    case "OutingResumed":
      next.drawCount += drawsOf(event).length;
      next.outings = withSide(next.outings, event.side, outingAfter(next.outings[event.side] as Outing, event));
      return;
    case "GameEnded":
      next.result = { reason: event.reason, winner: event.winner };
      next.phase = "ended";
      next.open = null;
      return;
    case "SecretRevealed":
      next.secret = event.secret;
      return;
    case "ClockRanOut":
    case "OffenseDeclared":
    case "ThrowChosen":
    case "HalfInningEnded":
      return;
    default:
      event satisfies never;
  }
}

function leavesPromptsOpen(event: GameEvent): boolean {
  switch (event.type) {
    // Both managers answer these at once, and one's answer must not make the other's stale.
    case "LineupSet":
    case "DeclarationSealed":
      return true;
    case "StandInTookOver":
    case "ManagerReturned":
    case "ClockRanOut":
      return true;
    default:
      return !isKnownEvent(event);
  }
}

/**
 * The state after an event. It reads no chart, so a stored game comes out the same whatever the charts have become.
 * An event of an unknown type changes only `seq`.
 */
export function evolve(state: GameState | null, event: GameEvent): GameState {
  if (event.type === "GameCreated") {
    if (state) throw new RangeError("A game is created only once.");
    return created(event);
  }
  if (!state) throw new RangeError(`A log begins with GameCreated, not ${event.type}.`);
  const next = copyOf(state);
  next.seq = event.seq;
  if (!leavesPromptsOpen(event)) next.promptSeq = event.seq;
  apply(next, event);
  return next;
}

export function fold(log: readonly GameEvent[]): GameState {
  const state = log.reduce<GameState | null>(evolve, null);
  if (!state) throw new RangeError("The log is empty.");
  return state;
}
