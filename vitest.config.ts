import { defineConfig } from "vitest/config";
import { exportedFile } from "./scripts/workspace.mjs";

export default defineConfig({
  plugins: [
    {
      name: "workspace",
      enforce: "pre",
      resolveId: (id: string): string | null => (id.startsWith("@hotcorner/") ? exportedFile(id) : null),
    },
  ],
  test: {
    include: ["{packages,apps}/*/src/**/*.test.ts", "test/**/*.test.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
