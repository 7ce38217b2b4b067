import { type GameState, type PlayerId, pitchingOf, type Side } from "@hotcorner/rules";
import { html, type TemplateResult } from "lit";
import "../../../ui/cards/batter-card";
import type { CardTable } from "../../../ui/cards/card-face";
import "../../../ui/cards/pitcher-card";
import { realBatting, realPitching } from "../../../ui/cards/real-line";
import { atBat } from "./names";

type Lines = readonly { readonly id: PlayerId }[];

/** The real season of each club, where it has been imported. */
export type Statistics = Partial<Record<Side, { readonly batting: Lines; readonly pitching: Lines } | null>>;

/** One player's card, as a pitcher or as a batter. */
export interface CardChoice {
  readonly side: Side;
  readonly id: PlayerId;
  readonly pitching: boolean;
}

export interface CardInPlay {
  readonly table?: CardTable;
  readonly hit?: number | null;
  readonly pbRange?: string;
}

export function cardOf(
  state: GameState,
  statistics: Statistics,
  { side, id, pitching }: CardChoice,
  { table, hit = null, pbRange = "" }: CardInPlay = {},
): TemplateResult {
  const club = state.fixture.clubs[side];
  const line = statistics[side]?.[pitching ? "pitching" : "batting"].find((player) => player.id === id);
  const { platoon, range: fieldingRange } = state.fixture.switches;
  return pitching
    ? html`<hc-pitcher-card
        .club=${club}
        .player=${pitchingOf(club, id)}
        .platoon=${platoon}
        .fieldingRange=${Boolean(fieldingRange)}
        .real=${realPitching(line)}
        .table=${table ?? null}
        .hit=${hit}
        .pbRange=${pbRange}
        .relief=${state.inning > 0 && state.teams[side].pitched[0] !== id}
      ></hc-pitcher-card>`
    : html`<hc-batter-card
        .club=${club}
        .player=${atBat(club, id)}
        .platoon=${platoon}
        .fieldingRange=${Boolean(fieldingRange)}
        .real=${realBatting(line)}
        .table=${table ?? null}
        .hit=${hit}
      ></hc-batter-card>`;
}
