// Bundles test/bench/*.bench.ts, with the *.child.ts programs that they start, and runs each. Names pick some.
import { build } from "esbuild";
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { dist, FOR_NODE, root } from "./workspace.mjs";

const files = readdirSync(join(root, "test/bench")).filter((name) => /\.(bench|child)\.ts$/.test(name));
const all = files.filter((name) => name.endsWith(".bench.ts")).map((name) => name.replace(".bench.ts", ""));
const names = process.argv.slice(2).filter((word) => !word.startsWith("-"));
const flags = process.argv.slice(2).filter((word) => word.startsWith("-"));
const unknown = names.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${all.join(", ")}.`);
  process.exit(2);
}

await build({
  absWorkingDir: root,
  entryPoints: files.map((name) => join("test/bench", name)),
  outdir: join(dist, "bench"),
  ...FOR_NODE,
});

for (const name of names.length > 0 ? names : all) {
  const program = join(dist, "bench", `${name}.bench.js`);
  const { status } = spawnSync(process.execPath, ["--expose-gc", program, ...flags], { cwd: root, stdio: "inherit" });
  if (status !== 0) process.exitCode = 1;
}
