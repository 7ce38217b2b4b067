import type { GamePlan } from "@hotcorner/manager";
import { instructions, lineup, orders, tableOptions } from "@hotcorner/protocol/schemas";
import { SIDES, type GameState } from "@hotcorner/rules";
import { envelopeSchema } from "@hotcorner/rules/schemas";
import { z } from "zod";

export const SECRETS_VERSION = 2;

const side = z.enum(SIDES);

const lineupCard = z.object({ lineup, roster: z.array(z.string()).readonly() });
const gamePlan: z.ZodType<GamePlan> = z.object({ against: z.object({ L: lineupCard, R: lineupCard }), instructions });

const seatSecrets = z.object({
  /** Whom the seat is kept for. In a series or a rematch he has it before he sits down. */
  name: z.string().nullable(),
  orders: orders.nullable(),
  /** Either suspends his orders. A `requested` hold waits for his next declaration; an `active` one ends with the play. */
  hold: z.enum(["requested", "active"]).nullable(),
  /** Why the computer has his seat. */
  standIn: z.enum(["absence", "choice"]).nullable(),
  /** His sealed declaration that a substitution made void. */
  voided: z.nullable(envelopeSchema),
  /** The event at which a push notice of his turn was queued, if he has answered no prompt since. */
  remindedAt: z.int().optional(),
  /** How often he has changed his orders, his hold or his stand-in. */
  changes: z.int().optional(),
  /** In a league: the hash that stands for whoever holds the team, and until the game ends, its plan. */
  holder: z.string().nullable().optional(),
  plan: gamePlan.nullable().optional(),
});

/** All that the host keeps of a game beside its log and its seats. This is a stored format. */
export const gameSecrets = z.object({
  v: z.literal(SECRETS_VERSION),
  drawSecret: z.string(),
  /** Seeds the computer's choices. Unlike the draw secret, it is never revealed. */
  key: z.string(),
  options: tableOptions,
  /** The season and park that its maker named. In a rematch these stay, and what he left open follows the home club. */
  chosen: z.object({ season: z.int().optional(), park: z.string().optional() }),
  /** Whether the lobby offers its empty seat to anyone. */
  advertised: z.boolean(),
  seats: z.object({ visitor: seatSecrets, home: seatSecrets }),
  /** The first of two sealed declarations. */
  held: z.nullable(envelopeSchema),
  /** `endsAt` makes no allowance for outages. */
  clock: z.object({ promptSeq: z.int(), startedAt: z.number(), endsAt: z.number() }).nullable(),
  /** When a play that nobody is asked about will be made. */
  pausedUntil: z.number().nullable(),
  rematch: z.object({ gameId: z.string(), offeredBy: side, accepted: z.boolean() }).nullable(),
  /** When the rematch's game expires, unless the other manager has sat down to it. */
  rematchLapsesAt: z.number().optional(),
  rematchOf: z.string().nullable(),
});

export type SeatSecrets = Readonly<z.infer<typeof seatSecrets>>;
export type Secrets = Readonly<z.infer<typeof gameSecrets>>;

export const FREE_SEAT: SeatSecrets = { name: null, orders: null, hold: null, standIn: null, voided: null };

export function firstSecrets(drawSecret: string, key: string, options: Secrets["options"]): Secrets {
  return {
    ...{ v: SECRETS_VERSION, drawSecret, key, options, chosen: {}, advertised: false },
    seats: { visitor: FREE_SEAT, home: FREE_SEAT },
    ...{ held: null, clock: null, pausedUntil: null, rematch: null, rematchOf: null },
  };
}

/** A game at one moment, public and private. */
export interface Snapshot {
  readonly state: GameState;
  readonly secrets: Secrets;
}

export function bothSeated(state: GameState): boolean {
  return state.seats.visitor !== null && state.seats.home !== null;
}

export function inPlay(state: GameState): boolean {
  return state.result === null && bothSeated(state);
}
