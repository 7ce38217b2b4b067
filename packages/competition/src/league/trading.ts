/** Trades and free agents. */
import { refuse } from "@hotcorner/rules";
import { findTeam, nextGameOf, teamOf, type TeamId } from "../games/state";
import type { CardId } from "./cards";
import { clubWith } from "./clubs";
import type { CommandOf } from "./commands";
import { actingTeam, actsFor, forbid, noSuchTeam, notNow } from "./decision";
import type { LeagueDecision, LeagueRefusal, Log } from "./decision";
import type { EventOf } from "./events";
import { LEAGUE_LIMITS as LIMITS } from "./limits";
import { needsOf, tellNeeds } from "./roles";
import { cardOf, type League, type LeagueTeam, type Trade } from "./state";

type Terms = Omit<Trade, "status">;

export function mayTrade(league: League, teamId: TeamId): boolean {
  const { wins, losses } = teamOf(league, teamId).standing;
  return league.status === "season" && wins + losses < league.plan.tradeDeadline;
}

/** Why a team cannot change to this roster, or null. A real club that lacks a position need only get no worse. */
function whyNotRoster(league: League, teamId: TeamId, roster: readonly CardId[]): string | null {
  const { name, rosterSize, roster: before } = teamOf(league, teamId);
  const twice = roster.find((cardId, index) => roster.indexOf(cardId) < index);
  if (twice !== undefined) return `${name} already have ${cardOf(league, twice).name}.`;
  const most = rosterSize + LIMITS.extraPlayers;
  if (roster.length > most) return `${name} would have ${roster.length} players, and may have ${most}.`;
  const needs = needsOf(league, roster);
  return needs.length > needsOf(league, before).length ? `${name} would be short of ${tellNeeds(needs)}.` : null;
}

function refuseChange(
  league: League,
  team: LeagueTeam,
  leaving: readonly CardId[],
  coming: readonly CardId[],
): LeagueRefusal | null {
  const stranger = leaving.find((cardId, index) => !team.roster.includes(cardId) || leaving.indexOf(cardId) < index);
  if (stranger !== undefined) {
    const name = league.cards.get(stranger)?.name ?? `"${stranger.slice(0, 80)}"`;
    return refuse(
      "illegal",
      team.roster.includes(stranger) ? `${name} is listed twice.` : `${name} is not with ${team.name}.`,
    );
  }
  const roster = [...team.roster.filter((cardId) => !leaving.includes(cardId)), ...coming];
  // The other team's own check names a card that is not its to give.
  if (!coming.every((cardId) => league.cards.has(cardId))) return null;
  const fault = whyNotRoster(league, team.teamId, roster);
  if (fault !== null) return refuse("illegal", fault);
  const made = clubWith(league, team, roster);
  return made.ok ? null : refuse("illegal", `${team.name} could not take the field: ${made.faults.join("; ")}.`);
}

function refuseClosed(league: League, { teamId, name }: LeagueTeam): LeagueRefusal | null {
  if (league.status !== "season") return notNow(league, "Rosters change only in the regular season.");
  if (mayTrade(league, teamId)) return null;
  return refuse("out_of_turn", `The trade deadline has passed for ${name}: it was ${league.plan.tradeDeadline} games.`);
}

function refuseMidGame(league: League, { teamId, name }: LeagueTeam): LeagueRefusal | null {
  const game = nextGameOf(league, teamId);
  return game?.gameId ? refuse("out_of_turn", `${name} must first finish game ${game.number}.`) : null;
}

export function refuseTooMany({ name, moves }: LeagueTeam): LeagueRefusal | null {
  return moves < LIMITS.movesPerSeason ? null : refuse("illegal", `${name} have made this season's ${moves} moves.`);
}

function refuseTerms(league: League, { from, to, give, get }: Omit<Terms, "tradeId">): LeagueRefusal | null {
  const [proposer, other] = [teamOf(league, from), teamOf(league, to)];
  return (
    refuseClosed(league, proposer) ??
    refuseClosed(league, other) ??
    refuseChange(league, proposer, give, get) ??
    refuseChange(league, other, get, give)
  );
}

export function dropTrades(
  log: Log,
  reason: EventOf<"TradeDropped">["reason"],
  applies: (trade: Trade) => boolean,
): void {
  for (const { status, ...terms } of log.state.trades.filter(applies))
    log.add({ type: "TradeDropped", ...terms, reason });
}

function dropImpossibleTrades(log: Log): LeagueDecision {
  const has = (teamId: TeamId, cards: readonly CardId[]): boolean =>
    cards.every((cardId) => teamOf(log.state, teamId).roster.includes(cardId));
  dropTrades(log, "playerMoved", ({ from, to, give, get }) => !has(from, give) || !has(to, get));
  return log.accepted();
}

export function proposeTrade(log: Log, command: CommandOf<"proposeTrade">): LeagueDecision {
  const league = log.state;
  const acting = actingTeam(league, command);
  if (!acting.ok) return acting;
  const { to, give, get } = command;
  const from = acting.team.teamId;
  if (!findTeam(league, to)) return noSuchTeam(to);
  if (to === from) return refuse("illegal", "A team cannot trade with itself.");
  if ([give, get].some(({ length }) => length < 1 || length > LIMITS.playersTraded)) {
    return refuse("illegal", `Each team gives 1 to ${LIMITS.playersTraded} players in a trade.`);
  }
  if (league.trades.filter((trade) => trade.from === from).length >= LIMITS.openOffers) {
    return refuse("illegal", `A team may have ${LIMITS.openOffers} offers open. Withdraw one first.`);
  }
  const terms = { from, to, give, get };
  const refusal = refuseTooMany(acting.team) ?? refuseTerms(league, terms);
  return refusal ?? log.add({ type: "TradeProposed", tradeId: league.seq + 1, ...terms });
}

function makeTrade(log: Log, terms: Terms, approved: boolean): LeagueDecision {
  const league = log.state;
  const refusal =
    refuseTerms(league, terms) ??
    refuseMidGame(league, teamOf(league, terms.from)) ??
    refuseMidGame(league, teamOf(league, terms.to));
  if (refusal) return refusal;
  log.add({ type: "TradeMade", ...terms, approved });
  return dropImpossibleTrades(log);
}

const ENDINGS = {
  refused: "was refused",
  withdrawn: "was withdrawn",
  vetoed: "was vetoed",
  playerMoved: "fell through, because a player in it has moved",
  managerChanged: "fell through, because a team changed hands",
  deadline: "fell through at the trade deadline",
} as const;

function notOpen({ transactions }: League, tradeId: number): LeagueRefusal {
  const last = transactions.findLast((each) => "tradeId" in each && each.tradeId === tradeId);
  if (last?.type === "TradeMade") return refuse("out_of_turn", "That trade has already been made.");
  if (last?.type === "TradeDropped") return refuse("out_of_turn", `That trade ${ENDINGS[last.reason]}.`);
  return refuse("illegal", `There is no trade ${tradeId}.`);
}

type Answer = CommandOf<"acceptTrade" | "refuseTrade" | "withdrawTrade" | "approveTrade" | "vetoTrade">;

export function answerTrade(log: Log, { type, by, tradeId }: Answer): LeagueDecision {
  const league = log.state;
  const trade = league.trades.find((each) => each.tradeId === tradeId);
  if (!trade) return notOpen(league, tradeId);
  const { status, ...terms } = trade;
  if (type === "approveTrade" || type === "vetoTrade") {
    if (status !== "accepted") return refuse("out_of_turn", "That trade has not been accepted yet.");
    return type === "vetoTrade"
      ? log.add({ type: "TradeDropped", ...terms, reason: "vetoed" })
      : makeTrade(log, terms, true);
  }
  const { teamId, name } = teamOf(league, type === "withdrawTrade" ? trade.from : trade.to);
  if (!actsFor(league, by, teamId)) return forbid(`Only the manager of ${name} can do that.`);
  if (status === "accepted") return refuse("out_of_turn", "That trade is agreed, and waits for the commissioner.");
  if (type !== "acceptTrade") {
    return log.add({ type: "TradeDropped", ...terms, reason: type === "refuseTrade" ? "refused" : "withdrawn" });
  }
  if (!league.plan.tradeApproval) return makeTrade(log, terms, false);
  const promised = [...terms.give, ...terms.get].find((cardId) =>
    league.trades.some((other) => other.status === "accepted" && [...other.give, ...other.get].includes(cardId)),
  );
  if (promised !== undefined) {
    return refuse("out_of_turn", `${cardOf(league, promised).name} is in a trade that waits for the commissioner.`);
  }
  return refuseTerms(league, terms) ?? log.add({ type: "TradeAccepted", ...terms });
}

function refuseSigning(league: League, team: LeagueTeam, cardId: CardId, releases: number): LeagueRefusal | null {
  if (!league.freeAgents.some((agent) => agent.cardId === cardId)) {
    const card = league.cards.get(cardId);
    return refuse("illegal", `${card?.name ?? `"${cardId.slice(0, 80)}"`} is not a free agent.`);
  }
  if (releases > 0 || team.roster.length < team.rosterSize) return null;
  return refuse("illegal", `${team.name} have a full roster of ${team.roster.length}. Name a player to release.`);
}

export function signOrRelease(log: Log, command: CommandOf<"sign" | "release">): LeagueDecision {
  const league = log.state;
  const acting = actingTeam(league, command);
  if (!acting.ok) return acting;
  const { team } = acting;
  const [signed, released] = command.type === "sign" ? [command.cardId, command.release] : [undefined, command.cardId];
  const [coming, leaving] = [signed === undefined ? [] : [signed], released === undefined ? [] : [released]];
  const refusal =
    refuseClosed(league, team) ??
    refuseTooMany(team) ??
    refuseMidGame(league, team) ??
    (signed === undefined ? null : refuseSigning(league, team, signed, leaving.length)) ??
    refuseChange(league, team, leaving, coming);
  if (refusal) return refusal;
  for (const cardId of leaving) log.add({ type: "PlayerReleased", teamId: team.teamId, cardId });
  for (const cardId of coming) log.add({ type: "PlayerSigned", teamId: team.teamId, cardId });
  return dropImpossibleTrades(log);
}
