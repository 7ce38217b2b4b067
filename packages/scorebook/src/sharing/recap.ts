import {
  inningOfNine,
  opponent,
  SIDES,
  type GameEvent,
  type GameState,
  type Side,
  type WinProbability,
} from "@hotcorner/rules";
import { boxOf, type BoxScore } from "../box-score";
import { capitalized, sentence } from "../calls/field";
import { scoreLine } from "../calls/play-by-play";
import { completedNoHitter, NO_STORY, storyAfter } from "../calls/stakes";
import { clubCalled, inningName, listed, shortName, titleInGame } from "../names";
import { tellRealEnding } from "../real-games";
import { scoreGame, type ScoredGame } from "../scored-game";
import { star } from "./star";
import { turningPoint } from "./turning-point";

export interface Recap {
  readonly headline: string;
  readonly paragraphs: readonly string[];
}

const ROUT = 7;

function verb({ state: { score }, plays }: ScoredGame, winner: Side, deficit: number): string {
  const [won, lost] = [score[winner], score[opponent(winner)]];
  const last = plays.at(-1)?.before;
  if (winner === "home" && last?.half === "bottom" && last.score.home <= lost) return "walk off with a win over";
  if (lost === 0) return "shut out";
  if (deficit >= 3) return "rally past";
  return won - lost >= ROUT ? "rout" : won - lost === 1 ? "edge" : "beat";
}

/** The headline and first sentence of a game that was played to a finish. */
function won(game: ScoredGame, winner: Side): [string, string] {
  const { state, steps } = game;
  const { clubs, setting } = state.fixture;
  const loser = opponent(winner);
  const score = `${state.score[winner]}-${state.score[loser]}`;
  const deficit = steps.reduce((most, { after }) => Math.max(most, after.score[loser] - after.score[winner]), 0);
  const noHitter = completedNoHitter(steps.reduce(storyAfter, NO_STORY), state, winner);
  const [club, other] = [clubCalled(clubs, winner), clubCalled(clubs, loser)];
  const feat =
    noHitter && (noHitter.pitcher ? `${shortName(clubs[winner], noHitter.pitcher)} throws a` : `${club} share a`);
  const extra = inningOfNine(state) > 9 ? ` in ${state.inning}` : "";
  const deed = feat ? `${feat} ${noHitter.kind} against` : `${club} ${verb(game, winner, deficit)}`;
  const rallied = deficit > 1 ? `came from ${deficit} runs down to beat` : "beat";
  const where = setting?.park?.name ? ` at ${setting.park.name}` : "";
  return [
    `${deed} ${other}, ${score}${extra}`,
    `The ${titleInGame(clubs, winner)} ${rallied} the ${titleInGame(clubs, loser)} ${score}${extra && `${extra} innings`}${where}`,
  ];
}

/** The same for one that was resigned, claimed or called off, or for a real game's tie. */
function stopped({ state }: ScoredGame): [string, string] {
  const { result, inning, half, fixture } = state;
  const { clubs } = fixture;
  const when = inning
    ? `in the ${inningName(inning, half).toLowerCase()}, with the score ${scoreLine(state)}`
    : "before the first pitch";
  if (!result?.winner) {
    const match = SIDES.map((side) => `the ${titleInGame(clubs, side)}`).join(" and ");
    const tie = `played to a ${state.score.home}-${state.score.visitor} tie`;
    const both = SIDES.map((side) => clubCalled(clubs, side)).join(" and ");
    if (result?.reason === "played") return [`${both} finish level`, `${capitalized(match)} ${tie}`];
    return [`No result for ${both}`, `The game between ${match} was called off ${when}`];
  }
  const [winner, loser] = [result.winner, opponent(result.winner)];
  const resigned = result.reason === "resigned";
  const why = `whose manager ${resigned ? "resigned" : "was away"}`;
  return [
    `${clubCalled(clubs, winner)} win as ${clubCalled(clubs, loser)} ${resigned ? "concede" : "forfeit"}`,
    `The ${titleInGame(clubs, winner)} were given the game against the ${titleInGame(clubs, loser)}, ${why}, ${when}`,
  ];
}

function managers({ seats, fixture }: GameState, first: Side): string | null {
  const [one, other] = [first, opponent(first)].map((side) =>
    seats[side]?.computer ? "the computer" : seats[side]?.name,
  );
  if (!one || !other || one === other) return null;
  const [club, otherClub] = [first, opponent(first)].map((side) => clubCalled(fixture.clubs, side));
  return `The ${club} were managed by ${one}, and the ${otherClub} by ${other}`;
}

function decisions({ visitor, home }: BoxScore): string {
  const told = { W: "got the win", L: "took the loss", SV: "earned the save" } as const;
  const pitchers = [...visitor.pitching, ...home.pitching];
  return listed(
    (["W", "L", "SV"] as const).flatMap((kind) =>
      pitchers.filter((line) => line[kind] > 0).map(({ name }) => `${name} ${told[kind]}`),
    ),
  );
}

/** A finished game as a newspaper would tell it. `chances` are its win probabilities, from the manager package. */
export function recapOf(log: readonly GameEvent[], chances: readonly WinProbability[]): Recap {
  const game = scoreGame(log);
  const { state } = game;
  const box = boxOf(game, log);
  const [headline, lead] = box.ending === "played" && box.winner ? won(game, box.winner) : stopped(game);
  // A game with no winner is told from the side of whoever led.
  const side = box.winner ?? (state.score.visitor > state.score.home ? "visitor" : "home");
  const really = tellRealEnding(game.created);
  const takenUp = really
    ? `It was taken over from a real game. ${really}`
    : "It was a what-if, taken up from part-way through another game";
  const whatIf = game.created.origin ? takenUp : null;
  const paragraphs = [
    [lead, managers(state, side), whatIf],
    [turningPoint(game, chances, side)],
    [star(box[side]), decisions(box)],
  ];
  return {
    headline: capitalized(headline),
    paragraphs: paragraphs
      .map((each) => each.flatMap((words) => (words ? sentence(words) : [])).join(" "))
      .filter(Boolean),
  };
}
