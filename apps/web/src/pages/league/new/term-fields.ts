import { LEAGUE_LIMITS } from "@hotcorner/competition/limits";
import { html, nothing, type TemplateResult } from "lit";
import { checkbox } from "../../../ui/checkbox";
import { clockLength } from "../../../ui/durations";
import type { GamePlan } from "../../../ui/new-game/game-plan";
import { paceField } from "../../../ui/new-game/pace-field";
import "../../../ui/new-game/rules-picker";
import type { Choices } from "../../../ui/picker";
import { numberField, selectField } from "../../../ui/fields";
import { teamsOf, type Amend, type LeaguePlan } from "./league-plan";

const HOUR = 3600;
const DAY = 24 * HOUR;
const PICK_CLOCKS = [15, 30, 60, 120, 300, 900, HOUR, 4 * HOUR, 8 * HOUR, DAY, 3 * DAY, 7 * DAY];
const ROUND_CLOCKS = [HOUR, 12 * HOUR, DAY, 2 * DAY, 3 * DAY, 7 * DAY, 14 * DAY, 30 * DAY];

const ORDERS = [
  ["serpentine", "Serpentine"],
  ["straight", "Straight"],
] as const;

const DH_RULES = [
  [undefined, "As they had it"],
  [true, "Always"],
  [false, "Never"],
] as const;

function clocks(lengths: readonly number[]): Choices<number | null> {
  return [[null, "None"], ...lengths.map((seconds) => [seconds, clockLength(seconds)] as const)];
}

export function gamesField({ gamesPerTeam }: LeaguePlan, amend: Amend): TemplateResult {
  const limits = { ...LEAGUE_LIMITS.gamesPerTeam, least: 1 };
  return numberField("Games a team", limits, gamesPerTeam, (gamesPerTeam) => amend({ gamesPerTeam }));
}

export function pickClockField({ pickSeconds }: LeaguePlan, amend: Amend): TemplateResult {
  return selectField("Pick clock", clocks(PICK_CLOCKS), pickSeconds, (pickSeconds) => amend({ pickSeconds }));
}

export function bestOfField({ bestOf }: LeaguePlan, amend: Amend): TemplateResult {
  const lengths = LEAGUE_LIMITS.bestOf.map((games) => [games, games === 1 ? "One game" : `Best of ${games}`] as const);
  return selectField<number>("Each series", lengths, bestOf, (bestOf) => amend({ bestOf }));
}

export function playoffFields(plan: LeaguePlan, amend: Amend): TemplateResult {
  const { length } = teamsOf(plan);
  const sizes = Array.from(
    { length: Math.max(0, length - 1) },
    (_, index) => [index + 2, `${index + 2} teams`] as const,
  );
  const chosen = Math.min(plan.playoffTeams, length);
  return html`${selectField("Play-offs", [[0, "None"], ...sizes], chosen, (playoffTeams) => amend({ playoffTeams }))}
  ${chosen > 0 ? bestOfField(plan, amend) : nothing}`;
}

export function draftFields({ rounds, order }: LeaguePlan, amend: Amend): TemplateResult {
  return html`<div class="pair">
    ${numberField("Draft rounds", LEAGUE_LIMITS.rounds, rounds, (rounds) => amend({ rounds }))}
    ${selectField("Order of picks", ORDERS, order, (order) => amend({ order }))}
  </div>`;
}

export function seasonFields(plan: LeaguePlan, amend: Amend): TemplateResult {
  const { usagePercent, roundSeconds, tradeDeadline, tradeApproval, gamesPerTeam, preset } = plan;
  const deadline = { least: 0, most: gamesPerTeam ?? 0, empty: "Two thirds of the season" };
  const trades = html`${numberField("Trade deadline", deadline, tradeDeadline, (tradeDeadline) => amend({ tradeDeadline }), "In games played by a team. Put 0 for no trades.")}
  ${checkbox("The commissioner approves trades", "", tradeApproval, (tradeApproval) => amend({ tradeApproval }))}`;
  return html`${selectField("Deadline for each round", clocks(ROUND_CLOCKS), roundSeconds, (roundSeconds) => amend({ roundSeconds }), "A round is one series for each team. What is left at the deadline is simulated.")}
  ${numberField("Usage limit", { ...LEAGUE_LIMITS.usagePercent, empty: "No limit" }, usagePercent, (usagePercent) => amend({ usagePercent }), "As a percentage of each player's real playing time, prorated to the season.")}
  ${preset === "knockout" ? nothing : trades}`;
}

/** `clubId` is a club whose own rules stand for the league's, until he changes them. */
export function gameFields({ game, preset }: LeaguePlan, clubId: string, amend: Amend): TemplateResult {
  const amendGame = (change: Partial<GamePlan>): void => amend({ game: { ...game, ...change } });
  const usual = { season: "The league's middle year", park: preset === "draft" ? null : "The home club's" };
  return html`<hc-rules-picker
      .plan=${game}
      .clubId=${clubId}
      .usual=${usual}
      @amend=${({ detail }: CustomEvent<Partial<GamePlan>>) => amendGame(detail)}
    ></hc-rules-picker>
    ${selectField("Designated hitter", DH_RULES, game.switches.dh, (dh) => amendGame({ switches: { ...game.switches, dh } }))}
    ${paceField(game, false, (pace) => amendGame({ pace }))}`;
}
