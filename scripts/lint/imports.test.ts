import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { ESLint, Linter } from "eslint";
import { expect, onTestFinished, test } from "vitest";
import { root } from "../workspace.mjs";
import { layout } from "./imports.mjs";

const eslint = new ESLint({ cwd: root });

test.each([
  ["packages/competition", 'export * from "@hotcorner/scorebook";', []],
  ["packages/scorebook", 'export * from "@hotcorner/competition";', ["no-restricted-imports"]],
  ["packages/scorebook", 'export * from "@hotcorner/cards";', ["no-restricted-imports"]],
  ["apps/cli", 'export * from "@hotcorner/competition/replay";', []],
  ["apps/cli", 'export * from "@hotcorner/competition/rest";', ["layout/listed-exports"]],
  ["apps/cli", 'await import("@hotcorner/competition/rest");', ["layout/listed-exports"]],
  ["apps/cli", 'export * from "../../../packages/competition/src/rest";', ["no-restricted-imports"]],
])("in %s, %s breaks %j", async (folder, code, rules) => {
  const [result] = await eslint.lintText(code, { filePath: join(root, folder, "src/example.ts") });
  expect(result!.messages.map(({ ruleId }) => ruleId)).toEqual(rules);
});

/** Those of the files that are on a cycle. Each is given as the one file that it imports. */
function onCycle(imports: Record<string, string>) {
  const cwd = mkdtempSync(join(tmpdir(), "hotcorner-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const path = (name: string) => join(cwd, "src", `${name}.ts`);
  const code = (name: string) => `import "${imports[name]}";`;
  for (const name in imports) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), code(name));
  }
  const config = { files: ["**/*.ts"], plugins: { layout }, rules: { "layout/no-folder-cycle": 2 } } as const;
  return Object.keys(imports).filter((name) => new Linter({ cwd }).verify(code(name), config, path(name)).length > 0);
}

test("two folders may not import each other, even through different files or as parent and child", () => {
  expect(onCycle({ "a/one": "../b/x", "b/two": "../a/y", "c/three": "../a/one" })).toEqual(["a/one", "b/two"]);
  expect(onCycle({ top: "./a/x", "a/one": "../y" })).toEqual(["top", "a/one"]);
});

test("an index, a main and a test may import any folder", () => {
  expect(onCycle({ index: "./a/one", main: "./a/one", "top.test": "./a/one", "a/one": "../top" })).toEqual([]);
});
