import {
  NEUTRAL_PARK,
  refuse,
  type BySide,
  type Club,
  type GameSetting,
  type Park,
  type Refusal,
  type RulesChoice,
  type Switches,
} from "@hotcorner/rules";
import { leagueOf, SEASONS, type LeagueYear } from "./leagues";
import { parkOf } from "./parks";

export function isMixed({ batters, pitchers }: Club): boolean {
  return batters.some(({ source }) => source) || pitchers.some(({ source }) => source);
}

/** A real club of a real league and park, as opposed to a user's own or one put together from many. */
function isHistorical(club: Club): boolean {
  return !club.custom && !isMixed(club);
}

function isSeason(year: number, { home, visitor }: BySide<Club>): boolean {
  const rated = Number.isInteger(year) && year >= SEASONS.first && year <= SEASONS.last;
  return rated || year === home.year || year === visitor.year;
}

/** A real club keeps its park when it trades. One that is put together has an id that names none. */
function homePark(club: Club): Park {
  return (club.custom ? null : parkOf(club.id)) ?? NEUTRAL_PARK;
}

function parkNamed(name: string, { home, visitor }: BySide<Club>): Park | null {
  const id = name.toLowerCase();
  if (id === NEUTRAL_PARK.id) return NEUTRAL_PARK;
  const playing = [home, visitor].find((club) => club.id.toLowerCase() === id);
  if (playing) return homePark(playing);
  return parseInt(id, 10) > SEASONS.last ? null : parkOf(id);
}

/** A season or park that does not exist is refused even where its switch is off. */
export function chooseSetting(
  clubs: BySide<Club>,
  { season = clubs.home.year, park: name = clubs.home.id }: RulesChoice,
  switches: Switches,
): { readonly ok: true; readonly setting: GameSetting } | Refusal {
  if (!isSeason(season, clubs)) {
    return refuse("illegal", `There is no season ${season}. Choose a year from ${SEASONS.first} to ${SEASONS.last}.`);
  }
  const park = parkNamed(name, clubs);
  if (!park) {
    const advice = `Give the id of the club that played there, such as 1999-COL, or "${NEUTRAL_PARK.id}".`;
    return refuse("illegal", `There is no park "${name.slice(0, 40)}". ${advice}`);
  }
  return { ok: true, setting: { ...(switches.era && { season }), ...(switches.parks && { park }) } };
}

/** A club of the game's own season plays as printed, so the other must be brought into that club's league. */
export function leagueOfGame(season: number, { home, visitor }: BySide<Club>): LeagueYear {
  const host = [home, visitor].find((club) => club.year === season && isHistorical(club));
  return leagueOf(season, host?.league ?? "majors");
}
