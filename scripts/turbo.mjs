// Runs the named tasks in each package through turbo, which skips those where nothing that they use has changed.
import { spawnSync } from "node:child_process";

const { status } = spawnSync(`turbo run ${process.argv.slice(2).join(" ")} --concurrency=2 --output-logs=errors-only`, {
  shell: true,
  stdio: "inherit",
  env: { ...process.env, TURBO_TELEMETRY_DISABLED: "1", TURBO_NO_UPDATE_NOTIFIER: "1" },
});
process.exit(status ?? 1);
