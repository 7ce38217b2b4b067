import { BATTER_RESULTS, cardFaults, PITCHER_RESULTS } from "../card";
import type { Club } from "../club";
import { whyNotStarters } from "./starting";
import { usualLineup } from "./usual";
import { isOnClub, isPitcher } from "../players";

function repeated(ids: readonly string[]): string[] {
  return [...new Set(ids.filter((id, index) => ids.indexOf(id) !== index))];
}

function playerFaults({ batters, pitchers }: Club): string[] {
  const named = (name: string, faults: readonly { message: string }[]): string[] =>
    faults.map(({ message }) => `${name}: ${message}`);
  return [
    ...[batters, pitchers].flatMap((players) =>
      repeated(players.map(({ id }) => id)).map((id) => `${id} is listed twice`),
    ),
    ...batters.flatMap(({ name, card }) => named(name, cardFaults(card, BATTER_RESULTS))),
    ...pitchers.flatMap(({ name, card, batting, pb }) => [
      ...named(name, cardFaults(card, PITCHER_RESULTS)),
      ...named(`${name} at bat`, cardFaults(batting.card, BATTER_RESULTS)),
      ...(/^2-([2-9]|1[0-2])$/.test(pb) ? [] : [`${name}: PB ${pb} is not a range from 2-2 to 2-12`]),
    ]),
  ];
}

/** Everything that would stop a club from playing a game, with the designated hitter or without. */
export function clubFaults(club: Club): string[] {
  const faults = playerFaults(club);
  if (club.pitchers.length === 0) faults.push("a club needs a pitcher");
  if (club.batters.length < 8) faults.push(`a club needs eight batters, and this has ${club.batters.length}`);
  const listed = [...club.roster, ...[...club.orders.withDh, ...club.orders.withoutDh].map(({ player }) => player)];
  for (const id of new Set(listed)) if (!isOnClub(club, id)) faults.push(`${id} is not on the club`);
  for (const id of club.rotation) if (!isPitcher(club, id)) faults.push(`${id} is in the rotation, but is no pitcher`);
  if (faults.length > 0) return faults;
  const reasons = [true, false].flatMap((dh) => {
    const { lineup, roster } = usualLineup(club, dh);
    return whyNotStarters(club, dh, {}, lineup, roster) ?? [];
  });
  return [...new Set(reasons)];
}
