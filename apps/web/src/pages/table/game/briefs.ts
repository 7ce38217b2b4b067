import {
  battingOf,
  cardTable,
  type Club,
  type GameState,
  pitchingOf,
  type PlayerId,
  playerOf,
  type Side,
} from "@hotcorner/rules";
import { gloves } from "../../../ui/cards/card-face";
import { statusOf } from "./names";

/** Such as "L · RF, 1B", his usual position first. */
export function batterBrief(club: Club, id: PlayerId): string {
  const positions = gloves(playerOf(club, id)).map(([position]) => position);
  return `${battingOf(club, id).bats} · ${positions.join(", ") || "DH"}`;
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
  return `${throws}HP · ${pb} · ${out ?? (weary ? `weary −${weary}` : "rested")}`;
}

/** The ratings that he would bring out of the bullpen under this game's rules, such as "BF 8 · POE 10 · ERA 2.95". */
export function reliefBrief(state: GameState, side: Side, id: PlayerId): string {
  const { bf, poe, reduction } = state.fixture.switches;
  const { bfRelief, poeRelief, rr, era } = pitchingOf(state.fixture.clubs[side], id);
  const ratings = [bf && `BF ${bfRelief}`, poe && `POE ${poeRelief}`, reduction && `RR ${rr}`, `ERA ${era.toFixed(2)}`];
  return ratings.filter(Boolean).join(" · ");
}
