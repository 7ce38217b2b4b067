/** What is stored of one year's regular season, or of its post-season. */
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { FIELD_POSITIONS, isFieldPosition, SIDES } from "@hotcorner/rules";
import { z } from "zod";
import { readGame, type ReadGame } from "../reading/event-file";
import { entriesOf, type Entry, type RealGame } from "../reading/real-game";
import { seriesKey } from "./series";

const storedGame = z.object({
  gameId: z.string(),
  date: z.string(),
  number: z.number(),
  clubs: z.object({ visitor: z.string(), home: z.string() }),
  score: z.object({ visitor: z.number(), home: z.number() }),
  innings: z.number(),
  series: z.string().nullable(),
  deduced: z.boolean(),
  /** Its records, deflated, in base 64. Plays are read from them afresh, so a better reader needs no new import. */
  records: z.string(),
});

const club = z.object({ code: z.string(), name: z.string() });

const hands = z.object({
  id: z.string(),
  bats: z.enum(["R", "L", "S"]).optional(),
  throws: z.enum(["R", "L"]).optional(),
});

/** One man's time with one club, in the regular season or in one series. */
const stint = hands.extend({
  name: z.string(),
  club: z.string(),
  /** A `seriesKey`. */
  series: z.string(),
  first: z.string(),
  last: z.string(),
  positions: z.array(z.enum(FIELD_POSITIONS)),
});

export const seasonRecord = z.object({ clubs: z.array(club), stints: z.array(stint), games: z.array(storedGame) });

export type StoredGame = z.infer<typeof storedGame>;
export type Stint = z.infer<typeof stint>;
export type SeasonRecord = z.infer<typeof seasonRecord>;

/** What a year's TEAM and ROS files say. */
export interface Names {
  readonly clubs: z.infer<typeof club>[];
  readonly hands: z.infer<typeof hands>[];
}

/** A game, and who played in it. */
export interface GameDigest {
  readonly stored: StoredGame;
  readonly entries: readonly Entry[];
}

export function digestOf({ game, records }: ReadGame, series: string | null, deduced: boolean): GameDigest {
  const { id: gameId, date, number, clubs, score, plays } = game;
  const innings = plays.at(-1)?.inning ?? 0;
  const packed = deflateRawSync(records).toString("base64");
  return {
    stored: { gameId, date, number, clubs, score, innings, series, deduced, records: packed },
    entries: entriesOf(game),
  };
}

export function gameIn({ records }: StoredGame): RealGame {
  return readGame(inflateRawSync(Buffer.from(records, "base64")).toString());
}

export function inOrderOfPlay(a: StoredGame, b: StoredGame): number {
  const place = ({ date, gameId }: StoredGame): string => date + gameId;
  return place(a) < place(b) ? -1 : 1;
}

function stintsIn(games: readonly GameDigest[], known: Names["hands"]): Stint[] {
  const handsOf = new Map(known.map(({ id, bats, throws }) => [id, { bats, throws }]));
  const stints = new Map<string, Stint>();
  for (const { stored, entries } of games) {
    const series = seriesKey(stored);
    for (const { player: id, name, side, position } of entries) {
      const [club, { date }] = [stored.clubs[side], stored];
      const key = `${series} ${club} ${id}`;
      const his = stints.get(key) ?? {
        id,
        name,
        ...handsOf.get(id),
        club,
        series,
        first: date,
        last: date,
        positions: [],
      };
      his.last = date;
      if (isFieldPosition(position) && !his.positions.includes(position)) his.positions.push(position);
      stints.set(key, his);
    }
  }
  return [...stints.values()];
}

/** The season with these games added. One that is there already is replaced, but a known game never by a deduced one. */
export function seasonWith(earlier: SeasonRecord | null, added: readonly GameDigest[], names: Names): SeasonRecord {
  const chosen = new Map<string, Partial<GameDigest> & Pick<GameDigest, "stored">>();
  for (const game of [...(earlier?.games ?? []).map((stored) => ({ stored })), ...added]) {
    const { gameId, deduced } = game.stored;
    if (!deduced || chosen.get(gameId)?.stored.deduced !== false) chosen.set(gameId, game);
  }
  const games = [...chosen.values()]
    .map(({ stored, entries }) => ({ stored, entries: entries ?? entriesOf(gameIn(stored)) }))
    .sort((a, b) => inOrderOfPlay(a.stored, b.stored));
  const named = new Map([...(earlier?.clubs ?? []), ...names.clubs].map(({ code, name }) => [code, name]));
  const codes = new Set(games.flatMap(({ stored }) => SIDES.map((side) => stored.clubs[side])));
  return {
    clubs: [...codes].sort().map((code) => ({ code, name: named.get(code) ?? code })),
    stints: stintsIn(games, [...(earlier?.stints ?? []), ...names.hands]),
    games: games.map(({ stored }) => stored),
  };
}
