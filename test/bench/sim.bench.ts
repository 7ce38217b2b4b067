// The cost of a computer-managed game, and how a season's replays scale. docs/computer-manager.md gives the method.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { dealGame, starterClubs } from "@hotcorner/cards";
import { exhibitionGame } from "@hotcorner/manager/exhibition";
import { playGame, wholeLog } from "@hotcorner/manager/play-game";
import { HEAP_MEGABYTES } from "../../apps/cli/src/replay/threads";
import { report } from "./target";

const PAIRINGS = [
  ["1927-NYA", "1975-CIN"],
  ["2016-CHN", "2019-HOU"],
  ["1906-CHN", "1911-PHA"],
];
const ROUNDS = 9;
const GAMES_PER_ROUND = 200;
const WARM_UP_ROUNDS = 4;

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1]!;

/** Milliseconds of this process's own processor time, the collector's and compiler's threads included. */
function cost(work: () => void) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function gameAgainstJson([visitor, home]: string[]) {
  const clubs = { visitor: starterClubs().get(visitor!)!, home: starterClubs().get(home!)! };
  const deal = () => {
    const dealt = dealGame(clubs, {});
    if (!dealt.ok) throw new Error(dealt.error.message);
    return dealt.deal;
  };
  const rounds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, (_, round) => {
    const spent = { game: 0, json: 0 };
    for (let game = 1; game <= GAMES_PER_ROUND; game++) {
      let log: unknown;
      spent.game += cost(() => {
        const setup = exhibitionGame({ name: "bench", seed: "bench", ...deal() }, round * GAMES_PER_ROUND + game);
        log = wholeLog(playGame(setup), setup.secret);
      });
      spent.json += cost(() => JSON.parse(JSON.stringify(log)));
    }
    return spent;
  }).slice(WARM_UP_ROUNDS);
  const each = (part: "game" | "json") => (median(rounds.map((round) => round[part])) / GAMES_PER_ROUND).toFixed(2);
  const ratio = median(rounds.map(({ game, json }) => game / json));
  report(`${visitor} at ${home}, game / JSON`, ratio, 3, `${each("game")} ms against ${each("json")} ms.`);
  // A copy of a club is a new club to the cache.
  const copy = () => ({ visitor: { ...clubs.visitor }, home: { ...clubs.home } });
  const firstDeals = Array.from({ length: GAMES_PER_ROUND }, () => cost(() => dealGame(copy(), {})));
  console.log(`  The first deal of two clubs, which later games reuse: ${median(firstDeals).toFixed(2)} ms.`);
}

function replays(repeat: number): { seconds: number; megabytes: number; games: number } {
  const child = fileURLToPath(new URL("replays.child.js", import.meta.url));
  const { stdout, status } = spawnSync(
    process.execPath,
    [`--max-old-space-size=${HEAP_MEGABYTES}`, child, String(repeat)],
    {
      encoding: "utf8",
      stdio: ["ignore", "pipe", "inherit"],
    },
  );
  if (status !== 0) throw new Error(`The replays ended with status ${status}.`);
  return JSON.parse(stdout);
}

console.log("Dealing and playing one computer-managed game, against JSON.stringify plus JSON.parse of its log");
PAIRINGS.forEach(gameAgainstJson);

const [one, ten] = [replays(1), replays(10)];
console.log(`\nTen replays against one, of a league of ${one.games} games, each run in a new process on one thread`);
const both = (name: "seconds" | "megabytes") => `${ten[name].toFixed(1)} against ${one[name].toFixed(1)} ${name}.`;
report("Time", ten.seconds / one.seconds, 11, both("seconds"));
report("Peak memory", ten.megabytes / one.megabytes, 1.25, both("megabytes"));
