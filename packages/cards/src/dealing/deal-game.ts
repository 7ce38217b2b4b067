import {
  chooseSwitches,
  type BySide,
  type Club,
  type GameSetting,
  type Refusal,
  type RulesChoice,
  type Switches,
} from "@hotcorner/rules";

/** What a game's first event takes from its clubs and rules. */
export interface Deal {
  readonly switches: Switches;
  readonly clubs: BySide<Club>;
  readonly setting: GameSetting;
}

/** The switches, the season and park, and the cards on the table, for a game between these clubs. */
export function dealGame(
  clubs: BySide<Club>,
  choice: RulesChoice,
): { readonly ok: true; readonly deal: Deal } | Refusal {
  const chosen = chooseSwitches(choice, clubs.home);
  return chosen.ok ? { ok: true, deal: { switches: chosen.switches, clubs, setting: {} } } : chosen;
}
