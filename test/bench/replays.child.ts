// Replays a league of starter clubs as `hotcorner season` does, so that no import is needed, and prints the cost.
import { starterClubs } from "@hotcorner/cards";
import { addTally, emptyTally, tallyLeague } from "@hotcorner/competition/replay";

const clubs = [...starterClubs().values()].slice(-26);
const league = { name: "bench", clubs, games: 162, rules: {} };
const tally = emptyTally();
let games = 0;
for (let replay = 1; replay <= Number(process.argv[2]); replay++) {
  addTally(
    tally,
    tallyLeague(league, String(replay), () => games++),
  );
}
const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
console.log(JSON.stringify({ seconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024, games }));
