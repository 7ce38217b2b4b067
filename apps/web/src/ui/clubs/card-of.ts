import type { ClubReply } from "@hotcorner/protocol";
import type { Batter, Pitcher } from "@hotcorner/rules";
import { html, type TemplateResult } from "lit";
import "../cards/batter-card";
import "../cards/pitcher-card";
import { realBatting, realPitching } from "../cards/real-line";

export function battingCardOf(
  { club, statistics }: ClubReply,
  player: Batter | Pitcher,
  platoon: boolean,
): TemplateResult {
  const real = realBatting(statistics?.batting.find(({ id }) => id === player.id));
  return html`<hc-batter-card .club=${club} .player=${player} ?platoon=${platoon} .real=${real}></hc-batter-card>`;
}

/** A player's own card, with his real season if it is imported. */
export function cardOf(reply: ClubReply, player: Batter | Pitcher, platoon: boolean = false): TemplateResult {
  if (!("pb" in player)) return battingCardOf(reply, player, platoon);
  const real = realPitching(reply.statistics?.pitching.find(({ id }) => id === player.id));
  return html`<hc-pitcher-card
    .club=${reply.club}
    .player=${player}
    ?platoon=${platoon}
    .real=${real}
  ></hc-pitcher-card>`;
}
