/** The commands that start a season: keepers, the draft and its picks. */
import { refuse } from "@hotcorner/rules";
import { teamOf, type TeamId } from "../games/state";
import type { CommandOf } from "./commands";
import { actingTeam, actsFor, forbid, notNow, whyNotIn, type LeagueDecision, type Log } from "./decision";
import { whyNotDraft, whyNotForAll, whyNotInTime, whyNotPick } from "./draft-supply";
import { LEAGUE_DEFAULTS, LEAGUE_LIMITS as LIMITS } from "./limits";
import { beginSeason } from "./progress";
import { rank } from "./ranking";
import { cardOf, cardsOf, isComputers, onTheClock, type League, type LeagueTeam } from "./state";
import { refuseTooMany } from "./trading";

/** The worst record first, and the champion last. */
function reverseOrderOf({ teams, ended }: League): TeamId[] {
  const order = rank(teams).map(({ team }) => team.teamId);
  return order.reverse().sort((a, b) => Number(a === ended?.winner) - Number(b === ended?.winner));
}

/** A team gives up one of its last picks for each keeper. */
function everyPick(league: League, order: readonly TeamId[], draft: NonNullable<League["plan"]["draft"]>): TeamId[] {
  return Array.from({ length: draft.rounds }, (_, round) =>
    (draft.order === "serpentine" && round % 2 ? order.toReversed() : order).filter(
      (teamId) => round < draft.rounds - (teamOf(league, teamId).keepers?.length ?? 0),
    ),
  ).flat();
}

export function start(log: Log, command: CommandOf<"start">): LeagueDecision {
  const league = log.state;
  if (league.status !== "forming") return notNow(league, "A league is started only once a season.");
  const { draft } = league.plan;
  const last = league.past.at(-1);
  if (command.order && (last || !draft)) return refuse("illegal", "Only a league's first draft has a chosen order.");
  if (!draft) {
    beginSeason(log);
    return log.accepted();
  }
  const listed = league.teams.map(({ teamId }) => teamId);
  const order = last ? reverseOrderOf(last) : (command.order ?? listed);
  if (order.length !== listed.length || !listed.every((teamId) => order.includes(teamId))) {
    return refuse("illegal", "The draft's order must list each team once.");
  }
  return log.add({ type: "DraftBegan", order: everyPick(league, order, draft) });
}

/** The pick that the host is to make now, with the computer's choice or, for the clock, the queue's first. */
export function pickDue(league: League, now: number): { teamId: TeamId; by: "computer" | "clock" } | null {
  const teamId = onTheClock(league);
  if (teamId === null) return null;
  if (league.draft?.finishing || isComputers(teamOf(league, teamId))) return { teamId, by: "computer" };
  return (league.draft?.deadline ?? Infinity) <= now ? { teamId, by: "clock" } : null;
}

export function pick(log: Log, { by, cardId, number: seen, at }: CommandOf<"pick">): LeagueDecision {
  const league = log.state;
  const teamId = onTheClock(league);
  if (teamId === null) return notNow(league, "There is no pick to make.");
  const team = teamOf(league, teamId);
  const number = (league.draft?.made ?? 0) + 1;
  const entitled =
    typeof by === "object"
      ? actsFor(league, by, teamId)
      : by === "queue"
        ? !isComputers(team)
        : pickDue(league, at)?.by === by;
  if (!entitled) return forbid(`It is not your pick: ${team.name} are on the clock.`);
  if (seen !== undefined && seen !== number) return refuse("out_of_turn", `This is pick ${number}, not pick ${seen}.`);
  const fault = whyNotPick(league, cardId);
  if (fault !== null) return refuse("illegal", fault);
  log.add({ type: "PlayerPicked", number, teamId, cardId, by: typeof by === "object" ? "manager" : by });
  if (onTheClock(log.state) === null) beginSeason(log);
  return log.accepted();
}

export function finishDraft(log: Log): LeagueDecision {
  const { status, draft, teams } = log.state;
  // With no manager to wait for, `start` runs the whole draft, so this command can never come in time.
  if (status === "season" && draft && teams.every(isComputers)) return log.accepted();
  if (status !== "drafting") return notNow(log.state, "There is no draft to finish.");
  return draft?.finishing ? log.accepted() : log.add({ type: "DraftFinishOrdered" });
}

/** A league of real clubs goes on with its rosters, unless the commissioner asks for keepers or rounds. */
export function nextSeason(log: Log, command: CommandOf<"nextSeason">): LeagueDecision {
  const league = log.state;
  if (league.status !== "over") return notNow(league, "The next season must wait for a champion.");
  if (league.season >= LIMITS.seasons) return refuse("illegal", `A league lasts at most ${LIMITS.seasons} seasons.`);
  const season = league.season + 1;
  if (!league.plan.draft && command.keepers === undefined && command.rounds === undefined) {
    return log.add({ type: "NextSeasonOpened", season, draft: null });
  }
  const fitting = Math.min(LEAGUE_DEFAULTS.rounds, Math.floor(league.cards.size / league.teams.length));
  const rounds = command.rounds ?? league.plan.draft?.rounds ?? Math.max(LIMITS.rounds.least, fitting);
  const keepers = command.keepers ?? Math.min(league.keepers ?? LEAGUE_DEFAULTS.keepers, rounds - 1);
  const fault =
    whyNotIn("The draft's rounds", rounds, LIMITS.rounds) ??
    whyNotIn("The number of keepers", keepers, { least: 0, most: rounds - 1 }) ??
    whyNotDraft(league.teams.length, rounds, [...league.cards.values()]);
  if (fault !== null) return refuse("illegal", fault);
  return log.add({ type: "NextSeasonOpened", season, draft: { keepers, rounds } });
}

/** Why a team cannot keep just these players for the coming draft, or null. */
export function whyNotKeep(league: League, teamId: TeamId, cardIds: readonly string[]): string | null {
  const team = teamOf(league, teamId);
  if (cardIds.length > (league.keepers ?? 0))
    return `A team may keep ${league.keepers} players, not ${cardIds.length}.`;
  for (const [index, cardId] of cardIds.entries()) {
    if (!team.roster.includes(cardId)) return `"${cardId.slice(0, 80)}" is not with ${team.name}.`;
    const { name } = cardOf(league, cardId);
    if (cardIds.indexOf(cardId) < index) return `${name} is listed twice.`;
    const other = league.teams.find((each) => each !== team && each.keepers?.includes(cardId));
    if (other) return `${other.name} are already keeping their ${name}, and a draft has each card once.`;
  }
  const keptBy = (each: LeagueTeam): readonly string[] => (each === team ? cardIds : (each.keepers ?? []));
  const rosters = league.teams.map((each) => ({ ...each, cards: cardsOf(league, keptBy(each)) }));
  const kept = new Set(league.teams.flatMap(keptBy));
  const pool = [...league.cards.values()].filter(({ cardId }) => !kept.has(cardId));
  const own = cardsOf(league, cardIds);
  return whyNotInTime(team.name, own, league.plan.draft?.rounds ?? 0) ?? whyNotForAll(league, rosters, pool);
}

/** The computer may also choose for a manager who has not, as the draft is about to start. */
export function keep(log: Log, command: CommandOf<"keep">): LeagueDecision {
  const league = log.state;
  const { by, teamId, cardIds } = command;
  const undecided = by === "computer" && league.teams.find((each) => each.teamId === teamId && !each.keepers);
  const acting = undecided ? ({ ok: true, team: undecided } as const) : actingTeam(league, command);
  if (!acting.ok) return acting;
  if (league.status !== "forming" || league.keepers === null) {
    return refuse("out_of_turn", "Keepers are chosen between one season and the next one's draft.");
  }
  const fault = whyNotKeep(league, acting.team.teamId, cardIds);
  if (fault !== null) return refuse("illegal", fault);
  return refuseTooMany(acting.team) ?? log.add({ type: "KeepersChosen", teamId: acting.team.teamId, cardIds });
}
