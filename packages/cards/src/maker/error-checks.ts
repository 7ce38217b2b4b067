import { AVERAGE_CONDITIONS, battedBall, isGrounder, outChart, positionOf, type ErrorChance } from "@hotcorner/rules";
import { leagueRates, swings } from "./batter-cards";
import { postOf, POSTS, type Post } from "../scouting/stints";
import { armsOf, hittersOf, type Pool } from "./pool";
import { onBase } from "../math/rates";
import { ratio, sum } from "../math/sums";

/** How often the charts check one man at each post for an error, for each out that his club gets. */
export type ErrorChecks = Readonly<Record<Post, Readonly<Record<ErrorChance, number>>>>;

/** Singles that leave the infield. */
const OUTFIELD_SINGLES = 0.86;
/** Who takes the throw on a hit to the outfield, given how often each base is taken. */
// prettier-ignore
const RELAYS = [["1B", 0.12], ["2B", 0.41], ["3B", 0.06], ["SS", 0.41]] as const;

export function errorChecks({ squads }: Pool): ErrorChecks {
  const hitters = hittersOf(squads);
  const league = leagueRates(hitters);
  const outs = sum(armsOf(squads), ({ line }) => line.IPouts);
  const turns = ratio(
    sum(hitters, ({ line }) => swings(line)),
    outs,
  );
  const none = (): Record<ErrorChance, number> => ({ grounder: 0, fly: 0, hit: 0, relay: 0, stealThrow: 0 });
  const checks = Object.fromEntries(POSTS.map((post) => [post, none()])) as Record<Post, Record<ErrorChance, number>>;
  const codes = (["RN", "RP", "RN", "LN", "LP"] as const).flatMap((cht) => outChart(cht, AVERAGE_CONDITIONS));
  const each = (turns * (1 - onBase(league) - league.K)) / codes.length;
  for (const code of codes) {
    const { kind, fielder } = battedBall(code);
    const post = postOf(positionOf(fielder));
    if (kind === "liner" && post !== "OF") continue;
    checks[post][isGrounder(kind) ? "grounder" : "fly"] += post === "OF" ? each / 3 : each;
  }
  const hits = turns * (OUTFIELD_SINGLES * league["1B"] + league["2B"]);
  checks.OF.hit = hits / 3;
  for (const [post, share] of RELAYS) checks[post].relay = share * hits;
  checks.C.stealThrow = ratio(
    sum(hitters, ({ line }) => line.SB),
    outs,
  );
  return checks;
}
