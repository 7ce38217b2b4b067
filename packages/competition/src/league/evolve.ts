import { SIDES } from "@hotcorner/rules";
import { NO_TOTALS } from "@hotcorner/scorebook";
import { afterGame } from "../games/due-game";
import { gameOf, resultOf, teamOf, UNPLAYED, withGame, withScheduled, withTeam, type TeamId } from "../games/state";
import { leagueCards, type LeagueCard } from "./cards";
import { withCardIds } from "./clubs";
import { isTransaction, type EventOf, type LeagueEvent } from "./events";
import { LEAGUE_DEFAULTS } from "./limits";
import { joined, released, traded } from "./roster-moves";
import { cardOf, type League, type LeagueTeam } from "./state";

const COMPUTER = { name: "Computer", computer: true };

const FRESH_TEAM = { ...UNPLAYED, keepers: null, winsOver: {}, playoffTotals: NO_TOTALS, moves: 0 } as const;

const FRESH_SEASON = {
  status: "forming",
  ...{ games: [], ended: null, draft: null, round: null, simulation: null },
  ...{ trades: [], seeds: [], bracket: [], calledOff: [], transactions: [] },
} as const;

export function createdLeague({ type, format, at, teams, ...terms }: EventOf<"LeagueCreated">): League {
  const unfilled = { origin: null, roster: [], rosterSize: terms.plan.draft?.rounds ?? 0, rosterSeq: 0 };
  return {
    ...terms,
    ...FRESH_SEASON,
    ...{
      createdAt: at,
      season: 1,
      keepers: null,
      past: [],
      cards: new Map(),
      freeAgents: [],
      realGames: [],
      stints: {},
    },
    teams: teams.map((team) => ({
      ...team,
      ...FRESH_TEAM,
      ...unfilled,
      manager: null,
      invited: true,
      allowsPlayAlone: false,
    })),
  };
}

function withCards(league: League, more: readonly LeagueCard[]): Pick<League, "cards"> {
  const cards = new Map(league.cards);
  for (const card of more) cards.set(card.cardId, card);
  return { cards };
}

function clubEntered(league: League, { teamId, club, real, values }: EventOf<"ClubEntered">): Partial<League> {
  const cards = leagueCards(club, real).map((card) => ({ ...card, value: values[card.cardId] ?? 0 }));
  const roster = cards.map(({ cardId }) => cardId);
  return {
    ...withCards(league, cards),
    ...withTeam(league, teamId, { origin: withCardIds(club), roster, rosterSize: roster.length }),
  };
}

/** When a league first starts, the computer has any team that nobody took. */
function startingTeams({ teams, status, season }: League): readonly LeagueTeam[] {
  if (status !== "forming" || season > 1) return teams;
  return teams.map((team) => (team.manager ? team : { ...team, manager: COMPUTER, invited: false }));
}

function pickDeadline({ plan }: League, at: number): number | null {
  const seconds = plan.draft?.pickSeconds;
  return seconds ? at + 1000 * seconds : null;
}

/** Everyone who was not kept goes back into the pool. */
function draftBegan(league: League, { order, at, seq }: EventOf<"DraftBegan">): Partial<League> {
  const rosterSize = league.plan.draft?.rounds ?? 0;
  const teams = startingTeams(league).map((team) => {
    return { ...team, origin: null, roster: team.keepers ?? [], rosterSize, rosterSeq: seq };
  });
  const kept = new Set(teams.flatMap(({ roster }) => roster));
  const freeAgents = [...league.cards.keys()].filter((cardId) => !kept.has(cardId)).map((cardId) => ({ cardId }));
  const draft = { order, made: 0, deadline: pickDeadline(league, at), finishing: false };
  return { status: "drafting", teams, freeAgents, draft };
}

function counted(league: League, { number, report, simulated }: EventOf<"GameCounted">): Partial<League> {
  const game = gameOf(league, number);
  const result = resultOf(game, report);
  const teams = league.teams.map((team) => {
    const side = SIDES.find((each) => game[each] === team.teamId);
    if (!side) return team;
    const before = game.playoff ? { ...team, totals: team.playoffTotals } : team;
    const { standing, totals, ...wear } = afterGame(before, game, report, side, (id) => cardOf(league, id).name);
    if (game.playoff) return { ...team, ...wear, playoffTotals: totals };
    const other = side === "home" ? game.visitor : game.home;
    const winsOver = { ...team.winsOver, [other]: (team.winsOver[other] ?? 0) + Number(report.winner === side) };
    return { ...team, ...wear, standing, totals, winsOver };
  });
  const bracket = league.bracket.map((series) => {
    const winner = (["high", "low"] as const).find((seed) => series[seed] === result?.winner);
    if (series.round !== game.round || !winner) return series;
    return { ...series, wins: { ...series.wins, [winner]: series.wins[winner] + 1 } };
  });
  return { ...withGame(league, number, { gameId: report.gameId, result, simulated }), teams, bracket };
}

/** The play-offs have a share of their own. Rest and injuries carry on. */
function withUsageRenewed(team: LeagueTeam): LeagueTeam {
  const players = new Map([...team.workload.players].map(([id, work]) => [id, { ...work, turns: 0, outs: 0 }]));
  return { ...team, workload: { ...team.workload, players } };
}

function nextSeasonOpened(league: League, { season, draft }: EventOf<"NextSeasonOpened">): Partial<League> {
  const usual = league.plan.draft ?? { order: LEAGUE_DEFAULTS.order, pickSeconds: null };
  return {
    ...FRESH_SEASON,
    season,
    keepers: draft?.keepers ?? null,
    plan: { ...league.plan, draft: draft && { ...usual, rounds: draft.rounds } },
    teams: league.teams.map((team) => ({ ...team, ...FRESH_TEAM })),
    freeAgents: league.freeAgents.map(({ cardId }) => ({ cardId })),
    past: [...league.past, { ...league, past: [] }],
  };
}

/** What the last manager allowed or asked for does not bind the next. */
function seatOpened(league: League, teamId: TeamId, change: Partial<LeagueTeam>): Partial<League> {
  const games = league.games.map((game) =>
    !game.result && game.asked.includes(teamId) ? { ...game, asked: game.asked.filter((id) => id !== teamId) } : game,
  );
  return { ...withTeam(league, teamId, { ...change, allowsPlayAlone: false }), games };
}

function simulationOrdered(league: League, { throughDay, by }: EventOf<"SimulationOrdered">): Partial<League> {
  const earlier = league.simulation ? league.simulation.throughDay : 0;
  return {
    simulation: { throughDay: earlier === null || throughDay === null ? null : Math.max(earlier, throughDay) },
    round: league.round && by === "deadline" ? { ...league.round, deadline: null } : league.round,
  };
}

function changeBy(league: League, event: LeagueEvent): Partial<League> {
  const { draft, round, trades } = league;
  switch (event.type) {
    case "LeagueCreated":
      return {};
    case "ClubEntered":
      return clubEntered(league, event);
    case "CardsPooled":
      return {
        ...withCards(league, event.cards),
        freeAgents: [...league.freeAgents, ...event.cards.map(({ cardId }) => ({ cardId }))],
      };
    case "RealGamesListed":
      return { realGames: [...league.realGames, ...event.games] };
    case "StintsListed":
      return { stints: event.stints };
    case "TeamTaken":
      return withTeam(league, event.teamId, { manager: { name: event.name, computer: false }, invited: false });
    case "TeamNamed":
      return withTeam(league, event.teamId, { name: event.name });
    case "InvitedAgain":
      return seatOpened(league, event.teamId, { invited: true });
    case "ManagerRemoved":
      return seatOpened(league, event.teamId, { invited: true, manager: null });
    case "HandedToComputer":
      return seatOpened(league, event.teamId, { invited: false, manager: COMPUTER });
    case "OfficePassed":
      return { commissioner: event.name };
    case "PlayAloneAllowed":
      return withTeam(league, event.teamId, { allowsPlayAlone: event.allow });
    case "DeadlineExtended":
      return event.of === "pick"
        ? { draft: draft && { ...draft, deadline: event.deadline } }
        : { round: round && { ...round, deadline: event.deadline } };
    case "KeepersChosen":
      return withTeam(league, event.teamId, { keepers: event.cardIds });
    case "DraftBegan":
      return draftBegan(league, event);
    case "PlayerPicked": {
      const deadline = pickDeadline(league, event.at);
      return { ...joined(league, event), draft: draft && { ...draft, made: event.number, deadline } };
    }
    case "DraftFinishOrdered":
      return { draft: draft && { ...draft, finishing: true } };
    case "SeasonBegan":
      return { status: "season", teams: startingTeams(league), draft: draft && { ...draft, deadline: null } };
    case "RoundsScheduled": {
      const { playoff } = event;
      // Spelt out, since spreading thousands of games is several times slower.
      const games = event.games.map(({ number, day, round, visitor, home }) => {
        return {
          number,
          day,
          round,
          visitor,
          home,
          playoff,
          gameId: null,
          result: null,
          simulated: false,
          computer: [],
          asked: [],
        };
      });
      return withScheduled(league, games);
    }
    case "RoundBegan":
      return { round: { number: event.round, deadline: event.deadline } };
    case "SimulationOrdered":
      return simulationOrdered(league, event);
    case "SimulationStopped":
      return { simulation: null };
    case "SimulationAsked":
      return withGame(league, event.number, { asked: [...gameOf(league, event.number).asked, event.teamId] });
    case "GameBegan":
      return withGame(league, event.number, { gameId: event.gameId, computer: event.computer, asked: [] });
    case "GameCalledOff":
      return {
        ...withGame(league, event.number, { gameId: null, computer: [] }),
        calledOff: [...league.calledOff, event.gameId],
      };
    case "GameCounted":
      return counted(league, event);
    case "TradeProposed": {
      const { type, seq, at, ...terms } = event;
      return { trades: [...trades, { ...terms, status: "proposed" }] };
    }
    case "TradeAccepted":
      return {
        trades: trades.map((each) => (each.tradeId === event.tradeId ? { ...each, status: "accepted" } : each)),
      };
    case "TradeMade":
      return { ...traded(league, event), trades: trades.filter(({ tradeId }) => tradeId !== event.tradeId) };
    case "TradeDropped":
      return { trades: trades.filter(({ tradeId }) => tradeId !== event.tradeId) };
    case "PlayerSigned":
      return joined(league, event);
    case "PlayerReleased":
      return released(league, event);
    case "PlayoffsBegan": {
      const isIn = (team: LeagueTeam): boolean => event.seeds.some(({ teamId }) => teamId === team.teamId);
      const teams = league.teams.map((team) => (isIn(team) ? withUsageRenewed(team) : team));
      return { status: "playoffs", seeds: event.seeds, teams };
    }
    case "SeriesPaired": {
      const terms = { round: event.round, firstDay: event.firstDay, wins: { high: 0, low: 0 } };
      return { bracket: [...league.bracket, ...event.pairs.map(([high, low]) => ({ ...terms, high, low }))] };
    }
    case "ChampionCrowned":
      return { status: "over", ended: { reason: "played", winner: event.teamId }, round: null, simulation: null };
    case "NextSeasonOpened":
      return nextSeasonOpened(league, event);
  }
}

/** The team whose limit of moves an event counts against. */
function moverIn(event: LeagueEvent): TeamId | null {
  if (event.type === "TradeProposed") return event.from;
  const counts = ["TeamNamed", "KeepersChosen", "PlayerSigned", "PlayerReleased"].includes(event.type);
  return counts && "teamId" in event ? event.teamId : null;
}

export function evolveLeague(league: League, event: LeagueEvent): League {
  const next = { ...league, ...changeBy(league, event), seq: event.seq };
  if (!isTransaction(event)) return next;
  const mover = moverIn(event);
  const moved = mover === null ? {} : withTeam(next, mover, { moves: teamOf(next, mover).moves + 1 });
  return { ...next, ...moved, transactions: [...next.transactions, event] };
}
