import { LEAGUE_LIMITS, type Instructions, type Stage } from "@hotcorner/competition";
import { FIELD_POSITIONS } from "@hotcorner/rules";
import { z } from "zod";
import { clockSeconds, id, name, optional, requestId, rules, secret, words } from "./fields";
import type { NewLeagueRequest } from "./league-outline";
import type { LeagueCommandRequest, LeagueOrder, TakeTeamRequest, TransactionsQuery } from "./leagues";
import { CHAT_LENGTH } from "./text";

const { teams, nameLength } = LEAGUE_LIMITS;
const LONGEST_QUEUE = 300;

const title = words(nameLength);
const count = optional(z.int());
const clubsOrSeasons = z.array(z.union([id, z.int()], "must be a club's id or a year")).max(200);

export const newLeague: z.ZodType<NewLeagueRequest> = z
  .object({
    name: title,
    gamesPerTeam: z.int(),
    playoffs: optional(z.object({ teams: z.int(), bestOf: z.int() })),
    rules: optional(rules),
    clubs: optional(clubsOrSeasons),
    freeAgents: optional(clubsOrSeasons),
    asPlayed: optional(z.boolean()),
    draft: optional(
      z.object({
        teams: z.int().min(teams.least).max(teams.most),
        rounds: z.int(),
        pool: clubsOrSeasons,
        order: optional(z.enum(["straight", "serpentine"])),
        pickSeconds: count,
      }),
    ),
    teamNames: optional(z.array(title).max(teams.most)),
    divisions: optional(z.array(title).max(teams.most)),
    circuits: optional(z.array(title).max(teams.most)),
    usagePercent: z.int().nullable().optional(),
    roundSeconds: count,
    tradeDeadline: count,
    tradeApproval: optional(z.boolean()),
    options: optional(
      z.object({
        listed: optional(z.boolean()),
        odds: optional(z.boolean()),
        pace: optional(z.enum(["live", "slow"])),
        clockSeconds,
      }),
    ),
    requestId,
  })
  .refine(({ clubs, draft }) => (clubs === undefined) !== (draft === undefined), "give either clubs or draft")
  .refine(({ asPlayed, clubs }) => !asPlayed || /^\d{4}$/.test(String(clubs)), "asPlayed needs one year as clubs")
  .refine(({ freeAgents, draft }) => !(freeAgents && draft), "a draft's free agents are those left in its pool");

export const leagueInvite: z.ZodType<{ invite: string }> = z.object({ invite: secret });

export const takeTeam: z.ZodType<TakeTeamRequest> = z.object({
  invite: secret,
  name: optional(name),
  claimId: optional(id),
});

const teamId = optional(id);
const cardIds = z.array(id).max(LONGEST_QUEUE);

const players = optional(z.array(id).max(100));
const battingOrder = optional(
  z.array(z.strictObject({ player: id, position: z.enum([...FIELD_POSITIONS, "DH"]) })).max(9),
);
const readiness = optional(z.literal([-2, -1, 0, 1, 2]));

export const instructions: z.ZodType<Instructions> = z.strictObject({
  inactive: players,
  lineups: optional(z.strictObject({ L: battingOrder, R: battingOrder })),
  rotation: players,
  bullpen: optional(z.strictObject({ closer: optional(id), setup: players, long: players })),
  hook: readiness,
  steal: readiness,
  bunt: readiness,
});

const order: z.ZodType<LeagueOrder> = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("start"), order: optional(z.array(id).max(teams.most)) }),
  z.strictObject({ type: z.literal(["finishDraft", "stopSimulating"]) }),
  z.strictObject({ type: z.literal("simulate"), throughDay: count }),
  z.strictObject({ type: z.literal(["inviteAgain", "replaceManager", "handToComputer", "passOffice"]), teamId: id }),
  z.strictObject({ type: z.literal("extendDeadline"), seconds: z.int() }),
  z.strictObject({ type: z.literal(["approveTrade", "vetoTrade"]), tradeId: z.int() }),
  z.strictObject({ type: z.literal("nextSeason"), keepers: count, rounds: count }),
  z.strictObject({ type: z.literal("pick"), cardId: id, number: count }),
  z.strictObject({ type: z.literal("play"), number: z.int(), alone: optional(z.boolean()) }),
  z.strictObject({ type: z.literal("simulateGame"), number: z.int() }),
  z.strictObject({ type: z.literal("allowPlayAlone"), allow: z.boolean(), teamId }),
  z.strictObject({ type: z.literal("nameTeam"), name: title, teamId }),
  z.strictObject({ type: z.literal("proposeTrade"), to: id, give: cardIds, get: cardIds, teamId }),
  z.strictObject({ type: z.literal(["acceptTrade", "refuseTrade", "withdrawTrade"]), tradeId: z.int() }),
  z.strictObject({ type: z.literal("sign"), cardId: id, release: optional(id), teamId }),
  z.strictObject({ type: z.literal("release"), cardId: id, teamId }),
  z.strictObject({ type: z.literal("keep"), cardIds, teamId }),
  z.strictObject({ type: z.literal("setQueue"), cardIds, autoPick: optional(z.boolean()), teamId }),
  z.strictObject({ type: z.literal("setInstructions"), instructions: instructions.nullable(), teamId }),
]);

export const leagueCommand: z.ZodType<LeagueCommandRequest> = z.object({ commandId: id, command: order });

export const leagueChat: z.ZodType<{ text: string }> = z.object({ text: words(CHAT_LENGTH) });

export const leagueQuery: z.ZodType<TransactionsQuery & { stage: Stage }> = z.object({
  season: z.coerce.number().int().min(1).max(LEAGUE_LIMITS.seasons).optional(),
  stage: z.enum(["season", "playoffs"]).default("season"),
  before: z.coerce.number().int().min(1).optional(),
  limit: z.coerce.number().int().min(1).max(500).optional(),
});
