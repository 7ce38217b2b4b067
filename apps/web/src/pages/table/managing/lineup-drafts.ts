import { POSITIONS, type GameState, type Lineup, type PlayerId, type Side } from "@hotcorner/rules";
import * as z from "zod/mini";
import { RecentNotes } from "../../../session/recent-notes";

/** A lineup card that has been edited and not handed in. */
export interface LineupDraft {
  readonly lineup: Lineup;
  readonly roster: readonly PlayerId[];
}

const spot = z.object({ player: z.string(), position: z.enum(POSITIONS) });

const drafts = new RecentNotes<LineupDraft>(
  "lineupDrafts.v1",
  z.object({
    lineup: z.object({ order: z.array(spot).check(z.length(9)), pitcher: z.string() }),
    roster: z.array(z.string()),
  }),
);

/** In mid-game a draft is good for one decision. */
export function draftId({ fixture, phase, promptSeq }: GameState, seat: Side): string {
  return `${fixture.gameId} ${seat} ${phase === "lineups" ? "" : promptSeq}`;
}

export function draftAt(game: GameState, seat: Side): LineupDraft | undefined {
  const draft = drafts.get(draftId(game, seat));
  const { batters, pitchers } = game.fixture.clubs[seat];
  const known = new Set([...batters, ...pitchers].map(({ id }) => id));
  const named = draft && [draft.lineup.pitcher, ...draft.lineup.order.map(({ player }) => player), ...draft.roster];
  return named?.every((id) => known.has(id)) ? draft : undefined;
}

export function keepDraft(id: string, draft: LineupDraft | null): void {
  drafts.set(id, draft);
}
