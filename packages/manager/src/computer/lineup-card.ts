import {
  battingOf,
  currentLineup,
  isFieldPosition,
  ranked,
  realigned,
  usualLineup,
  whyNotChange,
  whyNotRelieve,
  inningOfNine,
  type Answer,
  type Club,
  type ClubStatus,
  type Lineup,
  type PlayerId,
} from "@hotcorner/rules";
import { cardWorth } from "../odds/matchup";
import { reservesOf } from "./bench";
import { chooseReliever } from "./bullpen";
import type { Dugout } from "./dugout";
import { gloveWorth, withRangeInMind } from "./gloves";

/** The best man in the rotation who is fully rested, or failing that whoever started most. */
function chooseStarter(club: Club, status: ClubStatus): PlayerId | undefined {
  const others = club.pitchers.toSorted((a, b) => b.starts - a.starts).map(({ id }) => id);
  const rested = (id: PlayerId): boolean => status[id]?.out === undefined && !status[id]?.weary;
  const able = (id: PlayerId): boolean => status[id]?.out === undefined;
  return club.rotation.find(rested) ?? club.rotation.find(able) ?? others.find(rested) ?? others.find(able);
}

export function startingLineup({ state: { fixture }, club, side }: Dugout): Answer {
  const status = fixture.status[side];
  const usual = usualLineup(club, fixture.switches.dh, status, chooseStarter(club, status));
  const { order, pitcher } = usual.lineup;
  // A two-way starter can only be the designated hitter.
  const pitcherIsDh = order.some(({ player, position }) => player === pitcher && position === "DH");
  if (!fixture.switches.range || pitcherIsDh) return { type: "setLineup", ...usual };
  const reserves = club.batters.filter(({ id }) => id !== pitcher && usual.roster.includes(id));
  return {
    type: "setLineup",
    roster: usual.roster,
    lineup: { pitcher, order: withRangeInMind(club, order, reserves) },
  };
}

function withPitcher(lineup: Lineup, pitcher: PlayerId): Lineup {
  return { pitcher, order: lineup.order.map((spot) => (spot.position === "P" ? { ...spot, player: pitcher } : spot)) };
}

function change({ state, side }: Dugout, lineup: Lineup): Answer | null {
  return whyNotChange(state, side, lineup) === null ? { type: "changeLineup", lineup } : null;
}

/** A legal defence after pinch hitters, runners or an injury, with the manager's own choice of new pitcher. */
export function realignment(dugout: Dugout): Answer {
  const lineup = realigned(dugout.state, dugout.side);
  const reliever = lineup.pitcher === dugout.team.pitcher ? null : chooseReliever(dugout);
  return (reliever && change(dugout, withPitcher(lineup, reliever.id))) ?? { type: "changeLineup", lineup };
}

/** When the new pitcher would bat next inning, he takes the slot of a man who has just batted instead. */
function doubleSwitch(dugout: Dugout, pitcher: PlayerId): Answer | null {
  const { club, team, state } = dugout;
  const pitcherSlot = team.order.findIndex(({ position }) => position === "P");
  const anotherInning = inningOfNine(state) >= 6 && inningOfNine(state) <= 8;
  if (pitcherSlot < 0 || (pitcherSlot - team.up + 9) % 9 > 1 || !anotherInning) return null;
  // Managers took to it only once they were using bullpens freely.
  if (dugout.random("bench") > (club.style.pitchers - 2) / 1.5) return null;
  const reserves = reservesOf(dugout);
  for (const back of reserves.length >= 3 ? [1, 2] : []) {
    const slot = (team.up + 9 - back) % 9;
    const spot = team.order[slot];
    if (!spot || !isFieldPosition(spot.position)) continue;
    const { position } = spot;
    const leaving = cardWorth(battingOf(club, spot.player).card);
    const reserve = reserves.find((each) => each.fielding[position] && cardWorth(each.card) > leaving - 0.08);
    if (!reserve) continue;
    const order = team.order
      .with(slot, { player: pitcher, position: "P" })
      .with(pitcherSlot, { player: reserve.id, position });
    return change(dugout, { order, pitcher });
  }
  return null;
}

export function pitchingChange(dugout: Dugout): Answer | null {
  const reliever = chooseReliever(dugout);
  if (!reliever || whyNotRelieve(dugout.state, dugout.side, reliever.id) !== null) return null;
  return doubleSwitch(dugout, reliever.id) ?? { type: "relieve", pitcher: reliever.id };
}

/** The runs a game by which a glove must be better to come in for the ninth. */
const MUCH_BETTER_GLOVE = 0.08;

/** With a small lead in the ninth, a much surer or quicker fielder replaces a poor one. */
export function defensiveChange(dugout: Dugout): Answer | null {
  const { club, team, state, lead } = dugout;
  if (inningOfNine(state) < 9 || lead < 1 || lead > 3) return null;
  const reserves = reservesOf(dugout);
  for (const [slot, { player, position }] of reserves.length >= 2 ? team.order.entries() : []) {
    if (!isFieldPosition(position) || position === "P") continue;
    const worth = (id: PlayerId): number => gloveWorth(club, id, position, state.fixture.switches.range);
    const able = reserves.filter(({ fielding }) => fielding[position]);
    const [best] = ranked(able, ({ id }) => worth(id));
    if (!best || worth(best.id) < worth(player) + MUCH_BETTER_GLOVE) continue;
    return change(dugout, { ...currentLineup(team), order: team.order.with(slot, { player: best.id, position }) });
  }
  return null;
}
