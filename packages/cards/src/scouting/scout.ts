import type { FieldPosition } from "@hotcorner/rules";
import { clamp, pulled, ratio, sum } from "../math/sums";
import type { Measure } from "./samples";
import type { SeasonSurvey, Survey } from "./season-survey";
import { postOf, type Post } from "./stints";

/** How much a season counts, by its distance from the one being rated. */
const SEASON_WEIGHTS = [1, 0.5, 0.3, 0.15];

/** The seasons that bear on this one's ratings, itself included. */
export function yearsAround(year: number): number[] {
  const reach = SEASON_WEIGHTS.length - 1;
  return Array.from({ length: 2 * reach + 1 }, (_, n) => year - reach + n);
}

/** The count at the league's rate that steadies each measure: about a season's worth, or less where luck is small. */
// prettier-ignore
const BALLAST: Readonly<Record<Measure, number>> = {
  P: 30, C: 60, "1B": 150, "2B": 350, "3B": 230, SS: 350, OF: 250,
  errors: 10, outfieldAssists: 22, runnersCaught: 25, steals: 2, triples: 3, runs: 30, doublePlays: 15,
};

/** The standard deviation of regulars' steadied plays, as a share of the average. */
const SPREAD: Readonly<Record<Post, number>> = {
  P: 0.14,
  C: 0.1,
  "1B": 0.06,
  "2B": 0.03,
  "3B": 0.05,
  SS: 0.032,
  OF: 0.045,
};

/** Plays made are a blurred measure, so other signs of a good fielder count too, beside plays at 1. */
const SIGNS = { hands: 0.5, trust: 0.5, speed: { infield: 0.2, outfield: 0.4 } };

/** The range of each position's usual man, in standard deviations. A shortstop gains by moving, and a catcher loses. */
// prettier-ignore
const USUAL_RANGE = { SS: 1.4, CF: 1, "2B": 0.8, "3B": 0.5, RF: -0.2, LF: -0.4, "1B": -0.9, C: -1, DH: -1.6, P: -1 };

/** Managers put their best arms in right field and hide their worst in left, as assists alone do not show. */
const USUAL_ARM = { RF: 0.3, CF: 0.1, SS: 0.2, "3B": 0.2, C: 0.2, P: 0.2, "2B": 0, LF: -0.2, "1B": -0.2, DH: -0.2 };

/** Judges the tools that one season is too short to show. Its scores mean something only beside each other. */
export class Scout {
  /** `seasons` are those of `yearsAround` that are known. */
  constructor(
    private readonly year: number,
    private readonly seasons: readonly SeasonSurvey[],
  ) {}

  /** In standard deviations, roughly. */
  range(id: string, position: FieldPosition): number {
    const post = postOf(position);
    const plays = (this.rate(id, post) - 1) / SPREAD[post];
    if (post === "P") return plays;
    const moved = this.byPositions(id, USUAL_RANGE) - USUAL_RANGE[position];
    const trust = SIGNS.trust * this.trust(id, position);
    // A catcher has few balls to chase, so his throwing stands for how quickly he leaves the crouch.
    if (post === "C") return plays + 10 * (this.catcherArm(id) - 1) + trust - Math.abs(moved);
    const speed = SIGNS.speed[post === "OF" ? "outfield" : "infield"] * clamp(this.speed(id), -1.5, 1.5);
    const hands = (SIGNS.hands * (1 - this.rate(id, "errors"))) / 0.2;
    return plays + speed + hands + trust + moved;
  }

  outfieldArm(id: string): number {
    return this.rate(id, "outfieldAssists") + this.byPositions(id, USUAL_ARM);
  }

  catcherArm(id: string): number {
    return this.rate(id, "runnersCaught");
  }

  /** In standard deviations, roughly. Steals count for less than half, as a manager can forbid them. */
  speed(id: string): number {
    const above = (measure: Measure): number => Math.sqrt(this.rate(id, measure)) - 1;
    return 0.8 * above("steals") + 1.2 * above("triples") + 6 * above("runs") - 1.5 * above("doublePlays");
  }

  /** How steadily managers kept him at a position, beside its usual regular. All reserves are alike. */
  private trust(id: string, position: FieldPosition): number {
    const seasons = sum(this.seasons, ({ year }) => this.weightOf(year));
    const share = ratio(
      this.total(id, ({ time }) => time[position] ?? 0),
      seasons,
    );
    return Math.max(-1, (share - 0.55) / 0.22);
  }

  private weightOf(year: number): number {
    return SEASON_WEIGHTS[Math.abs(year - this.year)] ?? 0;
  }

  private total(id: string, of: (survey: Survey) => number): number {
    return sum(this.seasons, ({ year, players }) => {
      const survey = players.get(id);
      return survey ? of(survey) * this.weightOf(year) : 0;
    });
  }

  /** As a multiple of the league's. */
  private rate(id: string, measure: Measure): number {
    const total = (part: "count" | "expected"): number =>
      this.total(id, ({ measures }) => measures[measure]?.[part] ?? 0);
    return Math.max(0, pulled(total("count"), total("expected"), 1, BALLAST[measure]));
  }

  /** The average of these figures over the games that he played. */
  private byPositions(id: string, figures: Readonly<Record<FieldPosition | "DH", number>>): number {
    const positions = Object.keys(figures) as (keyof typeof figures)[];
    const total = (of: (position: keyof typeof figures) => number): number =>
      this.total(id, ({ time }) => sum(positions, (position) => (time[position] ?? 0) * of(position)));
    return ratio(
      total((position) => figures[position]),
      total(() => 1),
    );
  }
}
