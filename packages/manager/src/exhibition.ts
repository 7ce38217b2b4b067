import { usualLineup, type Answer, type BySide, type Club, type GameSetting, type Switches } from "@hotcorner/rules";
import type { ComputerGame } from "./play-game";

/** Two clubs that meet again and again, rested each time. */
export interface Exhibition {
  /** Each game's id is this and its number. */
  readonly name: string;
  readonly seed: string;
  /** As dealt. */
  readonly clubs: BySide<Club>;
  readonly switches: Switches;
  readonly setting?: GameSetting;
}

function lineupInTurn(club: Club, dh: boolean, turn: number): Answer {
  return { type: "setLineup", ...usualLineup(club, dh, {}, club.rotation[turn % club.rotation.length]) };
}

/** The game with this number, from 1. The rotations take turns, and slip so that every pair of starters meets. */
export function exhibitionGame({ name, seed, ...deal }: Exhibition, number: number): ComputerGame {
  const { clubs, switches } = deal;
  const turn = number - 1;
  const sizes = [clubs.visitor.rotation.length, clubs.home.rotation.length] as const;
  const round = sizes[0] === sizes[1] ? sizes[0] : sizes[0] * sizes[1];
  return {
    gameId: `${name}-${String(number).padStart(6, "0")}`,
    secret: `${seed}:${number}`,
    ...deal,
    lineups: {
      visitor: lineupInTurn(clubs.visitor, switches.dh, turn),
      home: lineupInTurn(clubs.home, switches.dh, turn + Math.floor(turn / round)),
    },
  };
}
