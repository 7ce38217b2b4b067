// Where things are, for the scripts and tools that bundle, test and lint them.
import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const dist = join(root, process.env.HOTCORNER_DIST ?? "dist");

/** Real statistics and example files, which the tests may read but the project may not ship. */
export const shared = resolve(process.env.HOTCORNER_SHARED ?? join(root, "../shared"));

/**
 * The file that an import such as "@hotcorner/rules" names, or null if its package lists no such export. The root has
 * no workspace links, so that it installs from a tarball or a git URL; so packages are found by their folders.
 * @type {(specifier: string) => string | null}
 */
export function exportedFile(specifier) {
  const [, name = "", ...subpath] = specifier.split("/");
  const folder = ["packages", "apps"].map((group) => join(root, group, name)).find((path) => existsSync(path));
  if (!folder) return null;
  /** @type {{ exports?: Record<string, string> }} */
  const { exports = {} } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = exports[[".", ...subpath].join("/")];
  return file === undefined ? null : join(folder, file);
}

/** @type {import("esbuild").Plugin} */
export const workspace = {
  name: "workspace",
  setup(bundler) {
    bundler.onResolve({ filter: /^@hotcorner\// }, ({ path, kind }) => {
      const file = exportedFile(path);
      // Resolved again, so that the package's "sideEffects" is heeded.
      return file === null ? undefined : bundler.resolve(file, { kind, resolveDir: root });
    });
  },
};

/**
 * How a program that Node runs is bundled.
 * @type {import("esbuild").BuildOptions}
 */
export const FOR_NODE = {
  bundle: true,
  format: "esm",
  platform: "node",
  target: "node20",
  packages: "external",
  plugins: [workspace],
  logLevel: "warning",
};
