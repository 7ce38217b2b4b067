/** A season as it was played: its real schedule, starters and lineups, and who was with each club when. */
import { cardIdOf } from "@hotcorner/cards";
import { SIDES, type ClubStatus, type Lineup, type PlayerStatus } from "@hotcorner/rules";
import { FEWEST, STEPS } from "../games/availability";
import { nextGameOf, teamOf, type TeamId } from "../games/state";
import type { CardId } from "./cards";
import type { RealFixture, RoundGame } from "./events";
import type { League } from "./state";

const DAYS_A_ROUND = 3;

/** A reserve may sit for this long before his first game for a club, and after his last. */
const DAYS_UNUSED = 10;

/** A pitcher is kept out of the bullpen for this long before a start. */
const DAYS_BEFORE_A_START = 3;

/** Once teams have been drafted, the real season no longer fits them. */
export function isAsPlayed({ plan }: League): boolean {
  return plan.asPlayed === true && plan.draft === null;
}

export function realSchedule({ realGames }: League): RoundGame[] {
  return realGames.map(({ day, visitor, home }, index) => {
    return { number: index + 1, day, round: Math.ceil(day / DAYS_A_ROUND), visitor, home };
  });
}

/** By cards' ids. Null unless it is a real game of this team's. */
export function realLineup(league: League, number: number, teamId: TeamId): Lineup | null {
  const game: RealFixture | undefined = isAsPlayed(league) ? league.realGames[number - 1] : undefined;
  const side = SIDES.find((each) => game?.[each] === teamId);
  if (!game || !side) return null;
  const idOf = (player: string): CardId => cardIdOf(teamOf(league, teamId).origin?.id ?? "", player);
  const { order, pitcher } = game.lineups[side];
  return { order: order.map(([player, position]) => ({ player: idOf(player), position })), pitcher: idOf(pitcher) };
}

/** The real starters of the team's games in the next few days. */
export function comingStarters(league: League, teamId: TeamId): CardId[] {
  const [today, ...later] = teamOf(league, teamId).upcoming;
  const dayOf = (number: number = 0): number => league.games[number - 1]?.day ?? 0;
  return later
    .slice(0, 2 * DAYS_BEFORE_A_START)
    .filter((number) => dayOf(number) <= dayOf(today) + DAYS_BEFORE_A_START)
    .flatMap((number) => realLineup(league, number, teamId)?.pitcher ?? []);
}

/** Those who had not yet joined the club, or had left it, are out. One who really started can, if only weary. */
export function statusAsPlayed(league: League, teamId: TeamId, rested: ClubStatus): ClubStatus {
  const game = nextGameOf(league, teamId);
  if (!game || !isAsPlayed(league)) return rested;
  const status: Record<CardId, PlayerStatus> = { ...rested };
  const real = realLineup(league, game.number, teamId);
  for (const cardId of real ? [real.pitcher, ...real.order.map(({ player }) => player)] : []) {
    if (status[cardId]?.out && status[cardId].out !== "injured") status[cardId] = { weary: STEPS.weary };
  }
  const day = Math.min(game.day, league.realGames.at(-1)?.day ?? 0);
  const { roster, origin } = teamOf(league, teamId);
  const away = (league.stints[teamId] ?? [])
    .filter(([, first, last]) => day < first - DAYS_UNUSED || day > last + DAYS_UNUSED)
    .map(([player]) => cardIdOf(origin?.id ?? "", player))
    .filter((cardId) => roster.includes(cardId));
  const left = roster
    .filter((cardId) => !away.includes(cardId) && !status[cardId]?.out)
    .map((id) => league.cards.get(id));
  const enough =
    left.filter((card) => card?.batter).length >= FEWEST.batters &&
    left.filter((card) => card?.pitcher).length >= FEWEST.pitchers;
  for (const cardId of enough ? away : []) status[cardId] = { out: "elsewhere" };
  return status;
}
