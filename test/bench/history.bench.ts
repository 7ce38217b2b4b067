// Imports each Retrosheet zip in the shared folder, and compares every play, and the time taken, with Chadwick's cwevent.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { withSource } from "@hotcorner/cards";

const BIN = join(process.env.HOTCORNER_DIST ?? "dist", "hotcorner.js");
const ZIPS = join(process.env.HOTCORNER_SHARED ?? "../shared", "data/retrosheet");
/** Game, inning, batting club, outs, both scores, batter, pitcher and the three runners. */
const FIELDS = "0,2,3,4,8,9,10,14,26,27,28";

interface Game {
  gameId: string;
  plays: {
    inning: number;
    batting: string;
    outs: number;
    score: Record<string, number>;
    batter: string;
    pitcher: string;
    bases: (string | null)[];
  }[];
}

function run(program: string, args: string[], cwd = "."): { lines: string[]; seconds: number } {
  const started = performance.now();
  const { status, stdout, stderr } = spawnSync(program, args, { cwd, encoding: "utf8", maxBuffer: 1 << 29 });
  if (status !== 0) throw new Error(`${program} failed: ${stderr}`);
  return { seconds: (performance.now() - started) / 1000, lines: stdout.split("\n").filter(Boolean) };
}

function rowsOf({ gameId, plays }: Game): string[] {
  return plays.map(({ inning, batting, outs, score, batter, pitcher, bases }) =>
    [gameId, inning, Number(batting === "home"), outs, score.visitor, score.home, batter, pitcher, ...bases].join(),
  );
}

async function compare(zip: string, folder: string): Promise<void> {
  await withSource(zip, async (files) => {
    for (const file of files) writeFileSync(join(folder, basename(file.name)), await file.read(Infinity));
  });
  const events = readdirSync(folder).filter((name) => /\.E[VD].$/.test(name));
  const data = ["--data", join(folder, "data")];
  const { seconds } = run(process.execPath, [BIN, "import", zip, ...data]);
  let [theirSeconds, plays, differences] = [0, 0, 0];
  for (const year of new Set(events.map((name) => name.slice(0, 4)))) {
    const own = ["-q", "-y", year, ...events.filter((name) => name.startsWith(year))];
    theirSeconds += run("cwevent", own, folder).seconds;
    const theirs = run("cwevent", ["-f", FIELDS, ...own], folder).lines.map((line) => line.replaceAll('"', ""));
    const ours = run(process.execPath, [BIN, "history", year, "--format", "json", ...data]).lines.flatMap((line) =>
      rowsOf(JSON.parse(line) as Game),
    );
    for (const rows of [theirs, ours]) rows.sort((a, b) => a.slice(0, 12).localeCompare(b.slice(0, 12)));
    plays += theirs.length;
    differences += Math.max(0, ours.length - theirs.length);
    theirs.forEach((row, at) => {
      if (row !== ours[at] && ++differences <= 5) console.log(`  cwevent ${row}\n  ours    ${ours[at]}`);
    });
  }
  const times = `import ${seconds.toFixed(2)} s, cwevent ${theirSeconds.toFixed(2)} s: ${(seconds / theirSeconds).toFixed(1)} times`;
  console.log(`${basename(zip)}: ${plays} plays, ${differences} differ; ${times}`);
  if (differences > 0) process.exitCode = 1;
}

if (spawnSync("cwevent", ["-h"]).error) console.log("history: not run, since Chadwick's cwevent is not on the PATH.");
else {
  for (const name of readdirSync(ZIPS).filter((each) => each.endsWith(".zip"))) {
    const folder = mkdtempSync(join(tmpdir(), "hotcorner-"));
    await compare(join(ZIPS, name), folder).finally(() => rmSync(folder, { recursive: true }));
  }
}
