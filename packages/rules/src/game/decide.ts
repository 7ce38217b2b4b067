import type { Lineup } from "../club";
import type { Answer, BatAnswer, Command, DefendAnswer, HostCommand } from "../commands";
import type { Draws } from "../deck";
import { refuseDefense, whyNotTactic } from "./declarations";
import { FORMAT_VERSION, RULES_VERSION, type GameEvent, type GameSetup } from "../events";
import { evolve, plainDefense } from "../evolve/evolve";
import { commitmentOf, sealOf } from "../fair-deck";
import { withReliever } from "../lineups/realign";
import { whyNotLineup } from "../lineups/starting";
import { changesTo } from "../lineups/changes";
import { whyNotChange, whyNotPinchHit, whyNotPinchRun, whyNotRelieve } from "../lineups/substitution";
import { rosterFor } from "../lineups/usual";
import { declaredSide, promptKind, type PromptKind } from "./prompts";
import { catchUpGrades } from "./real-play";
import { refuse, type Refusal } from "../refusal";
import { opponent, type Side } from "../sides";
import { batterUp, battingSide, fieldingSide, runnerOn, type GameState, type Runner } from "../state";
import { Umpire } from "./umpire";

export interface Decided {
  readonly ok: true;
  readonly events: readonly GameEvent[];
  /** The state with those events folded in. */
  readonly state: GameState;
}

export type Decision = Decided | Refusal;

export function createGame(setup: GameSetup): Omit<Decided, "ok"> {
  const event: GameEvent = {
    seq: 1,
    type: "GameCreated",
    format: FORMAT_VERSION,
    rulesVersion: RULES_VERSION,
    ...setup,
  };
  return { events: [event], state: evolve(null, event) };
}

const ANSWERS: Readonly<Record<PromptKind, { readonly types: readonly Answer["type"][]; readonly asks: string }>> = {
  lineup: { types: ["setLineup"], asks: "for your starting lineup" },
  realign: { types: ["changeLineup", "relieve", "pinchHit"], asks: "for a substitution before play can go on" },
  defense: { types: ["defend", "relieve", "changeLineup"], asks: "for your defence" },
  offense: { types: ["bat", "pinchHit", "pinchRun"], asks: "what your batter will do" },
  run: { types: ["run"], asks: "whether to send the runner" },
  throw: { types: ["throw"], asks: "where to throw" },
};

function illegal(reason: string | null): Refusal | null {
  return reason === null ? null : refuse("illegal", reason);
}

/** Why this side cannot give this answer now, or null if it can. */
export function refuseAnswer(state: GameState, side: Side, answer: Answer): Refusal | null {
  if (state.result !== null) return refuse("game_over", "The game is over.");
  const kind = promptKind(state, side);
  if (kind === null) return refuse("out_of_turn", "It is not your turn.");
  if (!ANSWERS[kind].types.includes(answer.type) || (answer.type === "pinchHit" && side !== battingSide(state))) {
    return refuse("illegal", `You are being asked ${ANSWERS[kind].asks}, which "${answer.type}" does not answer.`);
  }
  switch (answer.type) {
    case "setLineup":
      return illegal(whyNotLineup(state, side, answer.lineup, answer.roster));
    case "defend":
      return refuseDefense(state, answer);
    case "bat":
      return illegal(whyNotTactic(state, answer.tactic));
    case "relieve":
      return illegal(whyNotRelieve(state, side, answer.pitcher));
    case "changeLineup":
      return illegal(whyNotChange(state, side, answer.lineup));
    case "pinchHit":
      return illegal(whyNotPinchHit(state, answer.player));
    case "pinchRun":
      return illegal(whyNotPinchRun(state, answer.base, answer.player));
    case "run":
    case "throw":
      return null;
  }
}

function changeLineup(umpire: Umpire, side: Side, lineup: Lineup): void {
  const { state } = umpire;
  umpire.record({ type: "LineupChanged", side, changes: changesTo(state, side, lineup) });
  if (lineup.pitcher !== state.teams[side].pitcher) umpire.changePitcher(side);
}

function carryOut(umpire: Umpire, side: Side, answer: Answer): void {
  const { state } = umpire;
  const team = state.teams[side];
  switch (answer.type) {
    case "setLineup": {
      const { pitcher, order } = answer.lineup;
      const lineup = { order: order.map(({ player, position }) => ({ player, position })), pitcher };
      const roster = answer.roster ?? rosterFor(state.fixture.clubs[side], lineup, state.fixture.status[side]);
      umpire.record({ type: "LineupSet", side, lineup, roster });
      return state.teams[opponent(side)].order.length > 0 ? umpire.playBall() : undefined;
    }
    case "defend":
      umpire.record({ type: "DefenseDeclared", ...plainDefense(answer) });
      return answer.intentionalWalk ? umpire.pitch(answer, "swing") : undefined;
    case "bat":
      umpire.record({ type: "OffenseDeclared", tactic: answer.tactic });
      return umpire.pitch(state.defense ?? {}, answer.tactic);
    case "relieve":
      return changeLineup(umpire, side, withReliever(state, side, answer.pitcher));
    case "changeLineup":
      return changeLineup(umpire, side, answer.lineup);
    case "pinchHit":
      return umpire.record({
        type: "PinchHitterSent",
        side,
        player: answer.player,
        slot: team.up,
        replaces: batterUp(state),
      });
    case "pinchRun": {
      const replaces = (runnerOn(state, answer.base) as Runner).player;
      const slot = team.order.findIndex((spot) => spot.player === replaces);
      return umpire.record({ type: "PinchRunnerSent", side, player: answer.player, slot, replaces, base: answer.base });
    }
    case "run":
      umpire.record({ type: "RunnerDirected", send: answer.send });
      return umpire.state.phase === "throw" ? undefined : umpire.settleChance(answer.send, true);
    case "throw":
      umpire.record({ type: "ThrowChosen", home: answer.home });
      return umpire.settleChance(true, answer.home);
  }
}

function refuseReveal(
  state: GameState,
  { defense, offense }: Extract<HostCommand, { type: "reveal" }>,
): Refusal | null {
  if (state.phase !== "defense" || !state.seals.visitor || !state.seals.home) {
    return refuse("out_of_turn", "Declarations are shown only when both are sealed.");
  }
  if (sealOf(defense) !== state.seals[fieldingSide(state)] || sealOf(offense) !== state.seals[battingSide(state)]) {
    return refuse("illegal", "A declaration is not the one that was sealed.");
  }
  return refuseDefense(state, defense.declaration) ?? illegal(whyNotTactic(state, offense.declaration.tactic));
}

function host(umpire: Umpire, command: HostCommand): Refusal | null {
  const { state } = umpire;
  if ((state.result !== null && command.type !== "revealSecret") || state.secret !== null) {
    return refuse("game_over", "The game is over.");
  }
  switch (command.type) {
    case "sit": {
      const { side, name, nonce, computer } = command;
      if (state.seats[side] !== null) return refuse("illegal", `The ${side} seat is taken.`);
      umpire.record({ type: "ManagerSeated", side, name, nonce, ...(computer && { computer }) });
      const { realPlays } = state.fixture;
      if (realPlays && state.seats[opponent(side)] !== null)
        for (const fact of catchUpGrades(umpire.state, realPlays, umpire.draws)) umpire.record(fact);
      return null;
    }
    case "standIn":
      if (!state.standIns[command.side]) umpire.record({ type: "StandInTookOver", side: command.side });
      return null;
    case "managerReturns":
      if (state.standIns[command.side]) umpire.record({ type: "ManagerReturned", side: command.side });
      return null;
    case "clockRanOut":
      if (promptKind(state, command.side) === null) return refuse("out_of_turn", "That side has nothing to answer.");
      umpire.record({ type: "ClockRanOut", side: command.side });
      return null;
    case "callTime":
      if (declaredSide(state) === null) return refuse("out_of_turn", "There is no declaration to take back.");
      umpire.record({ type: "TimeCalled" });
      return null;
    case "seal": {
      if (!state.fixture.switches.sealed) return refuse("switch_off", "Declarations are made aloud in this game.");
      const kind = promptKind(state, command.side);
      if (kind !== "defense" && kind !== "offense") return refuse("out_of_turn", "It is not your turn to declare.");
      umpire.record({ type: "DeclarationSealed", side: command.side, hash: command.hash });
      return null;
    }
    case "reveal": {
      const refusal = refuseReveal(state, command);
      if (refusal) return refusal;
      const { defense, offense } = command;
      umpire.record({ type: "DeclarationsRevealed", defense, offense });
      umpire.pitch(defense.declaration, offense.declaration.tactic);
      return null;
    }
    case "end":
      umpire.record({ type: "GameEnded", reason: command.reason, winner: command.winner, score: state.score });
      return null;
    case "revealSecret":
      if (state.result === null) return refuse("out_of_turn", "The secret is kept until the game is over.");
      if (commitmentOf(command.secret) !== state.fixture.commitment) {
        return refuse("illegal", "That is not the secret that the game was committed to.");
      }
      umpire.record({ type: "SecretRevealed", secret: command.secret, fingerprints: command.fingerprints });
      return null;
  }
}

const HOST_COMMANDS: ReadonlySet<string> = new Set<HostCommand["type"]>([
  "sit",
  "standIn",
  "managerReturns",
  "clockRanOut",
  "callTime",
  "seal",
  "reveal",
  "end",
  "revealSecret",
]);

function isHosts(command: Command): command is HostCommand {
  return HOST_COMMANDS.has(command.type);
}

export function isDeclaration(answer: Answer): answer is DefendAnswer | BatAnswer {
  return answer.type === "defend" || answer.type === "bat";
}

/** Under `sealed` a declaration is not an answer that `decide` takes: `submit` seals it. */
export function decideAnswer(state: GameState, side: Side, answer: Answer, draws: Draws): Decision {
  const refusal = refuseAnswer(state, side, answer);
  if (refusal) return refusal;
  if (state.fixture.switches.sealed && isDeclaration(answer))
    return refuse("illegal", "Declarations are sealed in this game.");
  const umpire = new Umpire(state, draws);
  carryOut(umpire, side, answer);
  return { ok: true, events: umpire.events, state: umpire.state };
}

/** The events that follow from a command, or why it is refused. A refused command uses no draws. */
export function decide(state: GameState, command: Command, draws: Draws): Decision {
  if (!isHosts(command)) return decideAnswer(state, command.side, command, draws);
  const umpire = new Umpire(state, draws);
  return host(umpire, command) ?? { ok: true, events: umpire.events, state: umpire.state };
}
