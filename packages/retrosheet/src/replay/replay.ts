import type { ClubLibrary } from "@hotcorner/cards";
import { refuse, type GameEvent, type Refusal, type RulesChoice } from "@hotcorner/rules";
import type { GameDay } from "./game-day";
import { BeyondTheRules, RealLog } from "./real-log";
import { dealRealGame, tableWithoutCards } from "./real-table";

/** Nobody tires by our rules in a game that is only watched. */
const WATCHING: RulesChoice = { switches: { poe: false, bf: false, earlyHook: false, completeGame: false } };

export interface Replay {
  readonly ok: true;
  readonly events: GameEvent[];
  /** Why no play of it can be taken over, or null. */
  readonly unplayable: string | null;
}

/** A whole real game as a log, which every view of our own games can read. It has no managers and no deck. */
export function replayOf(library: ClubLibrary, day: GameDay): Replay | Refusal {
  const dealt = dealRealGame(library, day, WATCHING);
  try {
    const log = new RealLog(day.game, dealt.ok ? dealt.table : tableWithoutCards(day));
    for (const play of day.game.plays) log.play(play);
    log.end();
    return { ok: true, events: log.events, unplayable: dealt.ok ? null : dealt.error.message };
  } catch (error) {
    if (error instanceof BeyondTheRules) return refuse("illegal", `This game cannot be replayed: ${error.message}.`);
    throw error;
  }
}
