import { counted } from "@hotcorner/scorebook/names";

const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const UNITS = [
  [DAY, "day"],
  [HOUR, "hour"],
  [MINUTE, "minute"],
  [1, "second"],
] as const;

/** A running countdown: "1:05", "3 h 12 min" or "2 d 3 h". */
export function timeLeft(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const whole = (unit: number, within: number = Infinity): number => Math.floor((seconds % within) / unit);
  if (seconds >= DAY) return `${whole(DAY)} d ${whole(HOUR, DAY)} h`;
  if (seconds >= HOUR) return `${whole(HOUR)} h ${whole(MINUTE, HOUR)} min`;
  return `${whole(MINUTE)}:${String(seconds % MINUTE).padStart(2, "0")}`;
}

/** A clock's setting: "45 seconds", "3 days" or "1 minute 30 seconds". */
export function clockLength(seconds: number): string {
  const parts = UNITS.flatMap(([size, name], index) => {
    const count = Math.floor((seconds % (UNITS[index - 1]?.[0] ?? Infinity)) / size);
    return count > 0 ? [counted(count, name)] : [];
  });
  return parts.join(" ");
}
