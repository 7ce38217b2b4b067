import type { Pace, TableOptions } from "@hotcorner/protocol";
import type { Preset, Side, Switch } from "@hotcorner/rules";
import * as z from "zod/mini";
import { recallList, remember } from "../../session/storage";

/** Everything that the creator of a game or series chooses, bar his opponent. */
export interface GamePlan extends Omit<TableOptions, "opponent" | "pace"> {
  /** Club ids. */
  readonly mine: string;
  readonly theirs: string;
  readonly seat: Side;
  readonly preset: Preset;
  /** Only those that he set by hand: the rest follow the preset and the home club's season. */
  readonly switches: Readonly<Partial<Record<Switch, boolean>>>;
  /** Null leaves it to the opponent and the clock. */
  readonly pace: Pace | null;
  /** Null is the home club's, for each. A park is a club's id, or "neutral". */
  readonly season: number | null;
  readonly park: string | null;
}

const PLANS = "plans.v1";

const keptPlan = z.object({
  mine: z.string(),
  theirs: z.string(),
  seat: z.enum(["visitor", "home"]),
  preset: z.enum(["advanced", "basic"]),
  switches: z.record(z.string(), z.boolean()),
  odds: z.boolean(),
  clockSeconds: z.nullable(z.number()),
  listed: z.boolean(),
});

export const FIRST_PLAN: GamePlan = {
  mine: "1927-NYA",
  theirs: "1975-CIN",
  seat: "home",
  preset: "advanced",
  switches: {},
  odds: true,
  clockSeconds: null,
  listed: true,
  pace: null,
  season: null,
  park: null,
};

/** The plan of the last game made here, with the clubs that the address names (`?club=`, `?against=`). */
export function openingPlan(): GamePlan {
  const [last] = recallList(PLANS, keptPlan);
  const plan = { ...FIRST_PLAN, ...last };
  const asked = new URLSearchParams(location.search);
  const [club, against] = [asked.get("club"), asked.get("against")];
  return {
    ...plan,
    mine: club ?? (against === plan.mine ? plan.theirs : plan.mine),
    theirs: against ?? (club === plan.theirs ? plan.mine : plan.theirs),
  };
}

/**
 * The season, the park and the rules that come with them are not kept, so that the next home club brings its own. Nor is
 * the pace: nobody should find that a series can be claimed from him because his last game was live.
 */
export function keepPlan(plan: GamePlan): void {
  const { dh, autoRunner, ...switches } = plan.switches;
  remember(PLANS, JSON.stringify([{ ...plan, switches }]));
}

export function clubsOf({ mine, theirs, seat }: GamePlan): Record<Side, string> {
  return seat === "home" ? { visitor: theirs, home: mine } : { visitor: mine, home: theirs };
}
