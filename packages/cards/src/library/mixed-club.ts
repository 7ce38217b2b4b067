import {
  clubFaults,
  ranked,
  type Batter,
  type Club,
  type Conditions,
  type EraStyle,
  type Pitcher,
} from "@hotcorner/rules";
import { usualOrders, usualRoster, usualRotation } from "../maker/lineups";
import { CREDIT } from "../maker/make-clubs";
import { mean, ratio, roundTo, sum } from "../math/sums";
import { cardIdOf } from "./card-id";
import type { PlayerListing } from "./player-index";

/** One player's card, ready for any club: his id is the card's, and he carries his source. A two-way player has both. */
export interface PlayerCard extends PlayerListing {
  readonly batter?: Batter;
  readonly pitcher?: Pitcher;
  /** What he was used to in the club that the card was made in. */
  readonly home: Pick<Club, "year" | "dh" | "autoRunner" | "conditions" | "style">;
}

export type MixedClubResult =
  { readonly ok: true; readonly club: Club } | { readonly ok: false; readonly faults: readonly string[] };

/** `listedAs` is the club itself, unless the card is a combined one. Null if he is not in the club. */
export function cardFrom(club: Club, playerId: string, listedAs: Pick<Club, "id" | "name"> = club): PlayerCard | null {
  const { year, league, dh, autoRunner, conditions, style } = club;
  const cardId = cardIdOf(listedAs.id, playerId);
  const taken = <T extends Batter | Pitcher>(players: readonly T[]): T | undefined => {
    const player = players.find(({ id }) => id === playerId);
    return (
      player && { ...player, id: cardId, source: { club: club.id, year, league, ...(club.custom && { custom: true }) } }
    );
  };
  const [batter, pitcher] = [taken(club.batters), taken(club.pitchers)];
  const name = (batter ?? pitcher)?.name;
  if (name === undefined) return null;
  return {
    ...{ cardId, name, year, club: listedAs.id, clubName: listedAs.name },
    ...(batter && { batter }),
    ...(pitcher && { pitcher }),
    home: { year, dh, autoRunner, conditions, style },
  };
}

function averaged<Name extends string>(figures: readonly Readonly<Record<Name, number>>[]): Record<Name, number> {
  const names = Object.keys(figures[0] ?? {}) as Name[];
  const average = (name: Name): number =>
    mean(
      figures,
      (each) => each[name],
      () => 1,
    );
  return Object.fromEntries(names.map((name) => [name, roundTo(average(name), 3)])) as Record<Name, number>;
}

/** It belongs to its players' median season. It runs as its batters' clubs did, and is managed as its pitchers' were. */
export function mixedClub(cards: readonly PlayerCard[], { id, name }: Pick<Club, "id" | "name">): MixedClubResult {
  const [hitting, pitching] = [cards.filter(({ batter }) => batter), cards.filter(({ pitcher }) => pitcher)];
  const faults = [
    ...cards.flatMap(({ cardId }, at) =>
      cards.findIndex((card) => card.cardId === cardId) < at ? `${cardId} is listed twice` : [],
    ),
    ...(hitting.length < 9 ? [`a club needs nine batters, and this has ${hitting.length}`] : []),
    ...(pitching.length === 0 ? ["a club needs a pitcher"] : []),
  ];
  if (faults.length > 0) return { ok: false, faults };

  const time = sum(hitting, ({ batter }) => batter?.playingTime ?? 0);
  const batters = hitting
    .flatMap(({ batter }) => batter ?? [])
    .map((batter) => ({ ...batter, turnShare: roundTo(ratio(batter.playingTime, time), 4) }));
  const pitchers = pitching.flatMap(({ pitcher }) => pitcher ?? []);
  const { year, dh, autoRunner } = (ranked(cards, (card) => -card.year)[(cards.length - 1) >> 1] as PlayerCard).home;
  const usual = averaged<keyof Conditions>(hitting.map(({ home }) => home.conditions));
  const conditions = { ...usual, running: roundTo(usual.running, 0), stealing: roundTo(usual.stealing, 0) };
  const style = averaged<keyof EraStyle>(pitching.map(({ home }) => home.style));
  const orders = usualOrders(batters, () => ({ dhGames: 0, extraTurns: 0 }));
  const rotation = usualRotation(pitchers);
  const roster = usualRoster({ batters, pitchers, orders, rotation, style });
  const club: Club = {
    ...{ id, year, name, league: "", credit: CREDIT, dh, autoRunner },
    ...{ batters, pitchers, roster, orders, rotation, conditions, style },
  };
  const unplayable = clubFaults(club);
  return unplayable.length > 0 ? { ok: false, faults: unplayable } : { ok: true, club };
}
