import { inningsPitched } from "../averages";
import type { ClubBox } from "../box-score";
import type { BattingLine, PitchingLine } from "../lines";
import { counted, listed } from "../names";

/** The two scales are set so that a five-hit shutout is worth about as much as two home runs and a single. */
function battingPoints(line: BattingLine): number {
  const bases = line.H + line["2B"] + 2 * line["3B"] + 3 * line.HR;
  return bases + line.RBI + line.R + (line.BB + line.HBP + line.SB) / 2 - (line.AB - line.H) / 4;
}

function pitchingPoints({ outs, SO, R, H, BB }: PitchingLine): number {
  return 0.6 * outs + 0.15 * SO - 2 * R - (H + BB) / 4;
}

function some(count: number, one: string, many?: string): string[] {
  return count === 0 ? [] : [count === 1 ? `a ${one}` : counted(count, one, many)];
}

function battingDay(line: BattingLine): string {
  const feats = [
    ...some(line.HR, "home run"),
    ...some(line["3B"], "triple"),
    ...some(line["2B"], "double"),
    ...some(line.BB, "walk"),
    ...some(line.SB, "steal"),
    ...some(line.R, "run scored", "runs scored"),
    ...some(line.RBI, "run batted in", "runs batted in"),
  ];
  return `went ${line.H} for ${line.AB}${feats.length > 0 ? ` with ${listed(feats)}` : ""}`;
}

function pitchingDay({ outs, R, H, SO, CG }: PitchingLine): string {
  const innings = `pitched ${outs % 3 === 0 ? counted(outs / 3, "inning") : `${inningsPitched(outs)} innings`}`;
  const allowed = `allowing ${some(R, "run")[0] ?? "no runs"} ${H > 0 ? `on ${counted(H, "hit")}` : "and no hits"}`;
  return `${CG ? "went the distance" : innings}, ${allowed}${SO > 0 ? ` and striking out ${SO}` : ""}`;
}

/** The club's best day at bat or on the mound. Null if nobody has done anything yet. */
export function star({ batting, pitching }: ClubBox): string | null {
  const [best] = [
    ...batting.map((line) => ({ name: line.name, points: battingPoints(line), day: battingDay(line) })),
    ...pitching.map((line) => ({ name: line.name, points: pitchingPoints(line), day: pitchingDay(line) })),
  ].sort((a, b) => b.points - a.points);
  return best && best.points > 0 ? `The star was ${best.name}, who ${best.day}.` : null;
}
