import type { BySide, Club, Fixture, Half, Switches } from "@hotcorner/rules";
import { memoize } from "./memoize";
import type { BaseOut } from "@hotcorner/rules/odds/base-out";
import { pastFielders } from "./fielding";
import { clubSwing } from "./matchup";
import { RUN_COUNTS, runOddsOf, type RunOdds } from "./run-expectancy";

const WIDEST_LEAD = 20;
const LEADS = 2 * WIDEST_LEAD + 1;
const NINTH = 9;
/** Every extra inning is like the tenth. */
const TENTH = 10;
const MAN_ON_SECOND: BaseOut = 2;

/** Win expectancy between two clubs, each taken as nine of its average batter against the other's average pitcher. */
export class WinTable {
  /** For each half-inning and each lead of the club that batted in it, that club's chance once it is over. */
  private readonly chances = new Float64Array(2 * TENTH * LEADS);

  constructor(
    private readonly runs: BySide<RunOdds>,
    private readonly extraInningStart: BaseOut,
  ) {
    const visitorInExtras = this.visitorInExtras();
    for (let inning = TENTH; inning >= 1; inning--) {
      for (const half of ["bottom", "top"] as const) {
        for (let lead = -WIDEST_LEAD; lead <= WIDEST_LEAD; lead++) {
          this.chances[place(inning, half, lead)] = this.workOut(inning, half, lead, 1 - visitorInExtras);
        }
      }
    }
  }

  /** The batting club's chance when its half-inning ends with this lead. */
  afterHalf(inning: number, half: Half, lead: number): number {
    return this.chances[place(inning, half, lead)] as number;
  }

  /** The batting club's chance in the middle of its half-inning. Runs beyond a walk-off change nothing. */
  during(inning: number, half: Half, lead: number, baseOut: BaseOut): number {
    const odds = half === "top" ? this.runs.visitor : this.runs.home;
    let sum = 0;
    for (let runs = 0; runs < RUN_COUNTS; runs++) {
      sum += (odds[baseOut * RUN_COUNTS + runs] as number) * this.afterHalf(inning, half, lead + runs);
    }
    return sum;
  }

  private workOut(inning: number, half: Half, lead: number, homeInExtras: number): number {
    if (half === "top") return 1 - this.during(inning, "bottom", -lead, inning >= TENTH ? this.extraInningStart : 0);
    if (inning < NINTH) return 1 - this.during(inning + 1, "top", -lead, 0);
    return lead === 0 ? homeInExtras : Number(lead > 0);
  }

  private visitorInExtras(): number {
    const start = this.extraInningStart * RUN_COUNTS;
    let ahead = 0;
    let behind = 0;
    for (let visitor = 0; visitor < RUN_COUNTS; visitor++) {
      for (let home = 0; home < RUN_COUNTS; home++) {
        const chance = (this.runs.visitor[start + visitor] as number) * (this.runs.home[start + home] as number);
        if (visitor > home) ahead += chance;
        if (visitor < home) behind += chance;
      }
    }
    // Home-made cards may leave both clubs unable to score.
    return ahead + behind > 0 ? ahead / (ahead + behind) : 0.5;
  }
}

function place(inning: number, half: Half, lead: number): number {
  const row = 2 * (Math.min(inning, TENTH) - 1) + (half === "top" ? 0 : 1);
  return row * LEADS + WIDEST_LEAD + Math.max(-WIDEST_LEAD, Math.min(WIDEST_LEAD, lead));
}

/** The rules that a table depends on, besides its clubs. */
type TableRules = Pick<Switches, "dh" | "autoRunner" | "range">;

function makeTable({ visitor, home }: BySide<Club>, { dh, autoRunner, range }: TableRules): WinTable {
  const runOdds = (batting: Club, fielding: Club): RunOdds => {
    const swing = clubSwing(batting, fielding, dh);
    return runOddsOf(range ? pastFielders(swing, fielding, fielding.orders.withoutDh) : swing);
  };
  return new WinTable(
    { visitor: runOdds(visitor, home), home: runOdds(home, visitor) },
    autoRunner ? MAN_ON_SECOND : 0,
  );
}

const tablesOf = memoize((_visitor: Club) => memoize((_home: Club) => new Map<string, WinTable>()));

export const winTableOf = memoize(({ clubs, switches: { dh, autoRunner, range } }: Fixture): WinTable => {
  const rules: TableRules = { dh, autoRunner, range };
  const [tables, key] = [tablesOf(clubs.visitor)(clubs.home), JSON.stringify(rules)];
  let table = tables.get(key);
  if (!table) tables.set(key, (table = makeTable(clubs, rules)));
  return table;
});
