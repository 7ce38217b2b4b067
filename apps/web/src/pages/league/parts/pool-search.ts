import type { PoolReply } from "@hotcorner/protocol";
import { FIELD_POSITIONS, plainSpelling } from "@hotcorner/rules";

export type PoolPlayer = PoolReply["players"][number];

const OUTFIELD = ["LF", "CF", "RF"];

export const FILTERS: Readonly<Record<string, (player: PoolPlayer) => unknown>> = {
  Everyone: () => true,
  Batters: ({ ratings }) => ratings.batting,
  Pitchers: ({ ratings }) => ratings.pitching,
  Starters: ({ ratings }) => ratings.pitching?.starter,
  Relievers: ({ ratings }) => ratings.pitching?.starter === false,
  ...Object.fromEntries(
    FIELD_POSITIONS.filter((position) => position !== "P").map((position) => [
      position,
      ({ positions }: PoolPlayer) => positions.includes(position),
    ]),
  ),
  Outfield: ({ positions }) => positions.some((position) => OUTFIELD.includes(position)),
};

/** The higher figure comes first, and a player who has none comes last. */
export const SORTS: Readonly<Record<string, (player: PoolPlayer) => number | undefined>> = {
  Value: ({ value }) => value,
  Hits: ({ ratings }) => ratings.batting?.H,
  "Home runs": ({ ratings }) => ratings.batting?.HR,
  Walks: ({ ratings }) => ratings.batting?.BB,
  Speed: ({ ratings }) => ratings.batting && -ratings.batting.speed.charCodeAt(0),
  "Plate appearances": ({ ratings }) => ratings.batting?.PA,
  "PB range": ({ ratings }) => ratings.pitching && Number(ratings.pitching.pb.slice(2)),
  ERA: ({ ratings }) => ratings.pitching && -ratings.pitching.ERA,
  Strikeouts: ({ ratings }) => ratings.pitching?.SO,
  Innings: ({ ratings }) => ratings.pitching?.IP,
  Year: ({ year }) => -year,
};

export interface PoolSearch {
  readonly words: string;
  readonly filter: string;
  readonly sort: string;
}

const texts = new WeakMap<PoolPlayer, string>();

function textOf(player: PoolPlayer): string {
  const text = texts.get(player) ?? plainSpelling(`${player.name} ${player.year} ${player.clubName}`);
  texts.set(player, text);
  return text;
}

/** Those who have every word in their name, year or club. Value parts those who are level. */
export function searchPool(players: readonly PoolPlayer[], { words, filter, sort }: PoolSearch): PoolPlayer[] {
  const wanted = plainSpelling(words).split(/\s+/).filter(Boolean);
  const figure = (player: PoolPlayer): number => SORTS[sort]?.(player) ?? -Number.MAX_SAFE_INTEGER;
  return players
    .filter((player) => FILTERS[filter]?.(player) && wanted.every((word) => textOf(player).includes(word)))
    .sort((a, b) => figure(b) - figure(a) || b.value - a.value);
}
