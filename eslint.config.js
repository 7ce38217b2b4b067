import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";
import { layout } from "./scripts/lint/imports.mjs";

const TESTS = ["**/*.test.ts", "test/**"];

/** The packages, lowest layer first. Each may import any layer below its own. */
const LAYERS = [["rules"], ["cards", "scorebook", "manager"], ["competition", "retrosheet"], ["protocol"]];

/** @type {(files: string[], ...patterns: { regex: string, message: string }[]) => import("eslint").Linter.Config} */
const forbidImports = (files, ...patterns) => ({
  files,
  ignores: TESTS,
  rules: {
    "no-restricted-imports": [
      "error",
      {
        patterns: [{ regex: "/(apps|packages)/|\\.\\./\\w+/src/", message: "Import a package by name." }, ...patterns],
      },
    ],
  },
});

export default defineConfig(
  { ignores: ["dist*/", "**/.turbo/"] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/consistent-type-imports": "error",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  {
    files: ["**/*.ts"],
    ignores: TESTS,
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  { files: TESTS, rules: { "@typescript-eslint/no-non-null-assertion": "off" } },
  { files: ["**/*.mjs"], languageOptions: { globals: { process: "readonly", URL: "readonly", console: "readonly" } } },
  { plugins: { layout }, rules: { "layout/listed-exports": "error" } },
  { files: ["{packages,apps}/*/src/**"], rules: { "layout/no-folder-cycle": "error" } },
  forbidImports(["apps/**"]),
  forbidImports(["apps/web/**"], {
    regex: "^(node:|@hotcorner/(server|cards|competition/replay))",
    message: "The page runs in a browser.",
  }),
  LAYERS.slice(1).map((layer, index) => {
    const below = LAYERS.slice(0, index + 1).flat();
    return forbidImports(
      layer.map((name) => `packages/${name}/**`),
      { regex: `^@hotcorner/(?!(${below.join("|")})(/|$))`, message: `This layer may use only ${below.join(", ")}.` },
    );
  }),
  forbidImports(["packages/rules/**"], {
    regex: "^(@hotcorner/|node:)",
    message: "The rules stand alone, with no I/O.",
  }),
  {
    files: ["packages/{rules,competition}/**"],
    rules: {
      "no-restricted-globals": ["error", "Date", "performance", "crypto", "process", "setTimeout", "fetch"],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
    },
  },
);
