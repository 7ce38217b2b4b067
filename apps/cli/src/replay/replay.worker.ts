import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { tallyExhibition, tallyLeague, trialWins } from "@hotcorner/competition/replay";
import { writeLog } from "@hotcorner/scorebook";
import { workerData } from "piscina";
import { UNWRITABLE, type Job, type Result, type WorkerData } from "./jobs";

function countGame(): void {
  Atomics.add((workerData as WorkerData<"games">).played, 0, 1);
}

function save(file: string, text: string): void {
  try {
    writeFileSync(file, text);
  } catch (error) {
    // eslint-disable-next-line preserve-caught-error -- an error leaves its thread with only its message and cause
    throw new Error((error as Error).message, { cause: UNWRITABLE });
  }
}

export function games(batch: Job<"games">): Result<"games"> {
  const { exhibition, out } = (workerData as WorkerData<"games">).shared;
  return tallyExhibition(exhibition, batch, (gameId, log) => {
    if (out !== undefined) save(join(out, `${gameId}.jsonl`), writeLog(log()));
    countGame();
  });
}

export function league({ name, seed }: Job<"league">): Result<"league"> {
  const named = (workerData as WorkerData<"league">).shared.find((each) => each.name === name);
  if (!named) throw new RangeError(`There is no league ${name}.`);
  return tallyLeague(named, seed, countGame);
}

export function trial({ variant, ...batch }: Job<"trial">): Result<"trial"> {
  return { variant, wins: trialWins((workerData as WorkerData<"trial">).shared, variant, batch, countGame) };
}
