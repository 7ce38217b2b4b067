import type { Bases, Finish, Move, Runner, Start } from "@hotcorner/rules";
import { BASE_NAMES } from "@hotcorner/scorebook";
import type { Notation } from "./notation";
import { RecordError } from "./record-error";

const LEAD_FIRST: readonly Start[] = [3, 2, 1, 0];

/** Whether the defence chose to retire this runner rather than the batter. */
function isFieldersChoice({ result, advances, batterFirst, modifiers }: Notation, from: Start): boolean {
  if (from === 0 || !advances[from]?.out) return false;
  if (advances[from].playedOn) return !batterFirst || modifiers.includes("GDP");
  return result === "FC" && !advances.some((advance) => advance?.playedOn);
}

/**
 * What became of the batter and each runner who did not hold. By rule 9.16(g), a runner put out on a fielder's choice
 * leaves his pitcher answering for the next man behind him, and so on down to the batter.
 */
export function movesOf(notation: Notation, batter: Runner, bases: Bases): Move[] {
  const runners = [batter, ...bases];
  const pitchers = runners.map((runner) => runner?.pitcher);
  const moves: Move[] = [];
  for (const from of LEAD_FIRST) {
    const [advance, runner] = [notation.advances[from], runners[from]];
    if (!runner) {
      if (advance) throw new RecordError(`the play moves a runner from ${BASE_NAMES[from]}, where there is none`);
      continue;
    }
    if (advance?.out) {
      moves.push({ runner: runner.player, from, to: advance.to, out: "tag" });
      if (!isFieldersChoice(notation, from)) continue;
      let passed = pitchers[from];
      for (let behind = from - 1; behind >= 0; behind--) {
        if (runners[behind]) [pitchers[behind], passed] = [passed, pitchers[behind]];
      }
      continue;
    }
    const [to, pitcher] = [advance?.to ?? from, pitchers[from] as string];
    // A runner who got back to his base through an error still had a part in the play.
    if (to !== from || advance?.error || (from > 0 && pitcher !== runner.pitcher))
      moves.push({ runner: runner.player, from, to: to as Finish, pitcher });
  }
  return moves;
}
