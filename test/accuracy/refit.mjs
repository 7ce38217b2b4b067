// After a change to a chart, the card maker or the computer manager: fits the allowances, then makes again all that
// ships and depends on them. node test/accuracy/refit.mjs LAHMAN [--games N] [--seed TEXT]
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { dist, root } from "../../scripts/workspace.mjs";

const [path, ...flags] = process.argv.slice(2);
if (!path) {
  console.error("Give the folder or zip of the Lahman database.");
  process.exit(2);
}

const node = (...words) => execFileSync(process.execPath, words, { cwd: root, stdio: "inherit" });
const lahman = resolve(path);
const data = mkdtempSync(join(tmpdir(), "hotcorner-refit-"));
const buildAndImport = (...more) => {
  node("scripts/build.mjs");
  node(join(dist, "hotcorner.js"), "import", lahman, "--data", data, ...more);
};

try {
  buildAndImport();
  node("scripts/run.mjs", "test/accuracy/fit-allowances.ts", "--data", data, ...flags);
  node("scripts/run.mjs", "packages/cards/src/dealing/measuring/write-baselines.ts", lahman);
  buildAndImport("--starters", "packages/cards/src/starters/clubs.json");
} finally {
  rmSync(data, { recursive: true, force: true });
}
