import type { League, TeamId } from "@hotcorner/competition";
import { instructions, tableOptions } from "@hotcorner/protocol/schemas";
import { z } from "zod";

export const SECRETS_VERSION = 1;

const teamSecrets = z.object({
  queue: z.array(z.string()).readonly(),
  autoPick: z.boolean(),
  instructions: instructions.nullable(),
});

/** All that the host keeps of a league beside its log and its seats. This is a stored format. */
export const leagueSecrets = z.object({
  v: z.literal(SECRETS_VERSION),
  /** For the games that managers play. */
  options: tableOptions,
  /** What only each team's holder may read. */
  teams: z.record(z.string(), teamSecrets),
  /** The Discord webhook. Its address is null once Discord has refused it for good. */
  discord: z.object({ url: z.string().nullable() }).optional(),
  /** The clock of the pick or round that `of` names. `endsAt` makes no allowance for outages. */
  clock: z.object({ of: z.string(), startedAt: z.number(), endsAt: z.number() }).nullable(),
  /** How many of this season's games have been counted against some address's limit on simulation. */
  metered: z.object({ season: z.int(), games: z.int() }),
});

export type TeamSecrets = Readonly<z.infer<typeof teamSecrets>>;
export type LeagueSecrets = Readonly<z.infer<typeof leagueSecrets>>;

/** A league at one moment, public and private. */
export interface LeagueSnapshot {
  readonly state: League;
  readonly secrets: LeagueSecrets;
}

const NO_SECRETS: TeamSecrets = { queue: [], autoPick: false, instructions: null };

export function secretsOf({ secrets }: LeagueSnapshot, teamId: TeamId): TeamSecrets {
  return secrets.teams[teamId] ?? NO_SECRETS;
}
