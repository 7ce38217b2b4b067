import {
  battingOf,
  type Fielding,
  fieldingAt,
  isFieldPosition,
  playsAt,
  type Position,
  cardTable,
  type Club,
  type GameState,
  pitchingOf,
  type PlayerId,
  playerOf,
  rangeOf,
  type Side,
} from "@hotcorner/rules";
import { tellOut } from "@hotcorner/scorebook";
import { gloves } from "../../../ui/cards/card-face";
import { statusOf } from "./names";

/** Such as "L · RF, 1B", his usual position first. */
export function batterBrief(club: Club, id: PlayerId): string {
  const positions = gloves(playerOf(club, id)).map(([position]) => position);
  return `${battingOf(club, id).bats} · ${positions.join(", ") || "DH"}`;
}

/** The ratings that count under this game's rules, such as "E3 R2 T4". */
export function gloveBrief({ fixture: { switches } }: GameState, glove: Fielding): string {
  const { e, arm, cd } = glove;
  return [`E${e}`, switches.range && `R${rangeOf(glove)}`, arm, switches.clutch && cd && `CD${cd}`]
    .filter(Boolean)
    .join(" ");
}

/** How he would field at one position, such as "E3 T4" or "out of position: E10 T2". */
export function fielderBrief(state: GameState, side: Side, id: PlayerId, position: Position): string {
  if (!isFieldPosition(position)) return "";
  const club = state.fixture.clubs[side];
  return `${playsAt(club, id, position) ? "" : "out of position: "}${gloveBrief(state, fieldingAt(club, id, position))}`;
}

/** Such as "card: 24 hit numbers, 3 HR", counting the numbers on his card. */
export function batBrief(club: Club, id: PlayerId): string {
  const table = cardTable(battingOf(club, id).card);
  const count = (kind: RegExp): number => table.filter((result) => kind.test(result)).length;
  return `card: ${count(/^[123]B|HR/)} hit numbers, ${count(/HR/)} HR`;
}

/** Such as "RHP · 2-7 · weary −1". */
export function pitcherBrief(state: GameState, side: Side, id: PlayerId): string {
  const { throws, pb } = pitchingOf(state.fixture.clubs[side], id);
  const { weary, out } = statusOf(state, side, id);
  return `${throws}HP · ${pb} · ${out ? tellOut(out) : weary ? `weary −${weary}` : "rested"}`;
}

/** The ratings that he would bring out of the bullpen under this game's rules, such as "BF 8 · POE 10 · ERA 2.95". */
export function reliefBrief(state: GameState, side: Side, id: PlayerId): string {
  const { bf, poe, reduction } = state.fixture.switches;
  const { bfRelief, poeRelief, rr, era } = pitchingOf(state.fixture.clubs[side], id);
  const ratings = [
    bf && `BF ${bfRelief}`,
    poe && `POE ${poeRelief}`,
    reduction && `RR ${rr}`,
    `ERA\u00a0${era.toFixed(2)}`,
  ];
  return ratings.filter(Boolean).join(" · ");
}
