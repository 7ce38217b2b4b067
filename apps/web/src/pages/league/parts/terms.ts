import type { TieBreaker } from "@hotcorner/competition";
import type { LeagueReply } from "@hotcorner/protocol";
import { SWITCH_LABELS, SWITCHES, NEUTRAL_PARK } from "@hotcorner/rules";
import { RETROSHEET_NOTICE } from "@hotcorner/scorebook/real-games";
import { counted, listed } from "@hotcorner/scorebook/names";
import { html, type TemplateResult } from "lit";
import { clockLength } from "../../../ui/durations";
import { optionsInBrief } from "../../../ui/games/terms";

/** In the order that they are tried. */
export const TIE_BREAKER_NAMES: Readonly<Record<TieBreaker, string>> = {
  headToHead: "their games against each other",
  runDifference: "run difference",
  runs: "runs scored",
  listed: "the order of entry",
};

export const TIE_BREAKERS_NOTE = `Level teams are parted by ${Object.values(TIE_BREAKER_NAMES).join(", then ")}.`;

export function seriesLength(bestOf: number): string {
  return bestOf === 1 ? "one game" : `best of ${bestOf}`;
}

function rulesOf({ rules: { preset, switches = {}, season, park } }: LeagueReply): string {
  const set = (on: boolean): string =>
    listed(SWITCHES.filter((name) => switches[name] === on).map((name) => SWITCH_LABELS[name].toLowerCase()));
  const where = park === NEUTRAL_PARK.id ? "Neutral parks" : park ? `In the park of ${park}` : "Each club's own park";
  const rules = [
    preset === "basic" ? "Basic" : "Advanced",
    set(true) && `With ${set(true)}`,
    set(false) && `Without ${set(false)}`,
    season && switches.era !== false && `Set in ${season}`,
    switches.parks !== false && where,
  ];
  return rules.filter(Boolean).join(" · ");
}

/** All that the league is played under. */
export function leagueTerms(view: LeagueReply): TemplateResult {
  const { gamesPerTeam, draft, playoffs, usagePercent, roundSeconds, tradeDeadline, tradeApproval } = view.plan;
  const clock = draft?.pickSeconds ? `${clockLength(draft.pickSeconds)} a pick` : "no pick clock";
  const approval = tradeApproval ? "The commissioner approves each trade." : "";
  const terms = {
    Commissioner: view.commissioner,
    Season: `${view.teams.length} teams, ${gamesPerTeam ? `${counted(gamesPerTeam, "game")} each` : "straight to the play-offs"}`,
    "As played": view.plan.asPlayed && !draft && `The real schedule, starters and lineups. ${RETROSHEET_NOTICE}`,
    Draft: draft && `${draft.rounds} rounds, ${draft.order}, ${clock}`,
    "Play-offs": playoffs ? `${playoffs.teams} teams, ${seriesLength(playoffs.bestOf)}` : "None: the best record wins",
    Deadlines: roundSeconds ? `${clockLength(roundSeconds)} a round, and then what is left is simulated` : "None",
    Usage: usagePercent ? `${usagePercent}% of real playing time` : "No limit",
    Trades: tradeDeadline ? `Until a team has played ${counted(tradeDeadline, "game")}. ${approval}` : "None",
    Rules: rulesOf(view),
    Games: optionsInBrief(view.options).join(" · "),
  };
  return html`<section class="panel" aria-label="League rules">
    <h2>League rules</h2>
    <dl class="facts">
      ${Object.entries(terms).map(
        ([name, words]) =>
          words &&
          html`<dt>${name}</dt>
            <dd>${words}</dd>`,
      )}
    </dl>
  </section>`;
}
