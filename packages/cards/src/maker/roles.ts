import { FIELD_POSITIONS, ranked } from "@hotcorner/rules";
import {
  battingTotals,
  gamesAt,
  isMajor,
  pitchingTotals,
  plateAppearances,
  type ClubRecord,
  type PlayerRecord,
} from "../statistics/records";
import { sum } from "../math/sums";

/** Every position but the pitcher's. */
export const EIGHT_POSITIONS = FIELD_POSITIONS.filter((position) => position !== "P");

function gamesOffTheMound(player: PlayerRecord): number {
  return player.games.DH + sum(EIGHT_POSITIONS, (position) => gamesAt(player, position));
}

/** A shortstop who mopped up a rout has a line in Pitching, but he is not a pitcher. */
function pitches(player: PlayerRecord): boolean {
  const { pitching } = player;
  if (!pitching || pitching.G + pitching.IPouts === 0) return false;
  const elsewhere = gamesOffTheMound(player);
  return elsewhere === 0 || pitching.G > elsewhere || pitching.GS >= 2 || pitching.IPouts >= 60;
}

export interface Roles {
  readonly batters: readonly PlayerRecord[];
  readonly pitchers: readonly PlayerRecord[];
}

/** A two-way player is in both lists. A short-handed club uses its pitchers in the field, as it really did. */
export function rolesOf(club: ClubRecord): Roles {
  let pitchers = club.players.filter(pitches);
  if (pitchers.length === 0) pitchers = club.players.filter((player) => (player.pitching?.IPouts ?? 0) > 0);
  const twoWay = Math.max(3, club.totals.G / 16);
  const batters = club.players.filter((player) => !pitchers.includes(player) || gamesOffTheMound(player) >= twoWay);
  const spares = pitchers.filter((player) => !batters.includes(player));
  batters.push(...ranked(spares, gamesOffTheMound).slice(0, Math.max(0, 9 - batters.length)));
  return {
    batters: ranked(batters, (player) => plateAppearances(player.batting)),
    pitchers: ranked(pitchers, (player) => player.pitching?.IPouts ?? 0),
  };
}

/** What the statistics lack to field this club, or null if they can. */
export function whatIsLacking(club: ClubRecord): string | null {
  const batting = battingTotals([club]);
  const pitching = pitchingTotals([club]);
  const count = club.players.length;
  if (count === 0) return "no players are listed";
  if (batting.AB === 0) return "no batting is recorded";
  if (pitching.IPouts === 0) return "no pitching is recorded";
  if (count < 10) return `only ${count} ${count === 1 ? "player is" : "players are"} listed, and a club needs ten`;
  // These leagues' records are whole, so a shortfall means that a file was cut short.
  if (isMajor(club) && batting.R < 0.9 * club.totals.R) return "part of its batting is missing";
  if (isMajor(club) && pitching.R < 0.9 * club.totals.RA) return "part of its pitching is missing";
  return null;
}
