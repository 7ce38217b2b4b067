import type { Instructions } from "@hotcorner/manager";
import type { Club, ClubStatus } from "@hotcorner/rules";
import { teamOf, type TeamId } from "../games/state";
import { TURNS_PER_GAME } from "../games/usage";
import { workOf, type PlayerWork, type Workload } from "../games/workload";
import type { CardId, LeagueCard } from "../league/cards";
import { clubOf } from "../league/clubs";
import { instructionsFor } from "../league/instructions";
import { cardOf, type League } from "../league/state";
import { usageOf } from "../league/usage";

/** How far a player may run ahead of his share before he is rested: most of a game, or half a start. */
const SLACK = { PA: 0.75 * TURNS_PER_GAME, outs: 9 };

/** One team on the day of a game. */
export class Squad {
  readonly club: Club;
  readonly instructions: Instructions;
  private readonly workload: Workload;
  private readonly fit: ReadonlySet<CardId>;

  constructor(
    private readonly league: League,
    private readonly teamId: TeamId,
    private readonly status: ClubStatus,
    instructions: Instructions,
  ) {
    this.club = clubOf(league, teamId);
    const { roster, workload } = teamOf(league, teamId);
    this.instructions = instructionsFor(roster, instructions);
    this.workload = workload;
    this.fit = new Set(roster.filter((cardId) => !status[cardId]?.out));
  }

  /** Shares are spread over a regular season, so that September is not left to the reserves. */
  get isPaced(): boolean {
    return this.league.status === "season" && this.league.plan.usagePercent !== null;
  }

  card(cardId: CardId): LeagueCard {
    return cardOf(this.league, cardId);
  }

  work(cardId: CardId): PlayerWork {
    return workOf(this.workload, cardId);
  }

  isFit(cardId: CardId): boolean {
    return this.fit.has(cardId);
  }

  isActive(cardId: CardId): boolean {
    return this.isFit(cardId) && !this.instructions.inactive?.includes(cardId);
  }

  weariness(cardId: CardId): number {
    return this.status[cardId]?.weary ?? 0;
  }

  /** How much more he has played than his share so far. Above 1, he is due a rest. */
  ahead(cardId: CardId, count: keyof typeof SLACK): number {
    if (!this.isPaced) return 0;
    const { used = 0, allowed = null } = usageOf(this.league, this.teamId, cardId)[count] ?? {};
    return (used - ((allowed ?? 0) * this.workload.games) / this.league.plan.gamesPerTeam) / SLACK[count];
  }

  /** The starts that his share allows him, with today's game, less those that he has made. */
  startsOwed(cardId: CardId): number {
    const { pitcher, clubGames } = this.card(cardId);
    const share = ((pitcher?.starts ?? 0) / clubGames) * ((this.league.plan.usagePercent ?? 100) / 100);
    return share * (this.workload.games + 1) - this.work(cardId).starts;
  }
}
