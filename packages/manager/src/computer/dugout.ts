import { opponent, type Club, type Fixture, type GameState, type Side, type Team } from "@hotcorner/rules";
import { Outlook } from "../odds/outlook";
import { memoize } from "../odds/memoize";
import type { Instructions } from "./instructions";
import { leashOf, type Leash } from "./leash";
import { fractionOf, hashText, mixSeed } from "./random";

/** The computer looks at the batter and the man on deck, which is all that most choices turn on. */
const HORIZON = 2;

/** What a random number is for, so that those drawn at the same moment are independent. */
type Topic = "steal" | "bunt" | "hitAndRun" | "walk" | "leash" | "reliever" | "bench";

const seedOf = memoize((fixture: Fixture) => hashText(fixture.gameId + fixture.commitment));

/** The game as one manager sees it at one prompt. */
export class Dugout {
  readonly club: Club;
  readonly team: Team;
  /** His own club's lead. */
  readonly lead: number;
  private ahead: Outlook | null = null;

  constructor(
    readonly state: GameState,
    readonly side: Side,
    private readonly seed: string,
    readonly leash: Leash = leashOf(state.fixture.clubs[side]),
    readonly instructions: Instructions = {},
  ) {
    this.club = state.fixture.clubs[side];
    this.team = state.teams[side];
    this.lead = state.score[side] - state.score[opponent(side)];
  }

  /** Made only when needed: routine plays never look ahead. */
  get outlook(): Outlook {
    return (this.ahead ??= new Outlook(this.state, HORIZON));
  }

  get lateAndClose(): boolean {
    return this.state.inning >= 7 && Math.abs(this.lead) <= 2;
  }

  /**
   * A number between 0 and 1 for mixing tactics. It has nothing to do with the deck, and by default stays the same until
   * the next play, so that a substitution or the other side's seal does not change his mind.
   */
  random(topic: Topic, occasion = this.state.drawCount, candidate = 0): number {
    const parts = [hashText(this.seed), hashText(this.side), hashText(topic), occasion, candidate];
    return fractionOf(parts.reduce(mixSeed, seedOf(this.state.fixture)));
  }
}
