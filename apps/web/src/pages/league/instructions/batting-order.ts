import type { CardId, RosterRow } from "@hotcorner/competition";
import type { Lineup, LineupSpot } from "@hotcorner/rules";
import { html, type TemplateResult } from "lit";
import { putPlayer, putPosition } from "../../../ui/lineup-edits";
import { picker, type Choices } from "../../../ui/picker";
import { fitness } from "../parts/fitness";
import { positionsOf } from "../parts/names";
import { orderedList } from "../parts/ordered-list";
import { bats, canPlay, type Order } from "./edits";

/** A batting order to edit. Every edit leaves each player and each position in it once. */
export function battingOrder(order: Order, roster: readonly RosterRow[], set: (order: Order) => void): TemplateResult {
  const card: Lineup = { order, pitcher: "" };
  const positions = order.map(({ position }) => [position, position] as const).sort(([a], [b]) => a.localeCompare(b));
  const batters: Choices<CardId> = roster
    .filter(bats)
    .sort((a, b) => b.value - a.value)
    .map((player) => [player.cardId, `${player.name} (${player.ratings.batting?.bats} · ${positionsOf(player)})`]);
  const playerAt = ({ player }: LineupSpot): RosterRow | undefined => roster.find(({ cardId }) => cardId === player);
  const show = (spot: LineupSpot, slot: number): TemplateResult => {
    const player = playerAt(spot);
    const choices = player ? batters : [[spot.player, "The computer's choice"] as const, ...batters];
    const astray = player && !canPlay(player, spot.position);
    return html`<div class="spot">
      ${picker(`Batter ${slot + 1}`, choices, spot.player, (id) => set(putPlayer(card, slot, id).order))}
      ${picker(`Position of batter ${slot + 1}`, positions, spot.position, (to) => set(putPosition(card, slot, to).order))}
      <small class="bad" ?hidden=${!astray}>Out of position</small>${player && fitness(player)}
    </div>`;
  };
  return orderedList({
    label: "Batting order",
    items: order,
    // Choosing another batter or position must leave the row, and so the focus, where it is.
    keyOf: (spot) => String(order.indexOf(spot)),
    nameOf: (spot) => playerAt(spot)?.name ?? spot.position,
    show,
    changed: set,
  });
}
