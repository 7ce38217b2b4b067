import type { CardResult } from "../card";
import { outChart } from "../charts/outs";
import type { HitInReach } from "../charts/range";
import { LOOSE_PITCHES } from "../charts/running";
import type { Defense, Tactic } from "../commands";
import type { Deck } from "../deck";
import { opensHole } from "../optional/guard-line";
import { getsThrough } from "../optional/infield";
import { outOfReach, runDown } from "../optional/range";
import { battedBall, isGrounder, type OutCode } from "../out-code";
import type { Play, Resolution } from "../play";
import { battingClub, battingOf } from "../players";
import type { Fielder } from "../positions";
import { basesCode, batterUp, type GameState } from "../state";
import { ballInAir } from "./air-outs";
import { conclude } from "./conclude";
import { grounder } from "./grounders";
import { outfieldHit, plainHit } from "./hits";
import { allAdvance, forcedAdvance, putOut, run } from "./legs";
import { throwOnSteal } from "./steals";

/** What a card can say once the optional rules have had their turn: guarding the line makes a GX5. */
export type SwingResult = CardResult | "GX5";

export function freePass(state: GameState, result: "W" | "IW" | "HBP"): Play {
  return conclude(state, { result }, [...forcedAdvance(state), run(0, 1)]);
}

function battedOut(state: GameState, defense: Defense, code: OutCode, going: boolean, deck: Deck): Resolution {
  const { kind, fielder } = battedBall(code);
  if (!isGrounder(kind)) return ballInAir(state, code, going, deck);
  return grounder(state, { code, kind, fielder, infieldIn: defense.infield === "in", going }, deck);
}

function baseHit(state: GameState, hit: HitInReach, going: boolean, deck: Deck): Resolution {
  if (hit === "1BF") return { play: plainHit(state, { result: "1B" }, 1) };
  return outfieldHit(state, hit[0] === "1" ? "1B" : "2B", Number(hit[2]) as Fielder, going, deck);
}

function byRange(resolution: Resolution, twist: "runDown" | "outOfReach", code: OutCode): Resolution {
  return { ...resolution, play: { ...resolution.play, twist, code } };
}

function drawnHit(state: GameState, defense: Defense, hit: HitInReach, going: boolean, deck: Deck): Resolution {
  const code = runDown(state, hit, deck);
  return code
    ? byRange(battedOut(state, defense, code, going, deck), "runDown", code)
    : baseHit(state, hit, going, deck);
}

/** Reading: the declarations come first, so range never undoes what they have done. */
function drawnOut(state: GameState, defense: Defense, going: boolean, deck: Deck): Resolution {
  const club = battingClub(state);
  const code = deck.read("out", outChart(battingOf(club, batterUp(state)).cht, club.conditions));
  if (opensHole(defense, code))
    return { play: plainHit(state, { result: "1B", twist: "holeOpened", code, fielder: 7 }, going ? 2 : 1) };
  if (getsThrough(state.fixture.switches, defense, code)) {
    const fielder = battedBall(code).fielder >= 5 ? 7 : 9;
    return { play: plainHit(state, { result: "1B", twist: "throughInfield", code, fielder }, 2) };
  }
  const hit = outOfReach(state, code, deck);
  return hit
    ? byRange(baseHit(state, hit, going, deck), "outOfReach", code)
    : battedOut(state, defense, code, going, deck);
}

/** Plays out a result read from a card. */
export function resolveResult(
  state: GameState,
  defense: Defense,
  tactic: Tactic,
  result: SwingResult,
  deck: Deck,
): Resolution {
  const going = tactic === "hitAndRun";
  switch (result) {
    case "Out":
      return drawnOut(state, defense, going, deck);
    case "GX5":
      return battedOut(state, defense, result, going, deck);
    case "K": {
      const strikeout = [putOut(0, 1, "strikeout", 2)];
      if (going && state.outs < 2) return { play: throwOnSteal(state, tactic, { result }, strikeout, deck) };
      return { play: conclude(state, { result }, strikeout) };
    }
    case "W":
    case "HBP":
      return { play: freePass(state, result) };
    case "1BF":
    case "1B7":
    case "1B8":
    case "1B9":
    case "2B7":
    case "2B8":
    case "2B9":
      return drawnHit(state, defense, result, going, deck);
    case "3B8":
      return { play: plainHit(state, { result: "3B", fielder: 8 }, 3) };
    case "HR":
      return { play: plainHit(state, { result }, 4) };
    case "BK":
    case "WP":
    case "PB": {
      const confirmed = basesCode(state.bases) !== 0 && deck.check("confirm", LOOSE_PITCHES[result]);
      return { play: conclude(state, { result }, confirmed ? allAdvance(state, 1) : []) };
    }
  }
}
