// Loaded ahead of each server, so that all are measured the same way.
import { openSync, readSync } from "node:fs";

const WATCH_MS = 10;
let longest: { cpuMs: number; wallMs: number } | undefined;

/** The most that the main thread does between two ticks of a timer. Linux alone tells one thread's processor time. */
function watchHolds() {
  const [file, text] = [openSync("/proc/thread-self/schedstat", "r"), Buffer.alloc(64)];
  const read = () => ({
    cpuMs: parseInt(text.toString("latin1", 0, readSync(file, text, 0, text.length, 0))) / 1e6,
    wallMs: performance.now(),
  });
  let last = read();
  setInterval(() => {
    const now = read();
    for (const clock of ["cpuMs", "wallMs"]) longest![clock] = Math.max(longest![clock], now[clock] - last[clock]);
    last = now;
  }, WATCH_MS).unref();
}

process.on("message", (question) => {
  if (question === "hold") {
    // Only from the first time that it is asked, since the timer costs something.
    if (!longest) watchHolds();
    process.send!(longest ?? {});
    longest = { cpuMs: 0, wallMs: 0 };
    return;
  }
  if (question === "memory") for (let pass = 0; pass < 3; pass++) globalThis.gc!();
  const { user, system } = process.cpuUsage();
  const { heapUsed, external } = process.memoryUsage();
  process.send!({ cpuMicroseconds: user + system, bytes: heapUsed + external });
});
process.on("disconnect", () => process.exit());
process.channel?.unref();
