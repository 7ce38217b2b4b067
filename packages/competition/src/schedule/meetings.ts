/** Two teams, by their places in a list, and how often each is the host. */
export interface Meeting {
  readonly teams: readonly [number, number];
  readonly hosts: readonly [number, number];
  /** From 0 to 1: how far through a round robin they meet. Those that share it have no team in common. */
  readonly phase: number;
}

interface Pairing {
  readonly teams: readonly [number, number];
  readonly games: number;
  readonly phase: number;
}

/** The circle method. With an odd count, each turn leaves one team out. */
function turnsOf(count: number): [number, number][][] {
  const circle = count % 2 ? count : count - 1;
  return Array.from({ length: circle }, (_, turn) => {
    const pairs: [number, number][] = circle < count ? [[turn, circle]] : [];
    for (let step = 1; 2 * step < circle; step++) pairs.push([(turn + step) % circle, (turn - step + circle) % circle]);
    return pairs;
  });
}

/** The games that do not divide evenly go to whole turns, or with an odd count, to neighbours round the circle. */
function pairingsOf(count: number, games: number): Pairing[] {
  const [each, over] = [Math.floor(games / (count - 1)), games % (count - 1)];
  return turnsOf(count).flatMap((pairs, turn, turns) =>
    pairs.map(([one, other]) => {
      const apart = Math.min(Math.abs(one - other), count - Math.abs(one - other));
      const extra = count % 2 ? 2 * apart <= over : turn < over;
      return { teams: [one, other] as const, games: each + Number(extra), phase: (turn + 0.5) / turns.length };
    }),
  );
}

/**
 * The host of each pair's odd game. A walk along those games leaves each team as often as it arrives, but for the
 * walk's two ends; so walks begin at teams with an odd number left, and nobody is an end twice.
 */
function oddGameHosts(count: number, pairings: readonly Pairing[]): Map<Pairing, number> {
  const hosts = new Map<Pairing, number>();
  const teams = Array.from({ length: count }, (_, team) => team);
  const odd = teams.map((team) => pairings.filter((each) => each.games % 2 && each.teams.includes(team)));
  const left = (team: number): Pairing[] => odd[team]?.filter((each) => !hosts.has(each)) ?? [];
  const walk = (team: number): void => {
    const [next] = left(team);
    if (!next) return;
    hosts.set(next, team);
    walk(next.teams[0] + next.teams[1] - team);
  };
  for (const team of teams) if (left(team).length % 2) walk(team);
  for (const team of teams) walk(team);
  return hosts;
}

/**
 * Gives each of these teams so many games, as evenly as can be among opponents and between home and away. The teams
 * or the games must be even.
 */
export function meetingsAmong(teams: readonly number[], games: number): Meeting[] {
  const pairings = pairingsOf(teams.length, games).filter((pairing) => pairing.games > 0);
  const oddHosts = oddGameHosts(teams.length, pairings);
  return pairings.map((pairing) => {
    const [one, other] = pairing.teams;
    const hosted = (team: number): number => (pairing.games >> 1) + Number(oddHosts.get(pairing) === team);
    const named = [teams[one], teams[other]] as [number, number];
    return { teams: named, hosts: [hosted(one), hosted(other)], phase: pairing.phase };
  });
}
