import {
  FIELD_POSITIONS,
  ranked,
  type Batter,
  type Club,
  type ClubStatus,
  type LineupSpot,
  type PlayerId,
  type Position,
} from "@hotcorner/rules";
import { cardWorth, type Random } from "@hotcorner/manager";

/** The hardest to fill come first. */
const POSITIONS = ["C", "SS", "2B", "CF", "3B", "RF", "LF", "1B", "DH"] as const;

interface Account {
  readonly batter: Batter;
  /** Where he bats: a regular's slot, or between the slots of the regulars who hit about as well. */
  readonly rank: number;
  /** By POSITIONS, his share of the starts, and how many he is behind that pace. */
  readonly shares: number[];
  readonly owed: number[];
}

function total(numbers: readonly number[]): number {
  return numbers.reduce((sum, each) => sum + each, 0);
}

function gamesByPosition(batter: Batter, season: number): number[] {
  const games = (position: Exclude<Position, "DH" | "PH" | "PR">): number =>
    batter.fielding[position] ? (batter.fielding[position].games ?? 1) : 0;
  const elsewhere = batter.playingTime * season - total(FIELD_POSITIONS.slice(1).map(games));
  return POSITIONS.map((position) => (position === "DH" ? Math.max(0.3, elsewhere) : games(position)));
}

/** Scales games played until each position is filled once a day and each man has his real share of the days. */
function shareOut(accounts: readonly Account[], positions: number): void {
  for (let round = 0; round < 30; round++) {
    for (const { batter, shares } of accounts) {
      const scale = batter.playingTime / (total(shares) || 1);
      shares.forEach((share, at) => (shares[at] = share * scale));
    }
    for (let at = 0; at < positions; at++) {
      const filled = total(accounts.map(({ shares }) => shares[at] as number)) || 1;
      for (const { shares } of accounts) (shares[at] as number) /= filled;
    }
  }
}

/** Gives each of a club's batters his real share of the starts at each position, day by day. */
export class PlayingTime {
  private readonly accounts: readonly Account[];
  private readonly positions: readonly Position[];

  constructor(
    club: Club,
    dh: boolean,
    private readonly random: Random,
  ) {
    this.positions = POSITIONS.slice(0, dh ? 9 : 8);
    const season = total(club.pitchers.map(({ starts }) => starts));
    const usual = club.orders[dh ? "withDh" : "withoutDh"].map(({ player }) => player);
    const regulars = club.batters.filter(({ id }) => usual.includes(id));
    this.accounts = club.batters.map((batter) => {
      const better = regulars.filter(({ card }) => cardWorth(card) > cardWorth(batter.card)).length;
      const rank = usual.includes(batter.id) ? usual.indexOf(batter.id) : Math.max(1, better) + 0.5;
      const shares = gamesByPosition(batter, season).slice(0, this.positions.length);
      return { batter, rank, shares, owed: shares.map((share) => (share > 0 ? random() - 0.5 : 0)) };
    });
    shareOut(this.accounts, this.positions.length);
  }

  /** Today's batting order, without the pitcher. He may be the designated hitter, but cannot play the field. */
  order(pitcher: PlayerId, status: ClubStatus, turnsBy: (batter: PlayerId) => number): LineupSpot[] {
    const turns = total(this.accounts.map(({ batter }) => turnsBy(batter.id)));
    // Counted in turns at bat, so that a good pinch hitter does not end up batting more than he really did.
    const behind = ({ batter: { id, turnShare }, owed }: Account): number =>
      turnShare === undefined ? total(owed) : turnShare * turns - turnsBy(id);
    for (const { shares, owed } of this.accounts) shares.forEach((share, at) => ((owed[at] as number) += share));
    const free = new Set(this.accounts.filter(({ batter }) => !status[batter.id]?.out));
    const spots = this.positions.map((position, at) => {
      let chosen: Account | undefined;
      let best = -Infinity;
      for (const account of free) {
        if (account.batter.id === pitcher && position !== "DH") continue;
        const share = account.shares[at] as number;
        // Chance keeps the reserves from all having their day together.
        const priority = share > 0 ? (account.owed[at] as number) + behind(account) + share + this.random() : -1e6;
        if (priority > best) [chosen, best] = [account, priority];
      }
      if (!chosen) return null;
      free.delete(chosen);
      (chosen.owed[at] as number)--;
      return { rank: chosen.rank, spot: { player: chosen.batter.id, position } };
    });
    return ranked(
      spots.filter((spot) => spot !== null),
      ({ rank }) => -rank,
    ).map(({ spot }) => spot);
  }

  /** Those who might sit on today's bench, the likelier first the more they really played. */
  reserves(status: ClubStatus): PlayerId[] {
    const fit = this.accounts.filter(({ batter }) => !status[batter.id]?.out);
    return ranked(fit, ({ batter }) => (batter.playingTime + 0.01) / -Math.log(this.random())).map(
      ({ batter }) => batter.id,
    );
  }
}
