import { facesOf, type Deck, type Purpose } from "../deck";

type Answers = readonly (readonly [answer: unknown, chance: number])[];

const grouped = new WeakMap<readonly unknown[], Answers>();

function answersIn(table: readonly unknown[]): Answers {
  let answers = grouped.get(table);
  if (!answers) {
    const counts = new Map<unknown, number>();
    for (const entry of table) counts.set(entry, (counts.get(entry) ?? 0) + 1);
    answers = [...counts].map(([entry, count]) => [entry, count / table.length]);
    grouped.set(table, answers);
  }
  return answers;
}

/** Walks the tree of a play's questions like an odometer: each run repeats the last up to its final fork. */
class EnumeratingDeck implements Deck {
  chance = 1;
  private readonly forks: { readonly answers: Answers; taken: number }[] = [];
  private depth = 0;

  check(purpose: Purpose, faces: number): boolean {
    const share = faces / facesOf(purpose);
    if (share <= 0 || share >= 1) return share >= 1;
    if (this.depth === this.forks.length) {
      // prettier-ignore
      this.forks.push({ answers: [[true, share], [false, 1 - share]], taken: 0 });
    }
    return this.answer() as boolean;
  }

  read<T>(_purpose: Purpose, table: readonly T[]): T {
    if (this.depth === this.forks.length) this.forks.push({ answers: answersIn(table), taken: 0 });
    return this.answer() as T;
  }

  /** Moves to the next branch; false when every one has been taken. */
  turn(): boolean {
    this.depth = 0;
    this.chance = 1;
    for (let fork = this.forks.at(-1); fork; fork = this.forks.at(-1)) {
      if (++fork.taken < fork.answers.length) return true;
      this.forks.pop();
    }
    return false;
  }

  private answer(): unknown {
    const fork = this.forks[this.depth++] as (typeof this.forks)[number];
    const branch = fork.answers[fork.taken] as Answers[number];
    this.chance *= branch[1];
    return branch[0];
  }
}

/** Runs `play` once for each different way the cards can fall. The chances sum to 1. */
export function everyDraw<T>(play: (deck: Deck) => T, visit: (outcome: T, chance: number) => void): void {
  const deck = new EnumeratingDeck();
  do {
    const outcome = play(deck);
    visit(outcome, deck.chance);
  } while (deck.turn());
}
