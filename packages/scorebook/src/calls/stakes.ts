/** What a play means in the game so far. */
import {
  battingClub,
  battingSide,
  currentOuting,
  fieldingSide,
  HITS,
  inningOfNine,
  isHit,
  opponent,
  runsOn,
  winnerOf,
  type EventOf,
  type GameState,
  type Play,
  type PlayerId,
  type Side,
} from "@hotcorner/rules";
import { stealOn } from "../credits";
import { clubCalled, ordinal, shortName } from "../names";
import { baseName } from "./field";
import type { Step } from "./wording";

interface PastPlay {
  readonly play: EventOf<"PlayMade">;
  /** Who was batting, and against whom. */
  readonly side: Side;
  readonly pitcher: PlayerId;
}

/** What a broadcaster remembers. */
export interface Story {
  readonly created: EventOf<"GameCreated"> | null;
  readonly plays: readonly PastPlay[];
}

export const NO_STORY: Story = { created: null, plays: [] };

export function storyAfter(story: Story, { event, before }: Step): Story {
  if (event.type === "GameCreated") return { created: event, plays: [] };
  if (event.type !== "PlayMade" || !before) return story;
  const played = { play: event, side: battingSide(before), pitcher: currentOuting(before).pitcher };
  return { ...story, plays: [...story.plays, played] };
}

/** Nobody speaks of a no-hitter before the fifth, or of where the tying run is before the seventh. */
const NO_HITTER_FROM = 5;
const LATE = 7;
const MANY_STRIKEOUTS = 10;

function nth(n: number): string {
  return ["first", "second", "third", "fourth", "fifth"][n - 1] ?? ordinal(n);
}

/** The batting club's runs, less the other's. */
function lead(state: GameState): number {
  return state.score[battingSide(state)] - state.score[fieldingSide(state)];
}

/** Which run has just scored, if it is one that has a name. */
export function runThatCounts(before: GameState, after: GameState): string | null {
  if (lead(before) > 0 || lead(after) < 0) return null;
  if (lead(after) === 0) return "tying";
  if (winnerOf(after) !== null) return "winning";
  return before.score.visitor + before.score.home > 0 ? "go-ahead" : null;
}

/** Where the run is that would tie the game, or untie it. */
function threat(state: GameState): string | null {
  if (inningOfNine(state) < LATE || state.outs >= 3 || lead(state) > 0) return null;
  const runners = [3, 2, 1].filter((base) => state.bases[base - 1]);
  const behind = -lead(state);
  const base = runners[Math.max(0, behind - 1)];
  if (!base) return behind === runners.length + 1 && runners.length > 0 ? "The tying run comes to the plate" : null;
  const ends = winnerOf({ ...state, score: { ...state.score, home: state.score.home + 1 } }) === "home";
  const run = behind > 0 ? "tying" : ends && battingSide(state) === "home" ? "winning" : "go-ahead";
  return run === "go-ahead" && base === 1 ? null : `The ${run} run is on ${baseName(base)}`;
}

/** His count over a series or a season, this game's included. Null unless the log says what he had before it. */
function runningTotal({ created }: Story, side: Side, id: PlayerId, count: "HR" | "SB", today: number): string | null {
  const soFar = created?.soFar?.[side][count];
  if (!soFar) return null;
  const total = today + (Object.hasOwn(soFar, id) ? (soFar[id] ?? 0) : 0);
  const span = created.series?.league === undefined ? "series" : "season";
  return `${nth(total)} ${count === "HR" ? "home run" : "steal"} of the ${span}`;
}

function battersDay(story: Story, { play, side }: PastPlay, name: string): string | null {
  if (!isHit(play.result)) return null;
  const hits = story.plays.flatMap((past) =>
    past.side === side && past.play.batter === play.batter && isHit(past.play.result) ? past.play.result : [],
  );
  const ofThisKind = hits.filter((hit) => hit === play.result).length;
  const homered = play.result === "HR";
  const feats = [
    homered && ofThisKind > 1
      ? `${nth(ofThisKind)} home run of the game`
      : hits.length > 2 && `${nth(hits.length)} hit of the game`,
    homered && runningTotal(story, side, play.batter, "HR", ofThisKind),
  ].filter(Boolean);
  const told = feats.length > 0 ? `That's ${name}'s ${feats.join(", and his ")}` : null;
  const cycle = ofThisKind === 1 && HITS.every((hit) => hits.includes(hit));
  return cycle ? `${told}. He has hit for the cycle!` : told;
}

function steals(story: Story, { play, side }: PastPlay, state: GameState): (string | null)[] {
  const thieves = (each: Play): PlayerId[] =>
    each.moves.flatMap((move) => (stealOn(move, each) === "SB" ? move.runner : []));
  return thieves(play).map((id) => {
    const today = story.plays.filter((past) => past.side === side && thieves(past.play).includes(id)).length;
    const total = runningTotal(story, side, id, "SB", today);
    return total && `That's ${shortName(battingClub(state), id)}'s ${total}`;
  });
}

function pitchersDay({ plays }: Story, { play, side, pitcher }: PastPlay, state: GameState): string | null {
  const faced = plays.filter((past) => past.side === side);
  if (isHit(play.result)) {
    const first = faced.filter((past) => isHit(past.play.result)).length === 1;
    return first && state.inning > NO_HITTER_FROM ? "There goes the no-hitter" : null;
  }
  const strikeouts = faced.filter((past) => past.pitcher === pitcher && past.play.result === "K").length;
  const name = shortName(state.fixture.clubs[opponent(side)], pitcher);
  return play.result === "K" && strikeouts >= MANY_STRIKEOUTS ? `That's ${strikeouts} strikeouts for ${name}` : null;
}

/** What is worth adding to the call of a play. The story includes it. */
export function stakesOf(story: Story, before: GameState, after: GameState): string[] {
  const latest = story.plays.at(-1);
  if (!latest) return [];
  const { play } = latest;
  const news = threat(after) !== threat(before) || runsOn(play) > 0;
  return [
    pitchersDay(story, latest, before),
    battersDay(story, latest, shortName(battingClub(before), play.batter)),
    ...steals(story, latest, before),
    news ? threat(after) : null,
  ].filter((words) => words !== null);
}

/** A club's no-hitter, so far or complete. `pitcher` is null if several have shared it. */
export interface NoHitter {
  readonly kind: "no-hitter" | "perfect game";
  readonly pitcher: PlayerId | null;
}

function noHitterBy({ plays }: Story, side: Side): NoHitter | null {
  const faced = plays.filter((past) => past.side !== side);
  const [first] = faced;
  if (!first || faced.some(({ play }) => isHit(play.result))) return null;
  const reached = faced.some(({ play }) => play.moves.some((move) => move.from === 0 && !move.out));
  return {
    kind: reached ? "no-hitter" : "perfect game",
    pitcher: faced.every(({ pitcher }) => pitcher === first.pitcher) ? first.pitcher : null,
  };
}

/** "Nolan has a no-hitter through 6", as a side is retired. */
export function noHitterSoFar(story: Story, state: GameState): string | false {
  const side = fieldingSide(state);
  const bid = state.inning >= NO_HITTER_FROM && noHitterBy(story, side);
  if (!bid) return false;
  const { clubs } = state.fixture;
  const who = bid.pitcher
    ? `${shortName(clubs[side], bid.pitcher)} has a`
    : `The ${clubCalled(clubs, side)} have a combined`;
  return `${who} ${bid.kind} through ${state.inning}`;
}

/** It takes nine innings in the field, so a visitor who loses in nine has none. */
export function completedNoHitter(story: Story, state: GameState, side: Side): NoHitter | null {
  const outs = story.plays.flatMap((past) => (past.side === side ? [] : past.play.moves.filter((move) => move.out)));
  return state.result?.reason === "played" && outs.length >= 27 ? noHitterBy(story, side) : null;
}
