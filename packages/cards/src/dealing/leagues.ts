import { clamp } from "../math/sums";
import { isMajor, poolNameOf } from "../statistics/records";
import { fromRow, type Baseline, type BaselineRow, type LeagueName } from "./baseline-row";
import shipped from "./baselines.json";

const ROWS = shipped.seasons as unknown as Readonly<Record<number, Partial<Record<LeagueName, BaselineRow>>>>;
const YEARS = Object.keys(ROWS).map(Number);

/** The seasons that have baselines, and so can be named for a game. */
export const SEASONS = { first: Math.min(...YEARS), last: Math.max(...YEARS) } as const;

/** One league in one season. */
export interface LeagueYear extends Baseline {
  readonly year: number;
  readonly name: LeagueName;
}

const leagues = new Map<string, LeagueYear>();

/**
 * Always the same object for the same league. A year that has no baselines takes the nearest that has, and a league
 * that has none takes the majors'.
 */
export function leagueOf(year: number, league: string): LeagueYear {
  const nearest = clamp(year, SEASONS.first, SEASONS.last);
  const rows = ROWS[nearest] ?? {};
  const own = (league === "majors" || isMajor({ league }) ? league : poolNameOf({ league })) as LeagueName;
  const name = rows[own] ? own : "majors";
  const key = `${nearest} ${name}`;
  let found = leagues.get(key);
  if (!found) leagues.set(key, (found = { year: nearest, name, ...fromRow(rows[name] as BaselineRow) }));
  return found;
}

function poolOf({ name }: LeagueYear): LeagueName {
  return name === "AL" || name === "NL" ? "majors" : name;
}

/** The league that a card from `own` is dealt into. Cards that were solved together already meet as printed. */
export function leagueInPlay(own: LeagueYear, game: LeagueYear | null): LeagueYear {
  return game === null || (game.year === own.year && poolOf(game) === poolOf(own)) ? own : game;
}
