import { POSITIONS } from "@hotcorner/rules";
import { clubSchema } from "@hotcorner/rules/schemas";
import { z } from "zod";
import { ordinal, rulesChoice, scheduledGame, seq, teamId } from "../games/events";
import { gameReport } from "../games/report";
import type { LeagueCard, RealSeason } from "./cards";

const count = z.int().min(0);
const cardId = z.string();
const cardIds = z.array(cardId).readonly();
/** In milliseconds, by the host's clock. */
const time = z.number();

const statLine = z.record(z.string(), z.number()).optional();
const realSeason = z.object({ batting: statLine, pitching: statLine }) as z.ZodType<RealSeason>;
const cardOutline = z.object({
  cardId,
  name: z.string(),
  year: z.int(),
  clubGames: z.number(),
  value: z.number(),
  home: z.object({}),
});
const card = z.custom<LeagueCard>((value) => cardOutline.safeParse(value).success);

const plan = z.object({
  kind: z.literal("league"),
  gamesPerTeam: count,
  playoffs: z.object({ teams: ordinal, bestOf: ordinal }).nullable(),
  draft: z
    .object({ rounds: ordinal, order: z.enum(["straight", "serpentine"]), pickSeconds: ordinal.nullable() })
    .nullable(),
  usagePercent: ordinal.nullable(),
  roundSeconds: ordinal.nullable(),
  tradeDeadline: count,
  tradeApproval: z.boolean(),
  asPlayed: z.literal(true).optional(),
});

/** A player is known here by his id in his real club, which is much shorter than his card's. */
const realLineup = z.object({
  order: z.array(z.tuple([z.string(), z.enum(POSITIONS)])),
  pitcher: z.string(),
});
const realFixture = scheduledGame
  .omit({ number: true })
  .extend({ lineups: z.object({ visitor: realLineup, home: realLineup }) });
/** For each team, the days of each man's first and last games for it. */
const stints = z.record(teamId, z.array(z.tuple([z.string(), ordinal, ordinal])));

const seed = z.object({ teamId, berth: z.enum(["division", "wildCard", "record"]) });
const leagueGame = scheduledGame.extend({ round: ordinal });

function event<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type>; seq: typeof seq; at: typeof time } & Shape> {
  return z.object({ type: z.literal(type), seq, at: time, ...shape });
}

const trade = { tradeId: ordinal, from: teamId, to: teamId, give: cardIds, get: cardIds };

/** What everyone is shown as the league's transactions. */
const TRANSACTIONS = [
  event("TeamTaken", { teamId, name: z.string() }),
  event("TeamNamed", { teamId, name: z.string() }),
  event("InvitedAgain", { teamId }),
  event("ManagerRemoved", { teamId }),
  event("HandedToComputer", { teamId }),
  event("OfficePassed", { teamId, name: z.string() }),
  event("DeadlineExtended", { of: z.enum(["pick", "round"]), seconds: ordinal, deadline: time }),
  event("DraftBegan", { order: z.array(teamId) }),
  event("PlayerPicked", { number: ordinal, teamId, cardId, by: z.enum(["manager", "queue", "clock", "computer"]) }),
  event("DraftFinishOrdered", {}),
  event("SeasonBegan", {}),
  event("SimulationOrdered", { throughDay: ordinal.nullable(), by: z.enum(["commissioner", "deadline"]) }),
  event("SimulationStopped", {}),
  event("TradeProposed", trade),
  event("TradeAccepted", trade),
  event("TradeMade", { ...trade, approved: z.boolean() }),
  event("TradeDropped", {
    ...trade,
    reason: z.enum(["refused", "withdrawn", "vetoed", "playerMoved", "managerChanged", "deadline"]),
  }),
  event("PlayerSigned", { teamId, cardId }),
  event("PlayerReleased", { teamId, cardId }),
  event("GameCalledOff", { number: ordinal, gameId: z.string() }),
  event("PlayoffsBegan", { seeds: z.array(seed) }),
  event("ChampionCrowned", { teamId }),
  event("NextSeasonOpened", { season: ordinal, draft: z.object({ keepers: count, rounds: ordinal }).nullable() }),
  event("KeepersChosen", { teamId, cardIds }),
] as const;

export const LEAGUE_EVENTS = [
  event("LeagueCreated", {
    format: ordinal,
    competitionId: z.string(),
    name: z.string(),
    commissioner: z.string(),
    plan,
    rules: rulesChoice,
    teams: z.array(
      z.object({ teamId, name: z.string(), division: z.string().nullable(), circuit: z.string().nullable() }),
    ),
  }),
  // The printed cards as they were on that day. They follow in parts, so that no event takes long to read.
  event("ClubEntered", {
    teamId,
    club: clubSchema,
    real: z.record(z.string(), realSeason),
    values: z.record(cardId, z.number()),
  }),
  event("CardsPooled", { cards: z.array(card) }),
  /** So does a real season that is to be replayed as it was played. */
  event("RealGamesListed", { games: z.array(realFixture) }),
  event("StintsListed", { stints }),
  event("PlayAloneAllowed", { teamId, allow: z.boolean() }),
  event("RoundsScheduled", { playoff: z.boolean(), games: z.array(leagueGame) }),
  event("RoundBegan", { round: ordinal, deadline: time.nullable() }),
  event("SeriesPaired", { round: ordinal, firstDay: ordinal, pairs: z.array(z.tuple([teamId, teamId.nullable()])) }),
  event("SimulationAsked", { number: ordinal, teamId }),
  event("GameBegan", { number: ordinal, gameId: z.string(), computer: z.array(teamId) }),
  event("GameCounted", { number: ordinal, simulated: z.boolean(), report: gameReport }),
  ...TRANSACTIONS,
] as const;

export type LeaguePlan = z.infer<typeof plan>;
export type RealFixture = z.infer<typeof realFixture>;
export type Stints = z.infer<typeof stints>;
export type Seed = z.infer<typeof seed>;
export type RoundGame = z.infer<typeof leagueGame>;
export type LeagueEvent = z.infer<(typeof LEAGUE_EVENTS)[number]>;
export type EventOf<Type extends LeagueEvent["type"]> = Extract<LeagueEvent, { type: Type }>;
export type Transaction = z.infer<(typeof TRANSACTIONS)[number]>;

const TRANSACTION_TYPES: ReadonlySet<string> = new Set(TRANSACTIONS.map(({ shape }) => shape.type.value));

export function isTransaction(event: LeagueEvent): event is Transaction {
  return TRANSACTION_TYPES.has(event.type);
}
