import type { ClubBox } from "./box-score";
import type { Named, PitchingLine } from "./lines";
import { surname } from "./names";

export interface Note {
  readonly label: string;
  readonly text: string;
}

/** "W", "BS, L", or nothing. */
export function decisionsOf(line: PitchingLine): string {
  return (["BS", "HLD", "W", "L", "SV"] as const).filter((name) => line[name] > 0).join(", ");
}

/** Gives a man's surname, unless another who played for the club shares it. */
export function namerIn(club: ClubBox): (player: Named) => string {
  const everyone = [...club.batting, ...club.pitching];
  return ({ id, name }) =>
    everyone.some((other) => other.id !== id && surname(other.name) === surname(name)) ? name : surname(name);
}

/** The small print under a club's batting and pitching, such as "2B: Ruth 2, Gehrig". */
export function boxNotes(club: ClubBox): { batting: Note[]; fielding: Note[]; pitching: Note[] } {
  const called = namerIn(club);
  const who = <Count extends string>(lines: readonly (Named & Record<Count, number>)[], ...counts: Count[]): Note[] =>
    counts.map((label) => {
      const times = new Map<string, number>();
      for (const line of lines)
        if (line[label] > 0) times.set(called(line), (times.get(called(line)) ?? 0) + line[label]);
      return { label, text: [...times].map(([name, n]) => (n > 1 ? `${name} ${n}` : name)).join(", ") };
    });
  const inherited = club.pitching.filter(({ IR }) => IR > 0).map((line) => `${called(line)} ${line.IR}-${line.IRS}`);
  const pitchersEarned = club.pitching.reduce((runs, line) => runs + line.ER, 0);
  const filled = (...notes: Note[]): Note[] => notes.filter(({ text }) => text !== "");
  return {
    batting: filled(...who(club.batting, "2B", "3B", "HR", "SH", "SF", "HBP", "CI", "GIDP", "SB", "CS"), {
      label: "Left on base",
      text: String(club.LOB),
    }),
    fielding: filled(
      ...who(club.fielding, "E", "PB"),
      { label: "Double plays", text: String(club.DP || "") },
      { label: "Triple plays", text: String(club.TP || "") },
    ),
    pitching: filled(
      ...who(club.pitching, "IBB", "HBP", "WP", "BK"),
      { label: "Inherited runners-scored", text: inherited.join(", ") },
      { label: "Team earned runs", text: pitchersEarned === club.ER ? "" : String(club.ER) },
    ),
  };
}
