import type { ClubLibrary } from "@hotcorner/cards";
import {
  battingSide,
  realigned,
  refuse,
  SIDES,
  whyNotNine,
  winnerOf,
  type GameState,
  type Refusal,
  type RulesChoice,
} from "@hotcorner/rules";
import { counted, fullName } from "@hotcorner/scorebook";
import type { GameDay } from "./game-day";
import { BeyondTheRules, RealLog } from "./real-log";
import { dealRealGame, type RealTable } from "./real-table";

export interface TakeOverChoice {
  /** The `n` of the play that is to be played again. */
  readonly play: number;
  /** Takes back the substitutions that were made for it. */
  readonly beforeChanges?: boolean;
  readonly rules?: RulesChoice;
}

/** After batting out of turn, a runner could still be on base when his place came up. */
function whyRunnersCannotStay(state: GameState): string | null {
  const side = battingSide(state);
  const { order, up } = state.teams[side];
  const runners = state.bases.filter((runner) => runner !== null);
  for (const [behind, { player }] of runners.entries()) {
    const slot = order.findIndex((spot) => spot.player === player);
    const name = fullName(state.fixture.clubs[side], player);
    if (slot < 0) return `${name} is on base, but not in the batting order`;
    const battersWhileHeStays = 2 - state.outs + (2 - behind);
    if ((slot - up + 9) % 9 <= battersWhileHeStays)
      return `men have batted out of turn, and ${name} could come up while he is on base`;
  }
  return null;
}

function whyUnplayable(state: GameState): string | null {
  for (const side of SIDES) {
    const club = state.fixture.clubs[side];
    const players = state.teams[side].order.map(({ player }) => player);
    const twice = players.find((player, slot) => players.indexOf(player) !== slot);
    if (twice) return `${fullName(club, twice)} has two places in the order, as a courtesy that our rules do not allow`;
    const fault = whyNotNine(club, realigned(state, side));
    if (fault) return `the ${club.name} have no legal lineup (${fault.replace(/\.$/, "")})`;
  }
  return whyRunnersCannotStay(state);
}

/** The first event's part of a game that starts just before one real play, or why none can. */
export function takeOver(
  library: ClubLibrary,
  day: GameDay,
  { play: n, beforeChanges = false, rules = {} }: TakeOverChoice,
): { readonly ok: true; readonly matchup: RealTable["matchup"] } | Refusal {
  const { id, plays } = day.game;
  const play = plays[n - 1];
  if (!play) return refuse("illegal", `There is no play ${n}: game ${id} has ${counted(plays.length, "play")}.`);
  const dealt = dealRealGame(library, day, rules);
  if (!dealt.ok) return dealt;
  try {
    const log = new RealLog(day.game, dealt.table);
    for (const earlier of plays.slice(0, n - 1)) {
      log.play(earlier);
      if (winnerOf(log.state)) throw new BeyondTheRules("by today's rules the game was already over");
    }
    log.approach(play);
    if (!beforeChanges) log.prepare(play);
    const reason = whyUnplayable(log.state);
    if (reason) throw new BeyondTheRules(reason);
    const origin = { gameId: id, seq: log.state.seq + 1, play: n, history: log.events.slice(1) };
    return { ok: true, matchup: { ...dealt.table.matchup, origin } };
  } catch (error) {
    if (error instanceof BeyondTheRules) return refuse("illegal", `Play ${n} cannot be taken over: ${error.message}.`);
    throw error;
  }
}
