import { HIT_AND_RUN_MISSES } from "../charts/steals";
import type { Defense, Tactic } from "../commands";
import type { Deck } from "../deck";
import { clutchPlay } from "./clutch";
import type { Play, Resolution } from "../play";
import { battingClub, battingOf } from "../players";
import { batterUp, type GameState } from "../state";
import { buntAttempt } from "./bunts";
import { linesInPlay, topInPlay, whoseCard, type Whose } from "./cards-in-play";
import { freePass, resolveResult } from "./results";
import { stealAttempt, throwOnSteal } from "./steals";

function drawForCard(state: GameState, top: number | null, deck: Deck): Whose | Play {
  if (!state.fixture.switches.clutch) return deck.read("pb", whoseCard("pb", top));
  const call = deck.read("action", whoseCard("action", top));
  if (call === "pitcher" || call === "batter") return call;
  return clutchPlay(state, call, deck) ?? deck.read("pb", whoseCard("pb", top));
}

function swing(state: GameState, defense: Defense, tactic: "swing" | "hitAndRun", deck: Deck): Resolution {
  const top = topInPlay(state, defense);
  const card = drawForCard(state, top, deck);
  if (typeof card !== "string") return { play: card };
  const { printed, result, twist } = deck.read("number", linesInPlay(state, defense, card));
  const { play, chance } = resolveResult(state, defense, tactic, result, deck);
  let read: Play = { ...play, reading: { card, top, printed } };
  // A twist on the out code came later, and is the one that decided the play.
  if (twist !== null && !play.twist) read = { ...read, twist };
  if (tactic === "hitAndRun") read = { ...read, hitAndRun: true };
  return chance ? { play: read, chance } : { play: read };
}

/** What comes of two legal declarations, as far as the cards decide it. */
export function resolvePlay(state: GameState, defense: Defense, tactic: Tactic, deck: Deck): Resolution {
  if (defense.intentionalWalk) return { play: freePass(state, "IW") };
  switch (tactic) {
    case "swing":
      return swing(state, defense, tactic, deck);
    case "hitAndRun": {
      const misses =
        HIT_AND_RUN_MISSES[battingOf(battingClub(state), batterUp(state)).hitAndRun] ?? HIT_AND_RUN_MISSES[0];
      if (!deck.check("contact", misses)) return swing(state, defense, tactic, deck);
      return { play: throwOnSteal(state, tactic, { result: "steal", hitAndRun: true }, [], deck) };
    }
    case "sacrifice":
    case "squeeze":
    case "buntForHit":
      return { play: buntAttempt(state, defense, tactic, deck) };
    case "stealSecond":
    case "stealThird":
    case "stealHome":
    case "doubleSteal":
      return { play: stealAttempt(state, tactic, deck) };
  }
}
