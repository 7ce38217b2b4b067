// Builds the command and the client into dist/, and the page into dist/web/.
// HOTCORNER_DIST names another folder under the root.
import { build } from "esbuild";
import { transform } from "lightningcss";
import { Buffer } from "node:buffer";
import { chmodSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { dist, root, workspace } from "./workspace.mjs";

/** @type {{ version: string, dependencies: Record<string, string> }} */
const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

/** @type {import("esbuild").BuildOptions} */
const shared = {
  absWorkingDir: root,
  bundle: true,
  splitting: true,
  format: "esm",
  chunkNames: "chunk-[hash]",
  define: { HOTCORNER_VERSION: JSON.stringify(manifest.version) },
  loader: { ".md": "text" },
  plugins: [workspace],
  logLevel: "warning",
};

/** @type {(...folders: string[]) => Record<string, string>} each `name.worker.ts`, which is built as `name.worker.js` */
function workers(...folders) {
  const files = folders.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: "utf8" }).map((file) => join(folder, file)),
  );
  return Object.fromEntries(
    files.filter((file) => file.endsWith(".worker.ts")).map((file) => [basename(file, ".ts"), file]),
  );
}

/** Typesets docs/rulebook.md, and the charts that play uses, for the rulebook page. */
async function typesetRulebook() {
  const contents = `export * from "@hotcorner/rules"; export * from "./apps/web/src/pages/rulebook/typeset";`;
  const bundle = await build({ ...shared, stdin: { contents, resolveDir: root }, splitting: false, write: false });
  const code = Buffer.from(bundle.outputFiles[0]?.contents ?? []).toString("base64");
  const { typeset, printedCharts } = await import(`data:text/javascript;base64,${code}`);
  const text = readFileSync(join(root, "docs/rulebook.md"), "utf8");
  writeFileSync(join(dist, "web/rulebook.html"), typeset(text, printedCharts()));
}

/** The oldest browsers that the page is built for, as docs/playing.md states them. */
const BROWSERS = { safari: 16, chrome: 117, firefox: 121 };

/** esbuild leaves `light-dark()` as it is, and without it an older browser has no colours. */
function lowerStyles() {
  const filename = join(dist, "web/site.css");
  const oldest = Object.entries({ ...BROWSERS, ios_saf: BROWSERS.safari });
  const targets = Object.fromEntries(oldest.map(([name, major]) => [name, major << 16]));
  writeFileSync(filename, transform({ filename, code: readFileSync(filename), targets, minify: true }).code);
}

rmSync(dist, { recursive: true, force: true });
cpSync(join(root, "apps/web/public"), join(dist, "web"), { recursive: true });
for (const font of ["roboto-slab", "roboto-condensed"]) {
  cpSync(fileURLToPath(import.meta.resolve(`@fontsource/${font}/LICENSE`)), join(dist, `web/${font}-licence.txt`));
}
await Promise.all([
  typesetRulebook(),
  build({
    ...shared,
    entryPoints: { hotcorner: "apps/cli/src/main.ts", ...workers("apps/cli/src", "apps/server/src") },
    outdir: dist,
    platform: "node",
    target: "node20",
    external: Object.keys(manifest.dependencies),
  }).then(() => chmodSync(join(dist, "hotcorner.js"), 0o755)),
  build({
    ...shared,
    entryPoints: { client: "packages/protocol/src/client.ts" },
    outdir: dist,
    splitting: false,
    target: "es2022",
    external: Object.keys(manifest.dependencies),
  }),
  build({
    ...shared,
    entryPoints: { app: "apps/web/src/main.ts", site: "apps/web/src/app/site.css", ...workers("apps/web/src") },
    outdir: join(dist, "web"),
    assetNames: "chunk-[name]-[hash]",
    loader: { ".woff2": "file" },
    target: Object.entries(BROWSERS).map(([name, major]) => `${name}${major}`),
    // A pattern that one of them cannot read would throw as the page loads.
    logOverride: { "unsupported-regexp": "error" },
    // All three have these. esbuild counts them only with the latest Unicode's properties.
    supported: { "regexp-unicode-property-escapes": true },
    minify: true,
  }).then(lowerStyles),
]);

// Compressed once here, so that the server spends nothing on it.
for (const name of readdirSync(join(dist, "web")).filter((name) => /\.(js|css|html|svg)$/.test(name))) {
  const file = join(dist, "web", name);
  writeFileSync(`${file}.gz`, gzipSync(readFileSync(file), { level: 9 }));
}
