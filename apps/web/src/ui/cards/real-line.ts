import { battingAverage, inningsPitched } from "@hotcorner/scorebook/averages";

type Counts = Readonly<Record<string, number | string | null | undefined>>;

function count(line: Counts, name: string): number {
  return Number(line[name] ?? 0);
}

function recorded(line: Counts, names: readonly string[]): string[] {
  return names.filter((name) => typeof line[name] === "number").map((name) => `${line[name]}\u00a0${name}`);
}

/** Such as ".356 · 540 AB · 60 HR · 165 RBI · 7 SB", from a line of his real season. */
export function realBatting(line: object | undefined): string {
  const counts = (line ?? {}) as Counts;
  if (!counts.AB) return "";
  const average = battingAverage({ H: count(counts, "H"), AB: count(counts, "AB") });
  return [average, ...recorded(counts, ["AB", "HR", "RBI", "SB"])].join(" · ");
}

/** Such as "22-7 · 256.1 IP · 86 SO · 54 BB". */
export function realPitching(line: object | undefined): string {
  if (!line) return "";
  const counts = line as Counts;
  const innings = `${inningsPitched(count(counts, "IPouts"))}\u00a0IP`;
  const last = count(counts, "SV") > count(counts, "GS") ? "SV" : "BB";
  return [`${count(counts, "W")}-${count(counts, "L")}`, innings, ...recorded(counts, ["SO", last])].join(" · ");
}
