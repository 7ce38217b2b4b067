import {
  decide,
  type League,
  type LeagueCommand,
  type LeagueDecision,
  type LeagueEvent,
  type Without,
} from "@hotcorner/competition";
import type { LeagueSecrets } from "../stored/secrets";

/** What the computer's work needs that is not in the league's log. */
export interface TaskContext {
  readonly now: number;
  /** Secret. Every game's id and deck follows from it. */
  readonly seed: string;
  readonly clockHasRunOut: boolean;
  readonly secrets: LeagueSecrets;
}

export type UntimedCommand = Without<LeagueCommand, "at">;

/** The events of a worker's task so far, and the league after them. */
export class CommandBatch {
  readonly events: LeagueEvent[] = [];

  constructor(
    public state: League,
    readonly now: number,
  ) {}

  /** A refusal changes nothing. */
  attempt(command: UntimedCommand): LeagueDecision {
    const decision = decide(this.state, { ...command, at: this.now });
    if (decision.ok) {
      this.events.push(...decision.events);
      this.state = decision.state;
    }
    return decision;
  }

  /** The computer asks only for what it may have, so a refusal is a fault. */
  issue(command: UntimedCommand): void {
    const decision = this.attempt(command);
    if (!decision.ok) throw new Error(`The computer's ${command.type} was refused: ${decision.error.message}`);
  }
}
