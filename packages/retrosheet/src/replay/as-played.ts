import {
  bySide,
  refuse,
  SIDES,
  type BySide,
  type Club,
  type PlayerId,
  type Position,
  type Refusal,
} from "@hotcorner/rules";
import { counted } from "@hotcorner/scorebook";
import { entriesOf, startingLineup, type Entry } from "../reading/real-game";
import type { GameDay } from "./game-day";
import { cardOf } from "./real-clubs";

const DAY_MS = 24 * 60 * 60 * 1000;

/** A club with less than this share of the busiest club's games has not been imported whole. */
const LEAST_SHARE = 0.8;

/** A club is known by its place in the list that was given, and a player by his id in the club. */
export interface PlayedSeason {
  readonly games: readonly {
    /** From 1. */
    readonly day: number;
    readonly clubs: BySide<number>;
    readonly lineups: BySide<{ order: [PlayerId, Position][]; pitcher: PlayerId }>;
  }[];
  /** For each club, the days of each man's first and last games. */
  readonly stints: readonly [player: PlayerId, first: number, last: number][][];
}

/** These clubs' games of a regular season, in order of day. A tie was played again, so it is left out. */
export function seasonAsPlayed(
  imported: readonly { open(): GameDay }[],
  clubs: readonly Club[],
): ({ readonly ok: true } & PlayedSeason) | Refusal {
  const games: PlayedSeason["games"][number][] = [];
  const stints = clubs.map(() => new Map<PlayerId, [PlayerId, number, number]>());
  let openingDay: number | undefined;
  for (const each of imported) {
    const { game, postSeason } = each.open();
    const places = bySide((side) => clubs.findIndex(({ retroId }) => retroId === game.clubs[side]));
    if (postSeason || game.score.visitor === game.score.home || places.visitor < 0 || places.home < 0) continue;
    const day = 1 + (Date.parse(game.date) - (openingDay ??= Date.parse(game.date))) / DAY_MS;
    const idOf = ({ player: id, name, side }: Entry): PlayerId =>
      cardOf(clubs[places[side]] as Club, { id, name })?.id ?? id;
    for (const entry of entriesOf(game)) {
      const [known, id] = [stints[places[entry.side]], idOf(entry)];
      known?.set(id, [id, known.get(id)?.[1] ?? day, day]);
    }
    const lineups = bySide((side) => {
      const { order, pitcher } = startingLineup(game, side);
      return {
        order: order.map((entry): [PlayerId, Position] => [idOf(entry), entry.position]),
        pitcher: idOf(pitcher),
      };
    });
    games.push({ day, clubs: places, lineups });
  }
  const counts = clubs.map(
    (_, place) => games.filter((game) => SIDES.some((side) => game.clubs[side] === place)).length,
  );
  const short = clubs.findIndex(
    (_, place) => (counts[place] as number) < Math.max(1, LEAST_SHARE * Math.max(...counts)),
  );
  if (short < 0) return { ok: true, games, stints: stints.map((known) => [...known.values()]) };
  const { year, name } = clubs[short] as Club;
  const found = `the ${name} have ${counted(counts[short] as number, "game")} here`;
  return refuse(
    "illegal",
    `${year} cannot be replayed as it was played: ${found}. Import Retrosheet's ${year}eve.zip.`,
  );
}
