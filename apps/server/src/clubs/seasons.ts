/** Whole seasons: those that are imported, and the one that ships. */
import { divisionName, isMajor, SHIPPED_SEASON, shippedSeasonClubs, type ClubLibrary } from "@hotcorner/cards";
import { seasonLength } from "@hotcorner/competition";
import type { SeasonReply, SeasonsReply } from "@hotcorner/protocol";

const SHIPPED_GAMES = 154;

export function notImported(year: number): string {
  return `${year} has not been imported ("hotcorner import" loads every season since 1901).`;
}

export function seasonsIn(library: ClubLibrary): SeasonsReply {
  const decisions = new Map<number, number[]>();
  for (const club of library.search("")) {
    const { id, year, wins = 0, losses = 0 } = club;
    const starterOnly = club.starter && !library.importedListing(id);
    if (isMajor(club) && !starterOnly) decisions.set(year, [...(decisions.get(year) ?? []), wins + losses]);
  }
  const imported = [...decisions].map(([year, all]) => ({
    year,
    clubs: all.length,
    games: seasonLength(all),
    imported: true,
  }));
  const shipped = { year: SHIPPED_SEASON, clubs: shippedSeasonClubs().length, games: SHIPPED_GAMES, imported: false };
  return {
    seasons: [...imported, ...(decisions.has(SHIPPED_SEASON) ? [] : [shipped])].sort((a, b) => a.year - b.year),
  };
}

/** By division, and then by name. None if the season is not here. */
export function clubsOfSeason(library: ClubLibrary, year: number): SeasonReply["clubs"] {
  const shipped = year === SHIPPED_SEASON ? shippedSeasonClubs().map((club) => ({ club, division: undefined })) : [];
  return (library.season(year)?.clubs ?? shipped)
    .map(({ club: { id, name, league }, division }) => {
      return { id, year, name, league, custom: false, division: divisionName(league, division) };
    })
    .sort((a, b) => a.division.localeCompare(b.division, "en") || a.name.localeCompare(b.name, "en"));
}
