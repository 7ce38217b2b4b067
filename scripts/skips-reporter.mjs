// Ends a test run with what it skipped. In CI the only excuse for a skip is that the shared folder is absent.
import { existsSync } from "node:fs";
import { relative } from "node:path";
import { root, shared } from "./workspace.mjs";

/** @type {import("vitest/node").Reporter} */
export const skipsReporter = {
  onTestRunEnd(modules) {
    // Tests that a name filter leaves out count as skipped too.
    if (modules.some(({ project }) => project.globalConfig.testNamePattern)) return;
    const skipped = modules.flatMap(({ moduleId, children }) =>
      [...children.allTests("skipped")].map(({ fullName }) => `  ${relative(root, moduleId)}: ${fullName}`),
    );
    if (skipped.length === 0) return;
    const why = existsSync(shared) ? "" : `, with no shared folder at ${shared} (see docs/contributing.md)`;
    console.log(`Tests skipped${why}:\n${skipped.join("\n")}`);
    if (process.env.CI === "true" && existsSync(shared)) {
      console.error("With the shared folder present, CI may skip nothing.");
      process.exitCode = 1;
    }
  },
};
