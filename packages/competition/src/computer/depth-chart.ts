/** The club that the computer tries to build, and how much each place on it counts. */
import { ranked, type FieldPosition } from "@hotcorner/rules";
import { isStarter, regularPositions, type LeagueCard } from "../league/cards";
import type { League } from "../league/state";

export type Job = Exclude<FieldPosition, "P"> | "DH" | "infield" | "outfield" | "starter" | "reliever";

export interface Place {
  readonly job: Job;
  /** The share of a player's value that the club gets from him there. */
  readonly weight: number;
}

function places(weight: number, ...jobs: Job[]): Place[] {
  return jobs.map((job) => ({ job, weight }));
}

/** The hardest to fill come first, and then in the order that a club can least do without them. */
function chartFor(dh: boolean): Place[] {
  return [
    ...places(1, "C", "SS", "2B", "CF", "3B", "RF", "LF", "1B", "starter"),
    ...places(dh ? 1 : 0.5, "DH"),
    ...places(1, "starter", "starter", "starter", "reliever"),
    ...places(0.8, "reliever", "starter"),
    ...places(0.45, "C", "infield", "outfield"),
    ...places(0.6, "reliever", "reliever"),
    ...places(0.3, "3B", "reliever", "outfield", "starter"),
    ...places(0.15, "DH", "reliever", "infield", "reliever", "1B", "C", "starter", "outfield"),
    ...places(0.1, "reliever", "DH", "starter", "infield", "reliever", "outfield", "DH"),
  ];
}

const known = new WeakMap<LeagueCard, ReadonlySet<Job>>();

export function jobsOf(card: LeagueCard): ReadonlySet<Job> {
  let jobs = known.get(card);
  if (!jobs) {
    const positions = regularPositions(card);
    const batting: Job[] = [
      ...positions,
      ...(positions.some((each) => each === "SS" || each === "2B") ? (["infield"] as const) : []),
      ...(positions.some((each) => each.endsWith("F")) ? (["outfield"] as const) : []),
      ...(card.batter ? (["DH"] as const) : []),
    ];
    const pitching: Job[] = card.pitcher ? [isStarter(card.pitcher) ? "starter" : "reliever"] : [];
    known.set(card, (jobs = new Set([...batting, ...pitching])));
  }
  return jobs;
}

/** Each place of a roster of that size in turn takes the best who is left for it, if there is one. */
export function depthChart(
  { rules }: League,
  size: number,
  cards: readonly LeagueCard[],
  worthOf: (card: LeagueCard) => number,
): (Place & { readonly card: LeagueCard | undefined })[] {
  const left = new Set(ranked(cards, worthOf));
  return chartFor(rules.switches?.dh ?? false)
    .slice(0, size)
    .map((place) => {
      const card = [...left].find((each) => jobsOf(each).has(place.job));
      if (card) left.delete(card);
      return { ...place, card };
    });
}
