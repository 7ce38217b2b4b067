import type { ScheduledGame } from "../games/events";
import type { TeamId } from "../games/state";
import { meetingsAmong, type Meeting } from "./meetings";

export interface Entrant {
  readonly teamId: TeamId;
  readonly division: string | null;
  readonly circuit: string | null;
}

interface ShortSeries {
  readonly teams: readonly [number, number];
  /** The host of each game. */
  readonly hosts: readonly number[];
  /** From 0 to 1: about how far into the season it belongs. */
  readonly when: number;
}

const USUAL_SERIES = 3;

/** A round that ends this many days in a row is followed by a day off. */
const LONG_STRETCH = 4;

function groupsOf(teams: readonly number[], nameOf: (team: number) => unknown): number[][] {
  return [...new Set(teams.map(nameOf))].map((name) => teams.filter((team) => nameOf(team) === name));
}

/** Games set aside for rivals, so that they meet about twice as often as others. Even, so that any division can. */
function gamesInDivision(divisions: readonly number[][], teams: number, games: number): number {
  if (divisions.length < 2) return 0;
  const rivals = Math.min(...divisions.map(({ length }) => length)) - 1;
  const wanted = 2 * Math.round((games * rivals) / (teams - 1 + rivals) / 2);
  return games < 2 ? 0 : Math.max(wanted, games > teams ? 2 : 0);
}

/** Teams that meet only a few times play them all together, changing parks on the way. */
function seriesOf({ teams, hosts, phase }: Meeting): ShortSeries[] {
  const games = hosts[0] + hosts[1];
  // So that no team has all its first series at home.
  const order = (teams[0] + teams[1]) % 2 === Number(teams[0] < teams[1]) ? ([0, 1] as const) : ([1, 0] as const);
  const stand = (host: 0 | 1, length: number): number[] => Array.from({ length }, () => teams[host]);
  if (games <= USUAL_SERIES) return [{ teams, hosts: order.flatMap((host) => stand(host, hosts[host])), when: phase }];
  const visits = Math.round(games / (2 * USUAL_SERIES));
  return Array.from({ length: visits }, (_, visit) =>
    order.map((host) => stand(host, Math.floor((hosts[host] + visit) / visits))),
  )
    .flat()
    .map((each, lap, laps) => ({ teams, hosts: each, when: (lap + phase) / laps.length }));
}

/** Each series goes into the first round in which both its teams are free. */
function inRounds(series: readonly ShortSeries[]): ShortSeries[][] {
  const rounds: { readonly busy: Set<number>; readonly series: ShortSeries[] }[] = [];
  for (const each of series) {
    let round = rounds.find(({ busy }) => !busy.has(each.teams[0]) && !busy.has(each.teams[1]));
    if (!round) rounds.push((round = { busy: new Set(), series: [] }));
    round.series.push(each);
    for (const team of each.teams) round.busy.add(team);
  }
  return rounds.map((round) => round.series);
}

/** A regular season in order of day. In each circuit the teams or the games must be even. A division needs two teams. */
export function seasonSchedule(entrants: readonly Entrant[], games: number): (ScheduledGame & { round: number })[] {
  const meetings = groupsOf([...entrants.keys()], (team) => entrants[team]?.circuit).flatMap((circuit) => {
    const divisions = groupsOf(circuit, (team) => entrants[team]?.division);
    const amongRivals = gamesInDivision(divisions, circuit.length, games);
    return [
      ...meetingsAmong(circuit, games - amongRivals),
      ...divisions.flatMap((each) => meetingsAmong(each, amongRivals)),
    ];
  });
  const idOf = (team: number): TeamId => (entrants[team] as Entrant).teamId;
  const schedule: (ScheduledGame & { round: number })[] = [];
  let [day, stretch] = [0, 0];
  for (const [index, round] of inRounds(meetings.flatMap(seriesOf).sort((a, b) => a.when - b.when)).entries()) {
    const length = Math.max(...round.map(({ hosts }) => hosts.length));
    for (let game = 0; game < length; game++) {
      day++;
      for (const { teams, hosts } of round) {
        const host = hosts[game];
        if (host === undefined) continue;
        const [visitor, home] = [idOf(teams[0] + teams[1] - host), idOf(host)];
        schedule.push({ number: schedule.length + 1, day, round: index + 1, visitor, home });
      }
    }
    stretch += length;
    if (stretch >= LONG_STRETCH) [day, stretch] = [day + 1, 0];
  }
  return schedule;
}
