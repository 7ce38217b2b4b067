import {
  endsDh,
  isDoubleSwitch,
  type Change,
  type Club,
  type Defense,
  type Position,
  type Tactic,
  type Team,
} from "@hotcorner/rules";
import { TACTIC_NAMES } from "../labels";
import { fullName, listed, ordinal, shortName } from "../names";
import { capitalized, positionName, sentence } from "./field";

/** Empty for an ordinary defence. */
export function tellDefense(defense: Defense, batter: string): string {
  if (defense.intentionalWalk) return sentence(`Four fingers go up for ${batter}`);
  const words = listed(
    [
      defense.infield === "in" && "the infield comes in",
      defense.infield === "corners" && "the corners come in",
      defense.guardLine && "the third baseman guards the line",
      defense.pitchAround && `they will pitch around ${batter} (Case ${defense.pitchAround})`,
    ].filter((part) => typeof part === "string"),
  );
  return words && sentence(capitalized(words));
}

export function tellTactic(tactic: Tactic): string {
  return `The sign from the dugout: ${TACTIC_NAMES[tactic].toLowerCase()}.`;
}

export const DH_ENDS = "The club gives up its designated hitter";

function playing(position: Position): string {
  return `${position.endsWith("F") ? "in" : "at"} ${positionName(position)}`;
}

/** `team` is as it stood before. A new man replaces whoever had his job, whatever place in the order he takes. */
export function tellChanges(changes: readonly Change[], club: Club, team: Team): string {
  const pitcher = team.pitched.at(-1);
  const relieves = ({ player, position }: Change): boolean => position === "P" && player !== pitcher;
  const told = changes.map((change) => {
    const { player, position, slot, replaces } = change;
    const batting = slot === null ? "" : `, batting ${ordinal(slot + 1)}`;
    if (relieves(change)) {
      const relieved = pitcher === undefined ? "" : ` for ${shortName(club, pitcher)}`;
      return `${fullName(club, player)} comes in to pitch${relieved}${replaces === pitcher ? "" : batting}`;
    }
    if (replaces === undefined) {
      const pinched = slot !== null && /^P[HR]$/.test(team.order[slot]?.position ?? "");
      return `${shortName(club, player)} ${pinched ? "stays in the game" : "takes over"} ${playing(position)}`;
    }
    if (position === "P") return `${shortName(club, player)} enters the order${batting}`;
    if (player === team.pitcher)
      return `${shortName(club, player)} moves from the mound to ${positionName(position)}${batting}`;
    const had = team.order.find((spot) => spot.position === position)?.player;
    const leaves = changes.some((other) => other.replaces === had) ? had : undefined;
    const replaced = leaves === undefined ? "comes in" : `replaces ${shortName(club, leaves)}`;
    return `${fullName(club, player)} ${replaced} ${playing(position)}${batting}`;
  });
  const opening = isDoubleSwitch(team, changes) ? ["A double switch"] : [];
  return [...opening, ...told, ...(endsDh(team, changes) ? [DH_ENDS] : [])].map(sentence).join(" ");
}
