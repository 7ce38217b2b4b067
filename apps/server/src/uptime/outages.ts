import type { Outage } from "../store/uptime-store";

/** What is left of a clock after an outage, at the least, so that its manager has time to reconnect. */
const RECONNECT_MS = 5000;

/** In order, with those that overlap made one. Several servers may each report the same outage. */
export function merged(outages: readonly Outage[]): Outage[] {
  const result: Outage[] = [];
  for (const { from, to } of outages.toSorted((a, b) => a.from - b.from)) {
    const last = result.at(-1);
    if (last && from <= last.to) result[result.length - 1] = { from: last.from, to: Math.max(last.to, to) };
    else result.push({ from, to });
  }
  return result;
}

/** When a clock really ends, since it stands still through each of the `merged` outages. */
export function endAfter(outages: readonly Outage[], startedAt: number, endsAt: number): number {
  const least = Math.min(RECONNECT_MS, endsAt - startedAt);
  let end = endsAt;
  for (const { from, to } of outages) {
    if (to > startedAt && from < end) end = Math.max(end + to - Math.max(from, startedAt), to + least);
  }
  return end;
}
