// Bundles one TypeScript program of the repository, such as one that fits or measures something, and runs it.
import { build } from "esbuild";
import { spawnSync } from "node:child_process";
import { basename, join } from "node:path";
import { dist, FOR_NODE, root } from "./workspace.mjs";

const [program, ...words] = process.argv.slice(2);
if (!program) {
  console.error("Name a program, as in: node scripts/run.mjs test/fairness/report.ts --data hotcorner-data");
  process.exit(2);
}

const outfile = join(dist, "programs", `${basename(program, ".ts")}.js`);
await build({
  entryPoints: [program],
  outfile,
  ...FOR_NODE,
});
process.exitCode = spawnSync(process.execPath, [outfile, ...words], { cwd: root, stdio: "inherit" }).status ?? 1;
