import { CLUTCH_BATTING, CLUTCH_DEFENSE, CLUTCH_FIELDERS, INJURIES, RARE_PLAYS } from "../charts/clutch";
import type { ClutchCall, Deck } from "../deck";
import type { OutCode } from "../out-code";
import type { Play } from "../play";
import { battingClub, battingOf, gloveOf, isPitcher, playerOf } from "../players";
import { caught } from "./air-outs";
import { conclude } from "./conclude";
import { grounderLegs } from "./grounders";
import { plainHit } from "./hits";
import { allAdvance, covering, forcedAdvance, isForced, occupied, putOut, run } from "./legs";
import { basesCode, batterUp, battingSide, currentOuting, fieldingSide, runnerOn, type GameState } from "../state";

function clutchBatting(state: GameState, deck: Deck): Play | null {
  const result = deck.read(
    "clutch",
    CLUTCH_BATTING[battingOf(battingClub(state), batterUp(state)).bd] ?? CLUTCH_BATTING[0],
  );
  if (result === null) return null;
  return plainHit(state, result === "HR" ? { result, clutch: "BD" } : { result, clutch: "BD", fielder: 8 }, 4);
}

/** An infielder turns two if he can. Otherwise it is a diving catch, and the runners hold. */
function clutchDefense(state: GameState, deck: Deck): Play | null {
  const fielder = deck.read("fielder", CLUTCH_FIELDERS);
  if (!deck.check("clutch", CLUTCH_DEFENSE[gloveOf(state, fielder).cd ?? 0] ?? CLUTCH_DEFENSE[0])) return null;
  const details = { result: "out", clutch: "CD", fielder } as const;
  if (fielder < 7 && state.outs < 2 && runnerOn(state, 1)) {
    const legs = grounderLegs(state, isForced(state, 3) ? "homeToFirst" : "doublePlay", fielder);
    return conclude(state, { ...details, code: `G${fielder}` as OutCode }, legs);
  }
  return conclude(state, { ...details, code: fielder === 2 ? "F2" : `L${fielder}` }, [caught(fielder)]);
}

/** The batter or the pitcher leaves, but only if somebody can take his place. */
function removal(state: GameState, rare: "ejection" | "injury", deck: Deck): Play | null {
  const atBat = deck.check("fielder", 44);
  const side = atBat ? battingSide(state) : fieldingSide(state);
  const player = atBat ? batterUp(state) : currentOuting(state).pitcher;
  const club = state.fixture.clubs[side];
  const { bench, order, pitcher } = state.teams[side];
  const twoWay = player === pitcher && order.some((spot) => spot.player === player && spot.position === "DH");
  if (twoWay || !bench.some((id) => atBat || isPitcher(club, id))) return null;
  const games = rare === "injury" ? Math.ceil(deck.read("injury", INJURIES) * (playerOf(club, player).inj ?? 3)) : 0;
  return { result: rare, moves: [], rare, removed: { side, player, games } };
}

function rarePlay(state: GameState, deck: Deck): Play | null {
  const rare = deck.read("rare", RARE_PLAYS);
  switch (rare) {
    case "pickoff": {
      const base = occupied(state).at(-1);
      return base
        ? conclude(state, { result: "pickoff", rare }, [putOut(base, base, "tag", 1, covering(base, 1))])
        : null;
    }
    case "interference": {
      const error = { fielder: 2, kind: "interference" } as const;
      return conclude(state, { result: "CI", rare, error }, [...forcedAdvance(state), run(0, 1)]);
    }
    case "droppedThirdStrike":
      if (runnerOn(state, 1) && state.outs < 2) return null;
      return conclude(state, { result: "K", rare }, [...allAdvance(state, 1), run(0, 1)]);
    case "triplePlay": {
      if (state.outs > 0 || !isForced(state, 2)) return null;
      const legs = [putOut(2, 3, "force", 5), putOut(1, 2, "force", 5, 4), putOut(0, 1, "force", 4, 3)];
      return conclude(state, { result: "out", rare, code: "G5", fielder: 5 }, legs);
    }
    case "ejection":
    case "injury":
      return removal(state, rare, deck);
  }
}

/** What comes of a BD, CD or Z. Null is draw again, this time for a plain PB number. */
export function clutchPlay(state: GameState, call: ClutchCall, deck: Deck): Play | null {
  if (call === "Z") return rarePlay(state, deck);
  if (basesCode(state.bases) === 0) return null;
  return call === "BD" ? clutchBatting(state, deck) : clutchDefense(state, deck);
}
