import {
  batterUp,
  battingSide,
  declaredSide,
  isKnownEvent,
  opponent,
  runsOn,
  SIDES,
  statesOf,
  type BySide,
  type EventOf,
  type GameEvent,
  type GameState,
  type Half,
  type PlayerId,
  type Side,
  winnerOf,
} from "@hotcorner/rules";
import { tellEndurance } from "./endurance";
import { baseName, sentence } from "./field";
import { DH_ENDS, tellChanges, tellDefense, tellTactic } from "./managing";
import { tellBallInPlay, tellPlay } from "./play";
import { tellRealPlay } from "./real-play";
import { completedNoHitter, NO_STORY, noHitterSoFar, runThatCounts, stakesOf, storyAfter, type Story } from "./stakes";
import type { CallKind, Step, Wording, Working } from "./wording";
import { showWorking } from "./working";
import { clubCalled, clubTitle, counted, fullName, inningName, ordinal, shortName, withoutThe } from "../names";

/** One line of the play-by-play. The inning, outs and score are as the event left them. */
export interface Call extends Working {
  readonly seq: number;
  /** Played in the game that this what-if branched from; `seq` is that game's. */
  readonly inherited: boolean;
  readonly inning: number;
  readonly half: Half;
  readonly kind: CallKind;
  readonly text: string;
  readonly runs: number;
  readonly outs: number;
  readonly score: BySide<number>;
}

/** "Yankees 5, Reds 3", the leader first. */
export function scoreLine({ score, fixture }: GameState): string {
  const first: Side = score.home > score.visitor ? "home" : "visitor";
  return [first, opponent(first)].map((side) => `${clubCalled(fixture.clubs, side)} ${score[side]}`).join(", ");
}

function hitter(state: GameState, id: PlayerId): string {
  return shortName(state.fixture.clubs[battingSide(state)], id);
}

function ending({ reason, winner, called }: EventOf<"GameEnded">, state: GameState): string {
  const score = scoreLine(state);
  if (called)
    return `The game is called in the ${ordinal(state.inning)}. ${winner ? "Final" : "It ends in a tie"}: ${score}.`;
  if (reason === "played") {
    const extra = state.inning > 9 || state.fixture.innings ? `, in ${state.inning} innings` : "";
    return `${state.half === "bottom" && winner === "home" ? "A walk-off!" : "That's the ball game."} Final: ${score}${extra}.`;
  }
  if (winner === null) return `The game is abandoned, with no result. It stood at ${score}.`;
  const loser =
    state.seats[opponent(winner)]?.name ?? `The manager of the ${clubCalled(state.fixture.clubs, opponent(winner))}`;
  const club = clubCalled(state.fixture.clubs, winner);
  return `${loser} ${reason === "resigned" ? "resigns" : "has left"}, and the game goes to the ${club}. It stood at ${score}.`;
}

function say(kind: CallKind, ...sentences: (string | false)[]): Wording | null {
  const text = (sentences.filter(Boolean) as string[]).map(sentence).join(" ");
  return text ? { kind, text } : null;
}

function newScore(before: GameState, after: GameState): string {
  const run = runThatCounts(before, after);
  return `${run ? `The ${run} run is in: it's` : "It's"} ${scoreLine(after)}`;
}

function noHitters(story: Story, state: GameState): string[] {
  const { clubs } = state.fixture;
  return SIDES.flatMap((side) => {
    const thrown = completedNoHitter(story, state, side);
    if (!thrown) return [];
    const { kind, pitcher } = thrown;
    return pitcher
      ? `A ${kind} for ${fullName(clubs[side], pitcher)}!`
      : `A combined ${kind} for the ${clubCalled(clubs, side)}!`;
  });
}

function wording(event: GameEvent, before: GameState, after: GameState, story: Story): Wording | null {
  const { clubs } = after.fixture;
  switch (event.type) {
    case "GameCreated":
      return say("note", `The ${withoutThe(clubTitle(clubs.visitor))} visit the ${withoutThe(clubTitle(clubs.home))}`);
    case "ManagerSeated":
      return say("note", `${event.name} manages the ${clubCalled(clubs, event.side)}`);
    case "StandInTookOver": {
      const manager = before.seats[event.side]?.name ?? "their manager";
      return say(
        "absence",
        `The computer takes over the ${clubCalled(clubs, event.side)} as a stand-in for ${manager}`,
      );
    }
    case "ManagerReturned":
      return say(
        "absence",
        `${after.seats[event.side]?.name ?? "The manager"} is back in charge of the ${clubCalled(clubs, event.side)}`,
      );
    case "ClockRanOut":
      return say(
        "absence",
        `The clock runs out on the ${clubCalled(clubs, event.side)}, and the ordinary choice is made for them`,
      );
    case "LineupSet": {
      const starter = fullName(clubs[event.side], event.lineup.pitcher);
      return say("note", `The lineup is in for the ${clubCalled(clubs, event.side)}, with ${starter} pitching`);
    }
    case "HalfInningStarted":
      return say(
        "inning",
        `${inningName(event.inning, event.half)}, ${clubCalled(clubs, battingSide(after))} batting`,
        event.placed !== undefined && `${hitter(after, event.placed)} starts on second`,
      );
    case "PinchHitterSent":
    case "PinchRunnerSent": {
      const [player, replaced] = [fullName(clubs[event.side], event.player), hitter(before, event.replaces)];
      const does = "base" in event ? `runs for ${replaced} at ${baseName(event.base)}` : `pinch-hits for ${replaced}`;
      return say("substitution", `${player} ${does}`, event.player === before.teams[event.side].pitcher && DH_ENDS);
    }
    case "LineupChanged":
      return say("substitution", tellChanges(event.changes, clubs[event.side], before.teams[event.side]));
    case "BattedOutOfTurn":
      return say(
        "substitution",
        `${hitter(after, batterUp(after))} bats, with ${hitter(before, batterUp(before))} due up`,
      );
    case "RunnerCharged":
      return null;
    case "DefenseDeclared":
      return say("declaration", tellDefense(event, hitter(before, batterUp(before))));
    case "TimeCalled": {
      const who = declaredSide(before) === battingSide(before) ? "the batting club" : "the defence";
      return say("declaration", `Time is called, and ${who} will declare again`);
    }
    case "OffenseDeclared":
      return say("declaration", event.tactic !== "swing" && tellTactic(event.tactic));
    case "DeclarationSealed":
      // The table says whose seal is in. In the list it would bury the plays, as would two ordinary declarations.
      return null;
    case "DeclarationsRevealed": {
      const defense = tellDefense(event.defense.declaration, hitter(before, batterUp(before)));
      const { tactic } = event.offense.declaration;
      if (!defense && tactic === "swing") return null;
      return say("declaration", "The seals are opened", defense || "The defence plays it straight", tellTactic(tactic));
    }
    case "BallInPlay": {
      const { runner, to, kind, safe } = event.chance;
      const chance = `${hitter(before, runner)} could ${kind === "tagUp" ? "tag up and " : ""}try for ${baseName(to)}`;
      const { working, reading, changes } = showWorking(event.play, event.draws, before);
      const odds = `He beats a throw on ${safe} numbers of 64`;
      return {
        kind: "pending",
        text: `${tellBallInPlay(event.play, batterUp(before), before)} ${chance}.`,
        working: [...working, odds],
        reading: [...reading, odds],
        changes,
      };
    }
    case "RunnerDirected": {
      const name = before.open ? hitter(before, before.open.chance.runner) : "The runner";
      return say("pending", event.send ? `${name} is going!` : `${name} gets the stop sign`);
    }
    case "ThrowChosen": {
      const instead = before.open?.chance.alternative === "cutOff" ? "The throw is cut off" : "They take the sure out";
      return say("pending", event.home ? "Here comes the throw!" : instead);
    }
    case "PlayMade": {
      const call = event.ruling
        ? tellRealPlay(event, event.batter, before)
        : tellPlay(event, event.batter, before, winnerOf(after) !== null);
      const said = say("play", call, runsOn(event) > 0 && newScore(before, after), ...stakesOf(story, before, after));
      return said && { ...said, ...showWorking(event, event.draws, before) };
    }
    case "HalfInningEnded": {
      const when = `${before.half === "top" ? "Middle" : "End"} of the ${ordinal(before.inning)}`;
      const left = event.left === 0 ? "nobody" : counted(event.left, "runner");
      const retired = `Side retired, ${left} left on`;
      if (winnerOf(after) !== null) return say("inning", retired);
      return say("inning", retired, `${when}: ${scoreLine(after)}`, noHitterSoFar(story, before));
    }
    case "GameEnded":
      return say("end", ending(event, after), ...noHitters(story, after));
    case "SecretRevealed":
      return say("note", "The deck's secret is revealed, so every draw can be checked");
    default:
      return tellEndurance(event, before, after);
  }
}

/**
 * Null when there is nothing to say: an ordinary defence, a plain swing, or an event of an unknown type. With the
 * `story` up to and including this step, the call knows the stakes.
 */
export function callOf({ event, before, after, inherited = false }: Step, story: Story = NO_STORY): Call | null {
  const words = isKnownEvent(event) && wording(event, before ?? after, after, story);
  if (!words) return null;
  const { inning, half, outs, score } = after;
  const runs = event.type === "PlayMade" ? runsOn(event) : 0;
  return {
    seq: event.seq,
    inherited,
    inning,
    half,
    working: [],
    reading: [],
    changes: [],
    ...words,
    runs,
    outs,
    score,
  };
}

export function playByPlay(log: readonly GameEvent[]): Call[] {
  let story = NO_STORY;
  return [...statesOf(log)].flatMap((step) => callOf(step, (story = storyAfter(story, step))) ?? []);
}
