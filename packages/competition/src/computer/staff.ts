/** Who starts today, and who is in the bullpen. */
import { ranked } from "@hotcorner/rules";
import { STEPS } from "../games/availability";
import type { CardId } from "../league/cards";
import type { Squad } from "./squad";

/** Starters between turns go to the bullpen only to make it this large. */
const FEWEST_RELIEVERS = 3;

/** A closer is rested only when he is this much further ahead of his share than another would be. */
const CLOSERS_CALL = 3;

function rotationOf({ instructions, club }: Squad): readonly CardId[] {
  return instructions.rotation?.length ? instructions.rotation : club.rotation;
}

function relieversNamedBy({ instructions: { bullpen = {} } }: Squad): CardId[] {
  return [bullpen.closer ?? [], bullpen.setup ?? [], bullpen.long ?? []].flat();
}

/** Whoever has waited longest, and a rested man before a weary one. */
function ownersStarter(squad: Squad): CardId | undefined {
  const { rotation = [] } = squad.instructions;
  const able = rotation.filter((id) => squad.isFit(id) && squad.weariness(id) <= STEPS.weary);
  const lastStart = (id: CardId): number => squad.work(id).outings.find(({ starter }) => starter)?.day ?? 0;
  return able.toSorted((a, b) => squad.weariness(a) - squad.weariness(b) || lastStart(a) - lastStart(b))[0];
}

/** The best who is rested and has a start coming to him, or else whoever it costs least. */
function computersStarter(squad: Squad): CardId {
  const { club } = squad;
  const starters = ranked(club.pitchers, ({ starts }) => starts).map(({ id }) => id);
  const fit = [...new Set([...club.rotation, ...starters])].filter((id) => squad.isFit(id));
  const relievers = relieversNamedBy(squad);
  const cost = (id: CardId): number =>
    (squad.isActive(id) ? 0 : 1000) +
    (relievers.includes(id) ? 100 : 0) +
    (squad.card(id).pitcher?.starts ? 0 : 6) +
    2 * squad.weariness(id) +
    Math.max(0, squad.ahead(id, "outs") - 1) +
    (squad.isPaced && squad.startsOwed(id) <= 0 ? 0.5 - squad.startsOwed(id) : 0);
  return ranked(fit, (id) => -cost(id))[0] as CardId;
}

export function starterOf(squad: Squad): CardId {
  return ownersStarter(squad) ?? computersStarter(squad);
}

/** In the order that they are to dress. `spare` are those who sit unless the owner has said who dresses. */
export function bullpenOf(squad: Squad, starter: CardId): { arms: CardId[]; spare: CardId[] } {
  const { pitchers, style } = squad.club;
  const [rotation, named] = [rotationOf(squad), relieversNamedBy(squad)];
  const use = pitchers
    .filter(({ id }) => id !== starter && squad.isActive(id))
    .map(({ id, saveRate = 0, reliefGames }) => {
      const ahead = squad.ahead(id, "outs") - CLOSERS_CALL * saveRate;
      const starts = reliefGames === 0 || rotation.includes(id);
      const priority = squad.isPaced ? -ahead : squad.card(id).value;
      return { id, ahead, priority, rank: named.includes(id) ? 2 : Number(!starts) };
    })
    .sort((a, b) => b.rank - a.rank || b.priority - a.priority);
  const usual = Math.round(style.pitchers + 2.5);
  const arms = use
    .filter(({ rank, ahead }, place) => {
      if (rank === 2 || place < FEWEST_RELIEVERS) return true;
      return rank === 1 && (place < usual - 1 || (place < usual + 2 && ahead <= 1));
    })
    .map(({ id }) => id);
  return { arms, spare: use.map(({ id }) => id).filter((id) => !arms.includes(id)) };
}
