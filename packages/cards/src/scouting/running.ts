import { sum } from "../math/sums";
import { plateAppearances, timesOnFirst, type BattingCounts, type ClubRecord } from "../statistics/records";
import { samplesOf, type Measure, type Sample } from "./samples";

type Count = (line: BattingCounts) => number;

/** The signs of speed in one league's batting lines. */
export function runningSamples(league: readonly ClubRecord[]): Sample[] {
  const batters = league.flatMap(({ players }) => players.map((player) => ({ player })));
  const samples = (measure: Measure, count: Count, chances: Count): Sample[] =>
    samplesOf(
      measure,
      batters,
      ({ player }) => count(player.batting),
      ({ player }) => Math.max(0, chances(player.batting)),
    );
  const total = (count: Count): number => sum(batters, ({ player }) => count(player.batting));
  const keptDoublePlays = total((line) => line.GIDP) >= 0.01 * total(plateAppearances);
  return [
    ...samples("steals", (line) => line.SB, timesOnFirst),
    ...samples(
      "triples",
      (line) => line["3B"],
      (line) => line["2B"] + line["3B"],
    ),
    ...samples(
      "runs",
      (line) => line.R - line.HR,
      (line) => line.H + line.BB + line.HBP - line.HR,
    ),
    ...(keptDoublePlays
      ? samples(
          "doublePlays",
          (line) => line.GIDP,
          (line) => line.AB - line.SO - line.HR,
        )
      : []),
  ];
}
