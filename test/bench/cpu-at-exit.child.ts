// Loaded ahead of a command. Writes its seconds of processor time to descriptor 3.
import { writeSync } from "node:fs";
import { isMainThread } from "node:worker_threads";

process.on("exit", () => {
  const { user, system } = process.cpuUsage();
  if (isMainThread) writeSync(3, String((user + system) / 1e6));
});
