/**
 * The shape of every event, from which `events.ts` takes the types. The package's index leaves this module out, so that
 * a page which reads no saved log does not load zod.
 */
import * as z from "zod/mini";
import { BATTER_RESULTS, PITCHER_RESULTS } from "./card";
import type { ClubStatus, Lineup } from "./club";
import { clubSchema, lineupSpot, objectOf, position, type Fields } from "./club-schema";
import { BUNTS, TACTICS, type Defense, type Envelope } from "./commands";
import { DRAW_CORNERS, type Draw, type Purpose } from "./deck";
import type { Change, GameSetup, Origin } from "./events";
import { OUT_CODES } from "./out-code";
import { BUNT_RESULTS, HITS, PLAY_RESULTS, RARE_OUTCOMES, TWISTS, type Chance, type Move, type Play } from "./play";
import { BALL_PATHS, type RealSource, type Ruling } from "./real";
import type { GameSetting, Park } from "./setting";
import type { BySide } from "./sides";
import type { Switches } from "./switches";

function forBothSides<T>(schema: z.ZodMiniType<T>): z.ZodMiniType<BySide<T>> {
  return z.object({ visitor: schema, home: schema });
}

function listOf<T>(item: z.ZodMiniType<T>): z.ZodMiniType<readonly T[]> {
  return z.array(item);
}

const text = z.string();
const number = z.number();
const flag = z.boolean();
const mark = z.optional(z.literal(true));
const count = z.int().check(z.gte(0), z.lte(9999));
const side = z.enum(["visitor", "home"]);
const slot = z.int().check(z.gte(0), z.lte(8));
const base = z.literal([1, 2, 3]);
const fielder = z.literal([1, 2, 3, 4, 5, 6, 7, 8, 9]);

const draws = listOf(
  objectOf<Draw>({
    for: z.enum(Object.keys(DRAW_CORNERS) as Purpose[]),
    value: z.union([count, z.enum(["BD", "CD", "Z"])]),
  }),
);

const moves = listOf(
  objectOf<Move>({
    runner: text,
    from: z.literal([0, 1, 2, 3]),
    to: z.literal([1, 2, 3, 4]),
    out: z.optional(z.enum(["strikeout", "caught", "force", "tag", "doubledOff"])),
    fielders: z.optional(listOf(fielder)),
    pitcher: z.optional(text),
    onError: z.optional(z.literal([1, 2, 3, 4])),
    onThrow: mark,
    stealing: mark,
  }),
);

const runners = z.optional(listOf(z.literal([0, 1, 2, 3])));

const ruling = objectOf<Ruling>({
  notation: text,
  ball: z.optional(z.enum(BALL_PATHS)),
  bunt: mark,
  foul: mark,
  sacrifice: z.optional(z.enum(["SH", "SF"])),
  groundedIntoDoublePlay: mark,
  noDoublePlay: mark,
  pitch: z.optional(z.enum(["WP", "PB"])),
  errors: z.optional(listOf(z.nullable(fielder))),
  assists: z.optional(listOf(fielder)),
  caughtStealing: runners,
  battedIn: runners,
  unearned: runners,
  teamUnearned: runners,
  charged: z.optional(text),
});

const play = {
  result: z.enum(PLAY_RESULTS),
  moves,
  reading: z.optional(
    z.object({
      card: z.enum(["pitcher", "batter"]),
      top: z.nullable(count),
      printed: z.enum([...BATTER_RESULTS, ...PITCHER_RESULTS]),
    }),
  ),
  twist: z.optional(z.enum(TWISTS)),
  code: z.optional(z.enum(OUT_CODES)),
  fielder: z.optional(fielder),
  bunt: z.optional(z.object({ kind: z.enum(BUNTS), result: z.enum(BUNT_RESULTS), addedTen: mark })),
  hitAndRun: mark,
  infieldFly: mark,
  stayed: z.optional(text),
  clutch: z.optional(z.enum(["BD", "CD"])),
  rare: z.optional(z.enum(RARE_OUTCOMES)),
  error: z.optional(z.object({ fielder, kind: z.enum(["fielding", "throwing", "drop", "interference"]) })),
  withoutError: z.optional(moves),
  shortenedFrom: z.optional(z.enum(HITS)),
  removed: z.optional(z.object({ side, player: text, games: count })),
  ruling: z.optional(ruling),
} satisfies Fields<Play>;

const chance = objectOf<Chance>({
  kind: z.enum(["extraBase", "tagUp", "grounder"]),
  runner: text,
  from: base,
  to: z.literal([2, 3, 4]),
  safe: number,
  alternative: z.nullable(z.enum(["cutOff", "sureOut"])),
});

const defense = {
  infield: z.optional(z.enum(["back", "in", "corners"])),
  pitchAround: z.optional(z.literal([0, 1, 2])),
  guardLine: z.optional(flag),
  intentionalWalk: z.optional(flag),
} satisfies Fields<Defense>;

const offense = { tactic: z.enum(TACTICS) };
const defendAnswer = z.object({ type: z.literal("defend"), ...defense });
const batAnswer = z.object({ type: z.literal("bat"), ...offense });

/** A sealed declaration that the host keeps until both are in. */
export const envelopeSchema = objectOf<Envelope>({ declaration: z.union([defendAnswer, batAnswer]), salt: text });

const pinch = { side, player: text, slot, replaces: text };

/** What every event has, whatever its type. */
export const numbered = z.object({ type: text, seq: z.int() });

const park = objectOf<Park>({ id: text, name: z.optional(text), runs: number });
const status: z.ZodMiniType<ClubStatus> = z.record(
  text,
  z.object({ out: z.optional(text), weary: z.optional(number) }),
);

/** `readGameEvent` checks each event of the history. */
const origin = z.object({
  gameId: text,
  seq: number,
  play: z.optional(count),
  history: z.array(numbered),
}) as unknown as z.ZodMiniType<Origin>;

const setup = {
  gameId: text,
  clubs: forBothSides(clubSchema),
  // A switch that is missing is newer than the log, and off.
  switches: z.record(text, flag) as unknown as z.ZodMiniType<Switches>,
  setting: z.optional(objectOf<GameSetting>({ season: z.optional(count), park: z.optional(park) })),
  commitment: text,
  createdAt: z.optional(text),
  status: z.optional(forBothSides(status)),
  soFar: z.optional(forBothSides(z.object({ HR: z.record(text, count), SB: z.record(text, count) }))),
  series: z.optional(z.object({ id: text, game: count, league: z.optional(text) })),
  origin: z.optional(origin),
  real: z.optional(
    objectOf<RealSource>({ gameId: text, date: text, score: forBothSides(count), homeBattedFirst: mark, credit: text }),
  ),
  innings: z.optional(z.int().check(z.gte(1), z.lte(12))),
} satisfies Fields<GameSetup>;

/** Each carries the new value, so that folding a log never applies a rule. `side` is the pitcher's club. */
export const ENDURANCE_SCHEMAS = {
  PitcherEntered: z.object({
    side,
    pitcher: text,
    starter: flag,
    /** The top of his printed range, less `weary` for recent work. */
    top: count,
    weary: z.optional(number),
    /** His Point of Effectiveness, BF, and SR or RR in this role; null where the rule is off. */
    poe: z.nullable(number),
    limit: z.nullable(number),
    reserve: z.nullable(number),
  }),
  /** `points` is this inning's total and `penalty` the game's. `added` includes the `streak` bonus. */
  PointsCharged: z.object({
    side,
    for: z.enum(["inning", "batter"]),
    added: count,
    streak: z.optional(count),
    points: count,
    penalty: number,
  }),
  PitcherTired: z.object({ side, cause: z.enum(["limit", "shutoutLost"]), limit: number }),
  PitcherFaded: z.object({ side, steps: count }),
  EarlyHookDropped: z.object({ side }),
  /** EH 0 recovers without a roll, and then `draws` is empty. */
  EarlyHookSettled: z.object({ side, draws, eh: number, recovered: flag }),
  CompleteGameRolled: z.object({ side, draws, cg: number, limit: number }),
  ShutoutExtended: z.object({ side, limit: number }),
  ReserveSpent: z.object({ side, spent: number, reserve: number }),
  /** His grades as his real day has left them, once both managers have sat down at a game that is taken over. */
  OutingResumed: z.object({
    side,
    limit: z.nullable(number),
    tiredAt: z.nullable(count),
    steps: count,
    hook: z.enum(["unused", "dropped", "recovered", "failed"]),
    limitBeforeShutout: z.nullable(number),
  }),
};

export const EVENT_SCHEMAS = {
  GameCreated: z.object({ format: z.int().check(z.gte(1)), rulesVersion: count, ...setup }),
  ManagerSeated: z.object({ side, name: text, nonce: text, computer: z.optional(flag) }),
  /** The computer answers for this side until `ManagerReturned`. He need not have sat down yet. */
  StandInTookOver: z.object({ side }),
  ManagerReturned: z.object({ side }),
  /** This side's next answer or seal is the default one, given by the clock. */
  ClockRanOut: z.object({ side }),
  /** `roster` is everyone who dresses, the starters included. */
  LineupSet: z.object({
    side,
    lineup: objectOf<Lineup>({ order: z.array(lineupSpot).check(z.length(9)), pitcher: text }),
    roster: listOf(text),
  }),
  /** `placed` starts on second under `autoRunner`. */
  HalfInningStarted: z.object({ inning: count, half: z.enum(["top", "bottom"]), placed: z.optional(text) }),
  PinchHitterSent: z.object(pinch),
  PinchRunnerSent: z.object({ ...pinch, base }),
  LineupChanged: z.object({
    side,
    changes: listOf(objectOf<Change>({ player: text, position, slot: z.nullable(slot), replaces: z.optional(text) })),
  }),
  /** Only in a real game: the man in this slot is up, whoever was due. */
  BattedOutOfTurn: z.object({ side, slot }),
  /** Only in a real game: the official scorer holds another pitcher to answer for this runner. */
  RunnerCharged: z.object({ base, pitcher: text }),
  DefenseDeclared: z.object(defense),
  /** The declaration that stands, made aloud or sealed, is withdrawn. */
  TimeCalled: z.object({}) as z.ZodMiniType<object>,
  OffenseDeclared: z.object(offense),
  /** Any substitution voids a seal, and both managers declare again. */
  DeclarationSealed: z.object({ side, hash: text }),
  DeclarationsRevealed: z.object({
    defense: z.object({ declaration: defendAnswer, salt: text }),
    offense: z.object({ declaration: batAnswer, salt: text }),
  }),
  /** The play waits on a choice. Nothing has counted yet: its PlayMade follows, whole, with only the later draws. */
  BallInPlay: z.object({ draws, play: objectOf<Play>(play), chance }),
  RunnerDirected: z.object({ send: flag }),
  ThrowChosen: z.object({ home: flag }),
  PlayMade: z.object({ batter: text, draws, ...play }),
  ...ENDURANCE_SCHEMAS,
  /** After a third out. A half-inning that the game's end cuts short has none. */
  HalfInningEnded: z.object({ left: count }),
  GameEnded: z.object({
    reason: z.enum(["played", "resigned", "claimed", "abandoned"]),
    winner: z.nullable(side),
    score: forBothSides(count),
    /** Only in a real game: it was stopped short, and the pitchers whom the official scorer named. */
    called: mark,
    decisions: z.optional(z.object({ W: z.optional(text), L: z.optional(text), SV: z.optional(text) })),
  }),
  /** `fingerprints` is six hex digits for each earlier event, so that an edit to a saved log can be placed. */
  SecretRevealed: z.object({ secret: text, fingerprints: text }),
};
