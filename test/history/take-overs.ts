// Replays every imported game, then takes over a seeded sample of their plays and has the computer finish each.
//   node scripts/run.mjs test/history/take-overs.ts --data FOLDER [--plays 1000] [--seed 1] [--every 1]
import { parseArgs } from "node:util";
import { ClubLibrary } from "@hotcorner/cards";
import { History, replayOf, takeOver, type ImportedGame } from "@hotcorner/retrosheet/history";
import { seeded } from "@hotcorner/rules/testing/random-game";
import { faultsOfReplay, faultsOfTakeOver } from "./checks";

const text = (usual: string): { type: "string"; default: string } => ({ type: "string", default: usual });
const { values } = parseArgs({
  options: { data: text("hotcorner-data"), plays: text("1000"), seed: text("1"), every: text("1") },
});
const [history, library, pick] = [new History(values.data), new ClubLibrary(values.data), seeded(values.seed)];
const tally = new Map<string, number>();

function count(what: string, example?: string): void {
  tally.set(what, (tally.get(what) ?? 0) + 1);
  if (example && (tally.get(what) as number) <= 3) console.log(`${what}: ${example}`);
}

function check(imported: ImportedGame, takeOvers: number): void {
  const day = imported.open();
  const { id, plays } = day.game;
  const replay = replayOf(library, day);
  count("games replayed");
  if (!replay.ok) return count("games that cannot be replayed", `${id} ${replay.error.message}`);
  for (const fault of faultsOfReplay(day.game, replay.events)) count(`replays with a fault in ${fault}`, id);
  for (let turn = 0; turn < takeOvers; turn++) {
    const rules = pick(4) === 0 ? { preset: "basic" as const } : {};
    const choice = { play: 1 + pick(plays.length), beforeChanges: pick(4) === 0, rules };
    const taken = takeOver(library, day, choice);
    count("plays tried");
    if (!taken.ok) count("plays refused", `${id} ${taken.error.message}`);
    else
      for (const fault of faultsOfTakeOver(day.game, taken.matchup, choice))
        count(`take-overs with a fault in ${fault}`, `${id} ${JSON.stringify(choice)}`);
  }
}

const years = history.seasons().map(({ year }) => year);
const sampled = (year: number): ImportedGame[] =>
  history.games(year).filter((_, at) => at % Number(values.every) === 0);
const perGame = Number(values.plays) / years.reduce((games, year) => games + sampled(year).length, 0);
let owed = 0;
for (const year of years) {
  for (const game of sampled(year)) {
    owed += perGame;
    check(game, Math.floor(owed));
    owed %= 1;
  }
}
console.table(Object.fromEntries(tally));
if ([...tally.keys()].some((what) => what.includes("fault"))) process.exitCode = 1;
