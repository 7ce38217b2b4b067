import { LEAGUE_DEFAULTS } from "@hotcorner/competition/limits";
import type { NewLeagueRequest } from "@hotcorner/protocol";
import { FIRST_PLAN, type GamePlan } from "../../../ui/new-game/game-plan";

export type Preset = "draft" | "knockout" | "replay" | "clubs";

/** A club that is a team. */
export interface Entrant {
  /** Tells apart the copies of a club that is entered twice. */
  readonly key: string;
  readonly id: string;
  readonly title: string;
  readonly year: number;
}

/** Clubs or a season that players come from. */
export interface Source {
  readonly title: string;
  readonly ids: readonly (string | number)[];
}

/** Everything that the form holds. */
export interface LeaguePlan {
  readonly preset: Preset;
  readonly name: string;
  /** Of a draft. Otherwise there is a team for each entrant. */
  readonly teams: number;
  /** For a replay, in the order that the server gives the season's clubs. */
  readonly entrants: readonly Entrant[];
  /** The draft's pool, or else the free agents. */
  readonly pool: readonly Source[];
  /** The season that is replayed. */
  readonly year: number | null;
  /** Whether it has its real schedule and lineups. */
  readonly asPlayed: boolean;
  /** The key of the team that he manages, or null for none. */
  readonly mine: string | null;
  readonly gamesPerTeam: number | null;
  /** None for no play-offs. */
  readonly playoffTeams: number;
  readonly bestOf: number;
  readonly rounds: number | null;
  readonly order: "straight" | "serpentine";
  readonly pickSeconds: number | null;
  readonly divisions: readonly string[];
  /** By a team's key, the index of the division that he has moved it to. */
  readonly moved: Readonly<Record<string, number>>;
  readonly usagePercent: number | null;
  readonly roundSeconds: number | null;
  readonly tradeDeadline: number | null;
  readonly tradeApproval: boolean;
  readonly game: GamePlan;
}

export type Amend = (change: Partial<LeaguePlan>) => void;

export const BLANK_PLAN: LeaguePlan = {
  preset: "draft",
  name: "",
  teams: 4,
  entrants: [],
  pool: [],
  year: null,
  asPlayed: false,
  mine: null,
  gamesPerTeam: 24,
  playoffTeams: 2,
  bestOf: 7,
  divisions: [],
  moved: {},
  rounds: LEAGUE_DEFAULTS.rounds,
  order: LEAGUE_DEFAULTS.order,
  pickSeconds: null,
  usagePercent: LEAGUE_DEFAULTS.usagePercent,
  roundSeconds: null,
  tradeDeadline: null,
  tradeApproval: false,
  game: { ...FIRST_PLAN, listed: false },
};

/** The key of a draft's first team, which is the founder's if he wants one. */
export const FIRST_TEAM = "0";

export function teamsOf({ preset, teams, entrants }: LeaguePlan): readonly Pick<Entrant, "key" | "title">[] {
  if (preset !== "draft") return entrants;
  return Array.from({ length: teams }, (_, index) => ({ key: String(index), title: `Team ${index + 1}` }));
}

/** Each team's, by its index. Teams are dealt into even blocks, unless he has moved them. */
export function divisionsOf(plan: LeaguePlan): number[] {
  const { length } = plan.divisions;
  return teamsOf(plan).map(({ key }, index, all) => {
    const moved = plan.moved[key];
    return moved !== undefined && moved < length ? moved : Math.floor((index * length) / all.length);
  });
}

export function usualName({ preset, year }: LeaguePlan): string {
  const names = { draft: "The Hot Stove League", knockout: "The All-Time Cup", clubs: "The League of Champions" };
  return preset === "replay" ? `${year ?? "Season"} Replay` : names[preset];
}

export function requestOf(plan: LeaguePlan): NewLeagueRequest {
  const { preset, entrants, game, bestOf, divisions } = plan;
  const { length } = teamsOf(plan);
  const teams = preset === "knockout" ? length : Math.min(plan.playoffTeams, length);
  const pool = plan.pool.flatMap(({ ids }) => ids);
  const draft = {
    teams: length,
    rounds: plan.rounds ?? 0,
    pool,
    order: plan.order,
    pickSeconds: plan.pickSeconds ?? undefined,
  };
  const clubs = preset === "replay" && plan.year ? [plan.year] : entrants.map(({ id }) => id);
  return {
    name: plan.name.trim() || usualName(plan),
    gamesPerTeam: plan.gamesPerTeam ?? 0,
    playoffs: teams > 0 ? { teams, bestOf } : undefined,
    ...(preset === "draft" ? { draft } : { clubs, freeAgents: pool.length > 0 ? pool : undefined }),
    divisions: divisions.length > 0 ? divisionsOf(plan).map((index) => divisions[index] ?? "") : undefined,
    asPlayed: plan.asPlayed || undefined,
    usagePercent: plan.usagePercent,
    roundSeconds: plan.roundSeconds ?? undefined,
    tradeDeadline: plan.tradeDeadline ?? undefined,
    tradeApproval: plan.tradeApproval,
    rules: {
      preset: game.preset,
      switches: game.switches,
      season: game.season ?? undefined,
      park: game.park ?? undefined,
    },
    options: { listed: game.listed, odds: game.odds, clockSeconds: game.clockSeconds, pace: game.pace ?? undefined },
  };
}
