import type { CardId, TeamId, Transaction } from "@hotcorner/competition";
import { counted, listed } from "@hotcorner/scorebook/names";
import { clockLength } from "../../../ui/durations";

export interface Names {
  readonly team: (teamId: TeamId) => string;
  readonly player: (cardId: CardId) => string;
}

type Of<Type extends Transaction["type"]> = Extract<Transaction, { type: Type }>;

const PICKED_BY: Readonly<Record<Of<"PlayerPicked">["by"], string>> = {
  manager: "",
  queue: ", automatically",
  clock: ", as the clock ran out",
  computer: ", by the computer",
};

const DROPPED: Readonly<Record<Of<"TradeDropped">["reason"], string>> = {
  refused: "was refused",
  withdrawn: "was withdrawn",
  vetoed: "was vetoed by the commissioner",
  playerMoved: "fell through when one of the players moved",
  managerChanged: "fell through when a team changed hands",
  deadline: "lapsed at the trade deadline",
};

/** One line of the league's transactions. */
export function tellTransaction(event: Transaction, { team, player }: Names): string {
  const players = (cardIds: readonly CardId[]): string => listed(cardIds.map(player));
  const swap = ({ to, give, get }: Pick<Of<"TradeMade">, "to" | "give" | "get">): string =>
    `${players(give)} to ${team(to)} for ${players(get)}`;
  switch (event.type) {
    case "TeamTaken":
      return `${event.name} takes charge of ${team(event.teamId)}.`;
    case "TeamNamed":
      return `A team takes the name ${event.name}.`;
    case "InvitedAgain":
      return `The commissioner makes a new invite for ${team(event.teamId)}.`;
    case "ManagerRemoved":
      return `The commissioner removes the manager of ${team(event.teamId)}, and opens the seat.`;
    case "HandedToComputer":
      return `The commissioner hands ${team(event.teamId)} to the computer.`;
    case "OfficePassed":
      return `${event.name} becomes the commissioner.`;
    case "DeadlineExtended":
      return `The commissioner adds ${clockLength(event.seconds)} to the ${event.of === "pick" ? "pick clock" : "round"}.`;
    case "DraftBegan":
      return `The draft begins, in this order: ${listed([...new Set(event.order)].map(team))}.`;
    case "PlayerPicked":
      return `Pick ${event.number}: ${player(event.cardId)} to ${team(event.teamId)}${PICKED_BY[event.by]}.`;
    case "DraftFinishOrdered":
      return "The commissioner has the computer finish the draft.";
    case "SeasonBegan":
      return "The season opens.";
    case "SimulationOrdered": {
      const extent = event.throughDay === null ? "to the champion" : `through day ${event.throughDay}`;
      return event.by === "deadline"
        ? `The round's deadline passes, and games are simulated ${extent}.`
        : `The commissioner has games simulated ${extent}.`;
    }
    case "SimulationStopped":
      return "The commissioner stops the simulation.";
    case "TradeProposed":
      return `${team(event.from)} offer ${swap(event)}.`;
    case "TradeAccepted":
      return `${team(event.from)} agree to send ${swap(event)}, if the commissioner approves.`;
    case "TradeMade":
      return `${team(event.from)} trade ${swap(event)}${event.approved ? ", with the commissioner's approval" : ""}.`;
    case "TradeDropped":
      return `The offer by ${team(event.from)} of ${swap(event)} ${DROPPED[event.reason]}.`;
    case "PlayerSigned":
      return `${team(event.teamId)} sign ${player(event.cardId)}.`;
    case "PlayerReleased":
      return `${team(event.teamId)} release ${player(event.cardId)}.`;
    case "GameCalledOff":
      return `Game ${event.number} is called off, and will be played again.`;
    case "PlayoffsBegan":
      return `The play-offs begin. The seeds are ${listed(event.seeds.map(({ teamId }) => team(teamId)))}.`;
    case "ChampionCrowned":
      return `${team(event.teamId)} are the champions.`;
    case "NextSeasonOpened": {
      const draft = event.draft && `, with ${counted(event.draft.keepers, "keeper")} a team and a new draft`;
      return `The commissioner opens season ${event.season}${draft ?? ""}.`;
    }
    case "KeepersChosen":
      return `${team(event.teamId)} keep ${players(event.cardIds) || "nobody"}.`;
  }
}
