import {
  battingSide,
  BUNTS,
  decide,
  defaultAnswer,
  outsOn,
  plainDefense,
  promptKind,
  ranked,
  runsOn,
  whyNotDefense,
  whyNotTactic,
  type Answer,
  type Defense,
  type GameState,
  type PlayResult,
  type Side,
} from "@hotcorner/rules";
import type { Appraisal } from "./appraisal";
import { choicesFor } from "./choices";
import { restOfGameGain } from "./lineup-worth";
import { Outlook } from "./odds/outlook";
import { bestThrow, chanceOdds, FULL_HORIZON, playOdds, valueOf, type PlayOdds } from "./odds/play-odds";
import { memoize } from "./odds/memoize";
import { winExpectancy } from "./win-expectancy";

/** How an answer may turn out, and the batting club's win expectancy. */
interface Prospect {
  readonly odds: readonly PlayOdds[];
  readonly value: number;
}

const outlookOf = memoize((state: GameState) => new Outlook(state, FULL_HORIZON));

/** The ordinary swing is the yardstick for every other answer, so it is worked out once. */
const plainSwing = memoize((state: GameState) => playOdds(state, {}, "swing", outlookOf(state)));

function swingOdds(state: GameState, defense: Defense): readonly PlayOdds[] {
  const plain = Object.keys(plainDefense(defense)).length === 0;
  return plain ? plainSwing(state) : playOdds(state, defense, "swing", outlookOf(state));
}

function prospectOf(state: GameState, odds: readonly PlayOdds[]): Prospect {
  return { odds, value: valueOf(outlookOf(state), odds) };
}

/** The odds are those of a swing, but a defence is worth no more than a bunt against it allows. */
function defending(state: GameState, defense: Defense): Prospect {
  const outlook = outlookOf(state);
  const swing = prospectOf(state, swingOdds(state, defense));
  const bunts = defense.intentionalWalk ? [] : BUNTS.filter((bunt) => whyNotTactic(state, bunt) === null);
  const values = bunts.map((bunt) => valueOf(outlook, playOdds(state, defense, bunt, outlook)));
  return { odds: swing.odds, value: Math.max(swing.value, ...values) };
}

function substituting(state: GameState, side: Side, answer: Answer): Prospect | null {
  const decision = decide(state, { ...answer, side }, () => 0);
  if (!decision.ok) return null;
  const next = decision.state;
  if (next.phase === "lineups") return { odds: [], value: 1 - winExpectancy(next) };
  const { odds, value } = prospectOf(next, plainSwing(next));
  const gain = answer.type === "setLineup" ? 0 : restOfGameGain(state, next, side);
  return { odds, value: value + (side === battingSide(state) ? gain : -gain) };
}

function prospect(state: GameState, side: Side, answer: Answer): Prospect | null {
  const kind = promptKind(state, side);
  const { open } = state;
  switch (answer.type) {
    case "defend":
      return kind === "defense" && whyNotDefense(state, answer) === null ? defending(state, answer) : null;
    case "bat":
      if (kind !== "offense" || whyNotTactic(state, answer.tactic) !== null) return null;
      if (answer.tactic === "swing") return prospectOf(state, swingOdds(state, state.defense ?? {}));
      return prospectOf(state, playOdds(state, state.defense ?? {}, answer.tactic, outlookOf(state)));
    case "run":
      if (kind !== "run" || !open) return null;
      if (answer.send) return bestThrow(state, open, outlookOf(state));
      return prospectOf(state, chanceOdds(state, open, { send: false, home: true }));
    case "throw":
      if (kind !== "throw" || !open) return null;
      return prospectOf(state, chanceOdds(state, open, { send: true, home: answer.home }));
    default:
      return substituting(state, side, answer);
  }
}

/** What the batting club's chance is if nothing is done, to set an answer of this type against. */
function ordinaryValue(state: GameState, side: Side, type: Answer["type"]): number {
  if (type === "setLineup") return 1 - winExpectancy(state);
  const declared = type === "defend" || type === "bat" || type === "run" || type === "throw";
  if (declared) return (prospect(state, side, choicesFor(state, side)[0] as Answer) as Prospect).value;
  // Doing nothing is not open to a club that must make a change.
  if (promptKind(state, side) === "realign")
    return (prospect(state, side, defaultAnswer(state, side)) as Prospect).value;
  return valueOf(outlookOf(state), plainSwing(state));
}

const ordinaryValues = memoize((_state: GameState): Partial<Record<Answer["type"], number>> => ({}));

/** What an answer to a side's open prompt is worth; null if he may not give it. */
export function appraise(state: GameState, side: Side, answer: Answer): Appraisal | null {
  const found = prospect(state, side, answer);
  if (!found) return null;
  const ordinary = (ordinaryValues(state)[answer.type] ??= ordinaryValue(state, side, answer.type));
  const results = new Map<PlayResult, number>();
  let scoring = 0;
  let out = 0;
  for (const { play, chance } of found.odds) {
    results.set(play.result, (results.get(play.result) ?? 0) + chance);
    if (runsOn(play) > 0) scoring += chance;
    if (outsOn(play) > 0) out += chance;
  }
  const batting = side === battingSide(state);
  return {
    answer,
    odds: [...results].map(([result, chance]) => ({ result, chance })).sort((a, b) => b.chance - a.chance),
    scoring,
    out,
    winExpectancy: Math.max(0, Math.min(1, batting ? found.value : 1 - found.value)),
    change: batting ? found.value - ordinary : ordinary - found.value,
  };
}

/**
 * The choices open to a side that could be his best, the ordinary one first. Of the dozen defences, the quick tables
 * pick the likeliest against a swing, and Corners In stands for those against a bunt.
 */
export function appraiseRivals(state: GameState, side: Side): Appraisal[] {
  let choices = choicesFor(state, side);
  const [ordinary, ...others] = choices.filter((answer) => answer.type === "defend");
  if (ordinary) {
    const pitching = others.filter(({ intentionalWalk }) => !intentionalWalk);
    const likeliest = ranked(pitching, (defense) => -outlookOf(state).swingingAgainst(defense))[0];
    const bunting = whyNotTactic(state, "sacrifice") === null || whyNotTactic(state, "squeeze") === null;
    const againstBunt = ({ infield, pitchAround }: Defense): boolean =>
      bunting && infield === "corners" && !pitchAround;
    choices = [ordinary, ...others.filter((each) => each === likeliest || each.intentionalWalk || againstBunt(each))];
  }
  return choices.flatMap((answer) => appraise(state, side, answer) ?? []);
}
