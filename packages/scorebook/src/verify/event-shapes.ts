/** What each event must hold for the views to read it. Fields that are not named here are let through. */
import {
  DRAW_CORNERS,
  FIELD_POSITIONS,
  FORMAT_VERSION,
  OUT_CODES,
  SIDES,
  SWITCHES,
  TACTICS,
  BUNTS,
  type GameEvent,
} from "@hotcorner/rules";
import {
  array,
  between,
  either,
  flag,
  nullable,
  number,
  object,
  oneOf,
  optional,
  record,
  text,
  type Shape,
} from "./shape";

function bySide(shape: Shape): Shape {
  return object({ visitor: shape, home: shape });
}

function each(names: readonly string[], shape: Shape): Record<string, Shape> {
  return Object.fromEntries(names.map((name) => [name, shape]));
}

const count = between(0, 9999);
const side = oneOf(SIDES);
const slot = between(0, 8);
const fielder = between(1, 9);
const position = oneOf([...FIELD_POSITIONS, "DH", "PH", "PR"]);
const spot = object({ player: text, position });
const draws = array(object({ for: oneOf(Object.keys(DRAW_CORNERS)), value: either(count, oneOf(["BD", "CD", "Z"])) }));

const card = record(text);
const fielding = record(object({ e: number }));
const player = { id: text, name: text, retroId: optional(text), throws: oneOf(["R", "L"]), fielding, card };
const batting = {
  card,
  bats: oneOf(["R", "L", "S"]),
  cht: oneOf(["RN", "RP", "LN", "LP", "SN", "SP", "P"]),
  ...each(["obr", "sp"], oneOf(["A", "B", "C", "D", "E"])),
  sac: oneOf(["AA", "BB", "CC", "DD"]),
};
const club = object({
  ...each(["id", "name", "league"], text),
  year: count,
  retroId: optional(text),
  batters: array(object({ ...player, ...batting })),
  pitchers: array(object({ ...player, pb: text, era: number, batting: object(batting) })),
  ...each(["roster", "rotation"], array(text)),
  orders: object({ withDh: array(spot), withoutDh: array(spot) }),
  conditions: object(each(["doublePlayShare", "deepFlyShare", "running", "stealing"], number)),
  style: object({}),
});

const moves = array(
  object({
    runner: text,
    from: between(0, 3),
    to: between(1, 4),
    out: optional(oneOf(["strikeout", "caught", "force", "tag", "doubledOff"])),
    fielders: optional(array(fielder)),
    pitcher: optional(text),
    onError: optional(between(1, 4)),
  }),
);
const HITS = ["1B", "2B", "3B", "HR"];
// prettier-ignore
const RESULTS = [
  ...HITS, "W", "IW", "HBP", "K", "out", "FC", "E", "CI", "steal", "noJump", "pickoff", "BK", "WP", "PB", "ejection", "injury",
];
const play = {
  result: oneOf(RESULTS),
  moves,
  reading: optional(object({ card: oneOf(["pitcher", "batter"]), top: nullable(count), printed: text })),
  code: optional(oneOf(OUT_CODES)),
  fielder: optional(fielder),
  bunt: optional(object({ kind: oneOf(BUNTS), result: text })),
  ...each(["twist", "stayed", "clutch", "rare"], optional(text)),
  error: optional(object({ fielder, kind: text })),
  withoutError: optional(moves),
  shortenedFrom: optional(oneOf(HITS)),
  removed: optional(object({ side, player: text, games: count })),
};

const defense = {
  infield: optional(oneOf(["back", "in", "corners"])),
  pitchAround: optional(between(0, 2)),
  ...each(["guardLine", "intentionalWalk"], optional(flag)),
};
const offense = { tactic: oneOf(TACTICS) };
const pinch = { side, player: text, slot, replaces: text };

const SHAPES: Readonly<Record<GameEvent["type"], Record<string, Shape>>> = {
  GameCreated: {
    format: between(1, FORMAT_VERSION),
    rulesVersion: count,
    ...each(["gameId", "commitment"], text),
    createdAt: optional(text),
    clubs: bySide(club),
    switches: object(each(SWITCHES, optional(flag))),
    status: optional(bySide(record(object({})))),
    series: optional(object({ id: text, game: count })),
    origin: optional(object({ gameId: text, seq: number, history: array(object({ type: text, seq: number })) })),
  },
  ManagerSeated: { side, name: text, nonce: text },
  StandInTookOver: { side },
  ManagerReturned: { side },
  ClockRanOut: { side },
  LineupSet: { side, lineup: object({ order: array(spot, 9), pitcher: text }), roster: array(text) },
  HalfInningStarted: { inning: count, half: oneOf(["top", "bottom"]), placed: optional(text) },
  PinchHitterSent: pinch,
  PinchRunnerSent: { ...pinch, base: between(1, 3) },
  LineupChanged: {
    side,
    changes: array(object({ player: text, position, slot: nullable(slot), replaces: optional(text) })),
  },
  DefenseDeclared: defense,
  TimeCalled: {},
  OffenseDeclared: offense,
  DeclarationSealed: { side, hash: text },
  DeclarationsRevealed: {
    defense: object({ declaration: object(defense), salt: text }),
    offense: object({ declaration: object(offense), salt: text }),
  },
  BallInPlay: {
    draws,
    play: object(play),
    chance: object({ runner: text, from: between(1, 3), to: between(2, 4), safe: number }),
  },
  RunnerDirected: { send: flag },
  ThrowChosen: { home: flag },
  PlayMade: { batter: text, draws, ...play },
  PitcherEntered: { side, pitcher: text, top: count, ...each(["poe", "limit", "reserve"], nullable(number)) },
  PointsCharged: { side, ...each(["added", "points", "penalty"], count) },
  PitcherTired: { side, limit: number },
  PitcherFaded: { side, steps: count },
  EarlyHookDropped: { side },
  EarlyHookSettled: { side, draws, recovered: flag },
  CompleteGameRolled: { side, draws, limit: number },
  ShutoutExtended: { side, limit: number },
  ReserveSpent: { side, reserve: number },
  HalfInningEnded: { left: count },
  GameEnded: {
    reason: oneOf(["played", "resigned", "claimed", "abandoned"]),
    winner: nullable(side),
    score: bySide(count),
  },
  SecretRevealed: { secret: text, fingerprints: text },
};

const SCHEMAS = new Map(
  Object.entries(SHAPES).map(([type, shape]) => [type, object({ draws: optional(draws), ...shape })]),
);

/** Why the event is malformed, or null if it is not. */
export function whyMalformed(event: GameEvent): string | null {
  const schema = SCHEMAS.get(event.type);
  if (!schema) return null;
  const path = schema(event);
  return path ? `its "${path.join(".").slice(0, 80)}" is missing or not valid` : null;
}
