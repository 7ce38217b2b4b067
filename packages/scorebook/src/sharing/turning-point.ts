import {
  battingClub,
  completesBatter,
  fieldingClub,
  isHit,
  opponent,
  outsOn,
  runsOn,
  type Move,
  type Side,
  type WinProbability,
} from "@hotcorner/rules";
import { atBase, baseName, sentence } from "../calls/field";
import { HOME_RUNS } from "../calls/play";
import { misplayedPitch, sacrificeOn, stealOn } from "../credits";
import { clubCalled, fullName, inningName, listed } from "../names";
import type { ScoredGame, ScoredPlay } from "../scored-game";

const HIT_VERBS = { "1B": "singled", "2B": "doubled", "3B": "tripled" } as const;
const RUNS = ["a run", "two runs", "three runs", "four runs"];
const MISPLAYS = { WP: "threw a wild pitch", BK: "balked", PB: "had a pitch get past his catcher" } as const;

function batterDid({ play, before }: ScoredPlay): string {
  const { result } = play;
  const sacrifice = sacrificeOn(play, before);
  if (result === "HR") return `hit ${HOME_RUNS[runsOn(play) - 1]}`;
  if (isHit(result)) return HIT_VERBS[result];
  if (result === "W" || result === "IW") return "walked";
  if (result === "HBP") return "was hit by a pitch";
  if (result === "K") return "struck out";
  if (result === "E") return "reached on an error";
  if (result === "CI") return "reached on interference";
  if (outsOn(play) > 1) return `hit into a ${outsOn(play) === 3 ? "triple" : "double"} play`;
  if (sacrifice) return sacrifice === "SF" ? "hit a sacrifice fly" : "laid down a sacrifice";
  return result === "FC" ? "hit into a fielder's choice" : "was retired";
}

/** A play in the past tense. */
function whatHappened(scored: ScoredPlay): string {
  const { play, before } = scored;
  const name = (move: Move): string => fullName(battingClub(before), move.runner);
  const pitcher = fullName(fieldingClub(before), scored.pitcher);
  const batter = play.moves.find((move) => move.from === 0);
  const pitch = misplayedPitch(play);
  const opening = batter
    ? `${name(batter)} ${batterDid(scored)} against ${pitcher}`
    : pitch && `${pitcher} ${MISPLAYS[pitch]}`;
  // A batter's out, a force and a double play have been told already.
  const told = completesBatter(play) && !isHit(play.result) && (outsOn(play) > 1 || play.result === "FC");
  const running = play.moves.flatMap((move) => {
    if (stealOn(move, play) === "SB") return `${name(move)} stole ${baseName(move.from + 1)}`;
    if (!move.out || told || (move.from === 0 && !isHit(play.result))) return [];
    if (move.stealing) return `${name(move)} was caught stealing`;
    return `${name(move)} was ${play.result === "pickoff" ? "picked off" : `thrown out ${atBase(move.to)}`}`;
  });
  const runs = runsOn(play) > 0 && play.result !== "HR" ? [`${RUNS[runsOn(play) - 1]} scored`] : [];
  const parts = [...(opening ? [opening] : []), ...running, ...runs];
  return parts.length === 2 ? parts.join(", and ") : listed(parts) || "the runners moved up";
}

function percent(chance: number): string {
  return `${chance === 0 || chance === 1 ? 100 * chance : Math.max(1, Math.min(99, Math.round(100 * chance)))}%`;
}

/** The play that did most for this side's chance of winning. Null if none did anything. */
export function turningPoint(game: ScoredGame, chances: readonly WinProbability[], side: Side): string | null {
  const own = (point: WinProbability): number => (side === "home" ? point.home : 1 - point.home);
  const plays = new Map(
    game.steps.flatMap(({ scored, inherited }) =>
      scored?.play.moves.length && !inherited ? [[scored.play.seq, scored]] : [],
    ),
  );
  const swings = chances.flatMap((point, index) => {
    const [scored, earlier] = [plays.get(point.seq), chances[index - 1]];
    return scored && earlier ? { scored, from: own(earlier), to: own(point) } : [];
  });
  const [best] = swings.filter(({ from, to }) => to > from).sort((a, b) => b.to - b.from - (a.to - a.from));
  if (!best) return null;
  const { inning, half, outs, score, fixture } = best.scored.before;
  const [ours, theirs] = [score[side], score[opponent(side)]];
  const club = `the ${clubCalled(fixture.clubs, side)}`;
  const level = ours === 0 ? "no score" : `the score ${ours}-${theirs}`;
  const standing =
    ours === theirs ? level : `${club} ${ours > theirs ? `ahead ${ours}-${theirs}` : `behind ${theirs}-${ours}`}`;
  const when = `the ${inningName(inning, half).toLowerCase()}, with ${["nobody", "one", "two"][outs]} out and ${standing}`;
  const worth = `The chance that ${club} would win went from ${percent(best.from)} to ${percent(best.to)}.`;
  return `${sentence(`The turning point came in ${when}: ${whatHappened(best.scored)}`)} ${worth}`;
}
