import { availableParallelism } from "node:os";
import { defineConfig, type ViteUserConfig } from "vitest/config";
import { skipsReporter } from "./scripts/skips-reporter.mjs";
import { exportedFile } from "./scripts/workspace.mjs";

const BROWSER = ["test/browser/**/*.test.ts"];

/** What is shipped: the installed package, what earlier releases stored, the page's weight and the cards' accuracy. */
const RELEASE = ["test/{release,page-budget}.test.ts", "test/{released,accuracy,fairness}/**/*.test.ts"];

/** It writes a release's fixtures rather than testing anything, so it runs only when asked for. */
const RECORDER = process.env.HOTCORNER_RECORD ? [] : ["test/released/record.test.ts"];

/** These tests start servers and browsers, which need a core too. */
const SPARE_A_CORE = { maxWorkers: Math.max(1, availableParallelism() - 1) };

/** They run in this order, so that the quickest fail first. */
const PROJECTS: Record<string, ViteUserConfig["test"]> = {
  unit: {
    include: ["{packages,apps}/*/src/**/*.test.ts", "scripts/**/*.test.ts"],
    // Files share a process, so that the rules are loaded, and the odds worked out, once for each core.
    isolate: false,
  },
  live: { ...SPARE_A_CORE, include: ["test/**/*.test.ts"], exclude: [...BROWSER, ...RELEASE, "**/node_modules/**"] },
  browser: { ...SPARE_A_CORE, include: BROWSER },
  release: { ...SPARE_A_CORE, include: RELEASE, exclude: RECORDER },
};

export default defineConfig({
  plugins: [
    {
      name: "workspace",
      enforce: "pre",
      resolveId: (id: string): string | null => (id.startsWith("@hotcorner/") ? exportedFile(id) : null),
    },
  ],
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: availableParallelism(),
    reporters: ["default", skipsReporter],
    projects: Object.entries(PROJECTS).map(([name, test], groupOrder) => ({
      extends: true,
      test: { name, sequence: { groupOrder }, ...test },
    })),
  },
});
