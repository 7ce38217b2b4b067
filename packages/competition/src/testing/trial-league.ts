/** A league with no server, for tests. */
import { dealGame, starterClubs } from "@hotcorner/cards";
import type { GamePlan, Instructions } from "@hotcorner/manager";
import { bySide, type BySide, type Club, type Side } from "@hotcorner/rules";
import { decide } from "../competition";
import { choosePick } from "../computer/front-office";
import { gamePlans } from "../computer/game-plans";
import type { Without } from "../games/appender";
import type { DueGame } from "../games/due-game";
import type { ClubReport } from "../games/report";
import type { TeamId } from "../games/state";
import { leagueCards, type LeagueCard } from "../league/cards";
import type { LeagueCommand, LeagueTerms, Person } from "../league/commands";
import type { LeagueDecision } from "../league/decision";
import { gamesToSimulate } from "../league/due-games";
import type { LeagueEvent } from "../league/events";
import { onTheClock, type League } from "../league/state";

export const OFFICE: Person = { commissioner: true, teams: [] };

export function managerOf(teamId: TeamId): Person {
  return { commissioner: false, teams: [teamId] };
}

export function realTeams(...ids: string[]): { club: Club }[] {
  return ids.map((id) => ({ club: starterClubs().get(id) as Club }));
}

export function poolOf(...ids: string[]): LeagueCard[] {
  return realTeams(...ids).flatMap(({ club }) => leagueCards(club));
}

export function create(terms: Partial<LeagueTerms>): LeagueDecision {
  const heading = { competitionId: "trial", name: "Trial", commissioner: "Commissioner", gamesPerTeam: 6, teams: [] };
  return decide(null, { type: "createLeague", at: 0, ...heading, ...terms });
}

/** Every starter bats four times, and the pitcher goes seven innings. */
function reportOf({ against: { R: card } }: GamePlan, R: number): ClubReport {
  const { order, pitcher } = card.lineup;
  return {
    ...{ R, H: 0, E: 0, injuries: [] },
    batting: order.map(({ player }) => ({ id: player, PA: 4 })),
    pitching: [{ id: pitcher, outs: 21 }],
    outings: [{ pitcher, starter: true, batters: 28 }],
  };
}

export class TrialLeague {
  state!: League;
  readonly events: LeagueEvent[] = [];
  readonly instructions: Record<TeamId, Instructions> = {};

  /** The teams in `seated` have managers. */
  constructor(terms: Partial<LeagueTerms>, seated: readonly TeamId[] = []) {
    this.take(create(terms));
    for (const teamId of seated) this.give({ type: "seat", teamId, name: teamId });
    this.give({ type: "start", by: OFFICE });
  }

  /** Changes nothing. */
  ask(command: Without<LeagueCommand, "at">): LeagueDecision {
    return decide(this.state, { ...command, at: 0 });
  }

  give(command: Without<LeagueCommand, "at">): void {
    this.take(this.ask(command));
  }

  finishDraft(): void {
    this.give({ type: "finishDraft", by: OFFICE });
    for (let teamId; (teamId = onTheClock(this.state));) {
      this.give({ type: "pick", by: "computer", cardId: choosePick(this.state, teamId) });
    }
  }

  /** No game is really played: `watch` sees each game's plans, and may name the winner. It is otherwise the home team. */
  play(watch?: (game: DueGame, plans: BySide<GamePlan>, dh: boolean) => unknown, throughDay?: number): void {
    this.give({ type: "simulate", by: OFFICE, throughDay });
    for (let due; (due = gamesToSimulate(this.state)).length > 0;) {
      for (const game of due) {
        const dealt = dealGame(game.clubs, game.rules);
        const dh = dealt.ok && dealt.deal.switches.dh;
        const plans = gamePlans(this.state, game, dh, (teamId) => this.instructions[teamId]);
        const winner: Side = watch?.(game, plans, dh) === game.visitor ? "visitor" : "home";
        const lines = bySide((side) => reportOf(plans[side], Number(side === winner)));
        const report = { gameId: `${this.state.season}-${game.number}`, reason: "played", winner, ...lines };
        this.give({ type: "recordSimulated", number: game.number, seq: this.state.seq, report });
      }
    }
  }

  private take(decision: LeagueDecision): void {
    if (!decision.ok) throw new Error(decision.error.message);
    this.state = decision.state;
    this.events.push(...decision.events);
  }
}
