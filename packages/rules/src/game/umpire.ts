import type { LineupSpot, PlayerId } from "../club";
import type { Defense, Tactic } from "../commands";
import { DealtDeck, type Draw, type Draws } from "../deck";
import type { EnduranceRule, Mound } from "../endurance";
import type { EnduranceFact, Fact, GameEvent, Half } from "../events";
import { evolve } from "../evolve/evolve";
import { ENDURANCE_RULES } from "../optional/endurance-rules";
import type { OpenPlay, Play } from "../play";
import { fieldingClub, pitchingOf, topOf } from "../players";
import { resolveChance } from "../plays/extra-bases";
import { resolvePlay } from "../plays/resolve";
import type { Side } from "../sides";
import { batterUp, currentOuting, fieldingSide, inningOfNine, type GameState } from "../state";

/** Runs the game on from one legal command until a manager is needed again, recording each fact as it happens. */
export class Umpire {
  readonly events: GameEvent[] = [];

  constructor(
    public state: GameState,
    readonly draws: Draws,
    private readonly rules: readonly EnduranceRule[] = ENDURANCE_RULES,
  ) {}

  record(fact: Fact): void {
    const event = { seq: this.state.seq + 1, ...fact };
    this.events.push(event);
    this.state = evolve(this.state, event);
  }

  playBall(): void {
    this.announcePitcher("home");
    this.announcePitcher("visitor");
    this.startHalfInning(1, "top");
  }

  /** After a lineup change that put a new man on the mound. */
  changePitcher(side: Side): void {
    this.announcePitcher(side);
    this.tire((rule, mound) => rule.onMound?.(mound));
  }

  pitch(defense: Defense, tactic: Tactic): void {
    const deck = this.deck();
    const { play, chance } = resolvePlay(this.state, defense, tactic, deck);
    if (chance) this.record({ type: "BallInPlay", draws: deck.drawn, play, chance });
    else this.finishPlay(play, deck.drawn);
  }

  settleChance(send: boolean, home: boolean): void {
    const deck = this.deck();
    this.finishPlay(resolveChance(this.state, this.state.open as OpenPlay, { send, home }, deck), deck.drawn);
  }

  private deck(): DealtDeck {
    return new DealtDeck(this.draws, this.state.drawCount);
  }

  private announcePitcher(side: Side): void {
    const { clubs, switches, status } = this.state.fixture;
    const { pitcher: id, pitched } = this.state.teams[side];
    const pitcher = pitchingOf(clubs[side], id as PlayerId);
    const starter = pitched.length === 0;
    const weary = status[side][pitcher.id]?.weary ?? 0;
    this.record({
      type: "PitcherEntered",
      side,
      pitcher: pitcher.id,
      starter,
      top: Math.max(2, topOf(pitcher.pb) - weary),
      ...(weary > 0 && { weary }),
      poe: switches.poe ? (starter ? pitcher.poe : pitcher.poeRelief) : null,
      limit: switches.bf ? (starter ? pitcher.bf : pitcher.bfRelief) : null,
      reserve: switches.reduction ? (starter ? pitcher.sr : pitcher.rr) : null,
    });
  }

  /** Gives each endurance rule that is on its turn. */
  protected tire(hook: (rule: EnduranceRule, mound: Mound) => EnduranceFact | null | undefined): void {
    let mound: Mound | undefined;
    for (const rule of this.rules) {
      if (!this.state.fixture.switches[rule.switch]) continue;
      const fact = hook(rule, (mound ??= this.mound()));
      if (!fact) continue;
      this.record(fact);
      mound = undefined;
    }
  }

  private mound(): Mound {
    const { state } = this;
    const outing = currentOuting(state);
    const roll = (): Draw => {
      const deck = this.deck();
      deck.check("die", 0);
      return deck.drawn[0] as Draw;
    };
    return {
      side: fieldingSide(state),
      inning: state.inning,
      pitcher: pitchingOf(fieldingClub(state), outing.pitcher),
      outing,
      roll,
    };
  }

  private finishPlay(play: Play, draws: readonly Draw[]): void {
    const before = currentOuting(this.state);
    this.record({ type: "PlayMade", batter: batterUp(this.state), draws, ...play });
    const { outs, inning, half, bases, score } = this.state;
    const winner = winnerOf(this.state);
    if (winner === null) this.tire((rule, mound) => rule.afterPlay?.(mound, play, before));
    if (outs === 3) {
      if (winner === null) this.tire((rule, mound) => rule.afterInning?.(mound));
      this.record({ type: "HalfInningEnded", left: bases.filter((runner) => runner !== null).length });
    }
    if (winner !== null) this.record({ type: "GameEnded", reason: "played", winner, score });
    else if (outs === 3) this.startHalfInning(half === "top" ? inning : inning + 1, half === "top" ? "bottom" : "top");
  }

  private startHalfInning(inning: number, half: Half): void {
    const { fixture } = this.state;
    if (fixture.switches.autoRunner && inningOfNine({ inning, fixture }) > 9) {
      this.record({ type: "HalfInningStarted", inning, half, placed: placedRunner(this.state, half) });
    } else {
      this.record({ type: "HalfInningStarted", inning, half });
    }
    this.takeTheMound();
  }

  /** A pitcher who has been hit for does not take the mound. */
  protected takeTheMound(): void {
    if (this.state.teams[fieldingSide(this.state)].pitcher !== null) this.tire((rule, mound) => rule.onMound?.(mound));
  }
}

/** Who has won, if the game is over as it stands. */
export function winnerOf(state: GameState): Side | null {
  const { half, outs, score } = state;
  if (inningOfNine(state) < 9) return null;
  if (score.home > score.visitor && (half === "bottom" || outs === 3)) return "home";
  return score.visitor > score.home && half === "bottom" && outs === 3 ? "visitor" : null;
}

/** Rule 7.01(b): the man before the leadoff batter, or the one before him if that is the pitcher. */
function placedRunner(state: GameState, half: Half): PlayerId {
  const { order, up } = state.teams[half === "top" ? "visitor" : "home"];
  const last = order[(up + 8) % 9] as LineupSpot;
  return (last.position === "P" ? (order[(up + 7) % 9] as LineupSpot) : last).player;
}
