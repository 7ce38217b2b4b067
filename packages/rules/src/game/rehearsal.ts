import { averageClub } from "../average";
import { outChart } from "../charts/outs";
import type { Batting, Club, Pitcher } from "../club";
import type { Answer, Defense, Envelope, HostCommand, Tactic } from "../commands";
import { createGame, decide, type Decision } from "./decide";
import { facesOf, shown, type Draw, type Purpose } from "../deck";
import type { GameEvent } from "../events";
import type { OutCode } from "../out-code";
import { battingClub, battingOf } from "../players";
import { defaultAnswer, promptKind } from "./prompts";
import { SIDES, type BySide, type Side } from "../sides";
import { batterUp, battingSide, fieldingSide, type GameState } from "../state";
import { submit } from "./submit";
import type { Switches } from "../switches";

/**
 * What each draw shows, with an out code for `out`. A draw that is left out shows its highest face, on which
 * nothing unusual happens: no error, no confirmation, and runners hold.
 */
export type Script = Readonly<Partial<Record<Exclude<Purpose, "out">, Draw["value"]>> & { out?: OutCode }>;

/** A refusal, or a draw that the script needed to give and did not. */
export class RehearsalError extends Error {}

/** A club of average players, but for these ratings of all its batters and of its starting pitcher. */
export function rehearsalClub(batting: Partial<Batting> = {}, starter: Partial<Pitcher> = {}): Club {
  const club = averageClub();
  const batters = club.batters.map((batter) => ({ ...batter, ...batting }));
  const pitchers = club.pitchers.map((pitcher, index) => ({
    ...pitcher,
    batting: battingOf({ ...club, batters }, "DH"),
    ...(index === 0 && starter),
  }));
  return { ...club, batters, pitchers };
}

/** A game played through the real `decide`, with the draws supplied. For scenarios and tests. */
export class Rehearsal {
  state: GameState;
  readonly log: GameEvent[];
  private held: Envelope | null = null;

  /** Seats both managers and takes the usual lineups. A script must give the draws that are `required`. */
  constructor(
    switches: Switches,
    clubs: BySide<Club>,
    private readonly required: readonly Purpose[] = ["out", "die"],
  ) {
    const { events, state } = createGame({ gameId: "rehearsal", clubs, switches, commitment: "" });
    this.log = [...events];
    this.state = state;
    for (const side of SIDES) this.issue({ type: "sit", side, name: side, nonce: "" });
    for (const side of SIDES) this.answer(side, defaultAnswer(this.state, side));
  }

  issue(command: HostCommand): void {
    this.take(decide(this.state, command, () => 0));
  }

  answer(side: Side, answer: Answer, script: Script = {}): void {
    const sealing = { held: this.held, salt: "" };
    const decision = submit(this.state, side, answer, sealing, (_n, purpose) => this.faceFor(purpose, script));
    if (decision.ok) this.held = decision.held;
    this.take(decision);
  }

  /** Both declarations. The play may be left waiting on a choice. */
  declare(defense: Defense, tactic: Tactic, script: Script): void {
    const batting = battingSide(this.state);
    this.answer(fieldingSide(this.state), { type: "defend", ...defense }, script);
    if (
      promptKind(this.state, batting) === "offense" &&
      (!defense.intentionalWalk || this.state.seals[fieldingSide(this.state)])
    ) {
      this.answer(batting, { type: "bat", tactic }, script);
    }
  }

  /** Puts the last men in the order on these bases, as the present pitcher's runners. */
  placeRunners(bases: readonly number[]): void {
    const { order, up } = this.state.teams[battingSide(this.state)];
    const pitcher = this.state.teams[fieldingSide(this.state)].pitcher ?? "";
    const on = (base: number): GameState["bases"][0] =>
      bases.includes(base) ? { player: order[(up + 9 - base) % 9]?.player ?? "", pitcher } : null;
    this.state = { ...this.state, bases: [on(1), on(2), on(3)] };
  }

  private take(decision: Decision): void {
    if (!decision.ok) throw new RehearsalError(decision.error.message);
    this.log.push(...decision.events);
    this.state = decision.state;
  }

  private faceFor(purpose: Purpose, script: Script): number {
    const value = purpose === "action" ? (script.action ?? script.pb) : script[purpose];
    if (value === undefined) {
      if (this.required.includes(purpose)) throw new RehearsalError(`This play needs "${purpose}", which is missing.`);
      return facesOf(purpose) - 1;
    }
    if (purpose === "out") {
      const club = battingClub(this.state);
      return outChart(battingOf(club, batterUp(this.state)).cht, club.conditions).indexOf(value as OutCode);
    }
    for (let face = 0; face < facesOf(purpose); face++) if (shown(purpose, face) === value) return face;
    throw new RehearsalError(`No "${purpose}" draw shows ${value}.`);
  }
}
