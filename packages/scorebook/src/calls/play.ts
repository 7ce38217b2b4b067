import {
  battedBall,
  battingSide,
  completesBatter,
  currentOuting,
  fielderOf,
  fieldingSide,
  HIT_BASES,
  isHit,
  outsOn,
  runsOn,
  scores,
  type Fielder,
  type GameState,
  type Move,
  type OutKind,
  type Play,
  type PlayerId,
} from "@hotcorner/rules";
import { errorlessMoves, isOnTheGround, misplayedPitch, relay, sacrificeOn, stealOn } from "../credits";
import { counted, fullName, listed, shortName } from "../names";
import { atBase, baseName, sentence, toward } from "./field";

/** A play, and the game as it stood before it. */
interface Scene {
  readonly play: Play;
  readonly state: GameState;
  readonly batter: string;
  readonly pitcher: string;
}

const OUT_VERBS: Readonly<Record<OutKind, string>> = {
  hard: "grounds out sharply",
  force: "grounds out",
  slow: "taps out",
  pop: "pops out",
  fly: "flies out",
  deepFly: "flies out deep",
  liner: "lines out",
};

export const HOME_RUNS = ["a home run", "a two-run homer", "a three-run homer", "a grand slam"];

function runner({ state }: Scene, id: PlayerId): string {
  return shortName(state.fixture.clubs[battingSide(state)], id);
}

function fielder({ state }: Scene, number: Fielder): string {
  return shortName(state.fixture.clubs[fieldingSide(state)], fielderOf(state, number));
}

/** Varies the wording, the same way for every reader of the log. */
function oneOf({ state }: Scene, ...ways: string[]): string {
  return ways[(state.drawCount + state.inning) % ways.length] ?? "";
}

function errorBy(scene: Scene): string {
  const { error } = scene.play;
  return error ? `${error.kind === "throwing" ? "a throwing" : "an"} error by ${fielder(scene, error.fielder)}` : "";
}

function hit(scene: Scene): string {
  const { play, batter } = scene;
  const to = toward(play.fielder);
  if (play.result === "HR")
    return `${batter} ${oneOf(scene, "hits", "belts", "launches")} ${HOME_RUNS[runsOn(play) - 1]}${to}!`;
  if (play.bunt) return `${batter} bunts for a single${to}`;
  if (play.twist === "holeOpened") return `With the line guarded, ${batter} singles through the hole into left`;
  if (play.twist === "throughInfield") return `${batter} pokes a single past the drawn-in infield`;
  if (play.twist === "outOfReach" && play.code) {
    const beaten = fielder(scene, battedBall(play.code).fielder);
    return `${batter} ${play.result === "2B" ? "doubles" : "singles"}${to}, just beyond the reach of ${beaten}`;
  }
  if (play.shortenedFrom)
    return `${batter} drives one${to}, and needs only a ${play.result === "1B" ? "single" : "double"}`;
  if (play.result === "3B") return `${batter} ${oneOf(scene, "triples", "drives a triple")}${to}`;
  if (play.result === "2B") return `${batter} ${oneOf(scene, "doubles", "rips a double", "drives a double")}${to}`;
  if ((play.fielder ?? 0) < 7) return `${batter} is safe on an infield single${to}`;
  return `${batter} ${oneOf(scene, "singles", "lines a single", "singles", "bloops a single")}${to}`;
}

/** Whether the batter's sentence names a double or triple play, so that its outs need no other. */
function turnsTwo(play: Play): boolean {
  return outsOn(play) > 1 && isOnTheGround(play) && !isHit(play.result);
}

function battedOut(scene: Scene): string {
  const { play, batter, state } = scene;
  const to = toward(play.fielder);
  const sacrifice = sacrificeOn(play, state);
  if (turnsTwo(play)) {
    const kind = outsOn(play) === 3 ? "triple play!" : "double play";
    const turned = sentence(`${batter} ${play.bunt ? "bunts" : "grounds"} into a ${relay(play).join("-")} ${kind}`);
    const retired = listed(play.moves.filter((move) => move.out).map((move) => runner(scene, move.runner)));
    return `${turned} ${retired} are out${play.result === "FC" ? `, and ${batter} is safe` : ""}`;
  }
  if (play.result === "FC")
    return `${batter} ${play.bunt ? "bunts" : "grounds"}${to} and is safe on a fielder's choice`;
  if (sacrifice === "SF") return `${batter} is out on a sacrifice fly${to}`;
  if (sacrifice)
    return `${batter} lays down ${play.bunt?.kind === "squeeze" ? "the squeeze" : "a sacrifice"} bunt${to}, and is out at first`;
  if (play.bunt)
    return isOnTheGround(play)
      ? `${batter} bunts${to} and is thrown out`
      : `${batter} pops up the bunt${to}, and is out`;
  if (play.twist === "lineGuarded")
    return `${batter} smashes one down the line, right at ${fielder(scene, 5)}, and is out`;
  if (play.infieldFly) return `${batter} pops up${to}, and is out on the infield fly rule`;
  const kind = play.code ? battedBall(play.code).kind : null;
  if (kind === "pop" && play.fielder === 2) return `${batter} fouls out${to}`;
  return `${batter} ${kind ? OUT_VERBS[kind] : "is out"}${to}`;
}

function removal({ play: { removed, result }, state }: Scene): string {
  if (!removed) return "Play is held up";
  const name = fullName(state.fixture.clubs[removed.side], removed.player);
  if (result === "ejection") return `${name} argues once too often and is ejected!`;
  return `${name} is hurt and has to leave${removed.games ? `; he will miss ${counted(removed.games, "more game")}` : ""}`;
}

function opening(scene: Scene): string {
  const { play, batter, pitcher } = scene;
  const charged = misplayedPitch(play) !== null;
  switch (play.result) {
    case "1B":
    case "2B":
    case "3B":
    case "HR":
      return hit(scene);
    case "out":
    case "FC":
      return battedOut(scene);
    case "W":
      if (play.twist === "pitchedAround") return `${pitcher} gives ${batter} nothing to hit, and walks him`;
      return `${batter} ${oneOf(scene, "walks", "draws a walk", "takes ball four")}`;
    case "IW":
      return `${batter} is walked intentionally`;
    case "HBP":
      return `${batter} is hit by a pitch`;
    case "K":
      if (charged) return `${batter} strikes out, but the pitch gets away and he is safe at first`;
      if (play.bunt) return `${batter} bunts foul for strike three, and is out`;
      return oneOf(scene, `${batter} strikes out`, `${pitcher} strikes out ${batter}`, `${batter} is out on strikes`);
    case "E":
      return `${batter} ${play.bunt ? "bunts and " : ""}is safe on ${errorBy(scene)}`;
    case "CI":
      return `${batter} is awarded first on catcher's interference by ${fielder(scene, 2)}`;
    case "steal":
      return play.hitAndRun ? `${batter} misses the pitch on the hit and run` : "";
    case "noJump":
      return `${pitcher} keeps ${play.stayed ? runner(scene, play.stayed) : "the runner"} close: he cannot get a jump`;
    case "pickoff":
      return play.moves.length > 0 ? "" : "The runner dives back ahead of a pickoff throw";
    case "BK":
      return charged ? `${pitcher} is called for a balk` : `${pitcher} steps off: no balk`;
    case "WP":
      return charged ? `${pitcher} throws a wild pitch` : `${fielder(scene, 2)} blocks one in the dirt`;
    case "PB":
      return charged
        ? `Passed ball by ${fielder(scene, 2)}`
        : `${fielder(scene, 2)} juggles the pitch but keeps it close`;
    case "ejection":
    case "injury":
      return removal(scene);
    case "DI":
    case "OA":
    case "FLE":
      return "";
  }
}

function retired(scene: Scene, move: Move): string {
  const name = runner(scene, move.runner);
  const by = (move.fielders?.length ?? 0) > 1 ? `, ${move.fielders?.join("-")}` : "";
  if (move.stealing) return `${name} is caught stealing ${baseName(move.to)}${by}`;
  if (scene.play.result === "pickoff") return `${scene.pitcher} picks ${name} off ${baseName(move.from)}`;
  if (move.out === "doubledOff") return `${name} is doubled off ${baseName(move.from)}`;
  return `${name} is ${move.out === "force" ? "forced" : "thrown out"} ${atBase(move.to)}${by}`;
}

function advanced(scene: Scene, move: Move, blame: () => string): string {
  const name = runner(scene, move.runner);
  const reaches = move.to === 4 ? "scores" : `goes to ${baseName(move.to)}`;
  const cause = move.onError ? blame() : move.onThrow ? " on the throw" : "";
  if (stealOn(move, scene.play) !== "SB") return `${name} ${reaches}${cause}`;
  return `${name} steals ${baseName(move.from + 1)}${move.to > move.from + 1 ? ` and ${reaches}${cause}` : ""}`;
}

/** What became of the runners, and of a batter who did more or less than his hit says. */
function running(scene: Scene): string[] {
  const { play, state } = scene;
  if (play.result === "HR") return [];
  let blamed = false;
  // The error is given as the cause once, and goes without saying for the runners after that.
  const blame = (): string => {
    const cause = blamed ? "" : play.result === "E" ? " on the error" : ` on ${errorBy(scene)}`;
    blamed = true;
    return cause;
  };
  const batterDue = isHit(play.result) ? HIT_BASES[play.result] : 1;
  const told = play.moves.filter((move) => move.from > 0 || move.to > batterDue);
  const outs = turnsTwo(play) ? [] : told.filter((move) => move.out);
  const safe = state.outs + outsOn(play) >= 3 ? told.filter(scores) : told.filter((move) => !move.out);
  const home = safe.filter((move) => scores(move) && !move.onError && !move.onThrow && !move.stealing);
  const names = listed(home.map((move) => runner(scene, move.runner)));
  // A steal is told before the runs that a throw on it lets in.
  const others = safe.filter((move) => !home.includes(move)).sort((a, b) => Number(!a.stealing) - Number(!b.stealing));
  const advances = [
    ...(home.length > 0 ? [`${names} ${home.length > 1 ? "score" : "scores"}`] : []),
    ...others.map((move) => advanced(scene, move, blame)),
  ];
  const many = outsOn(play) > 1 && !turnsTwo(play) ? (outsOn(play) === 3 ? "Triple play!" : "Double play") : "";
  return [...outs.map((move) => retired(scene, move)), many, advances.join("; ")];
}

function lead(scene: Scene): string {
  const { play } = scene;
  if (play.clutch === "BD" && isHit(play.result)) return "In the clutch!";
  if (play.clutch === "CD" && play.fielder && outsOn(play) > 0)
    return `What a play by ${fielder(scene, play.fielder)}!`;
  return play.hitAndRun && completesBatter(play) ? "The hit and run is on" : "";
}

function rangeShown(scene: Scene): string {
  const { twist, fielder: number, error } = scene.play;
  return twist === "runDown" && number && !error ? `${fielder(scene, number)} went a long way to take a hit away` : "";
}

function sceneOf(play: Play, batter: PlayerId, state: GameState): Scene {
  const { clubs } = state.fixture;
  return {
    play,
    state,
    batter: shortName(clubs[battingSide(state)], batter),
    pitcher: shortName(clubs[fieldingSide(state)], currentOuting(state).pitcher),
  };
}

/** A finished play, as a broadcaster would say it. `over` is whether it ended the game. */
export function tellPlay(play: Play, batter: PlayerId, before: GameState, over: boolean): string {
  const scene = sceneOf(play, batter, before);
  const sacrifice = play.result === "E" && sacrificeOn(play, before) ? "He is credited with a sacrifice" : "";
  const stillUp = !completesBatter(play) && before.outs + outsOn(play) < 3 && play.removed?.player !== batter;
  const spared = play.result === "steal" && errorlessMoves(play).some((move) => move.out) && outsOn(play) === 0;
  return [
    lead(scene),
    opening(scene),
    spared ? "The throw has him beaten" : "",
    ...running(scene),
    sacrifice,
    rangeShown(scene),
    stillUp && !over ? `${scene.batter} is still up` : "",
  ]
    .filter(Boolean)
    .map(sentence)
    .join(" ");
}

/** A ball in play while a manager decides what his runner does. */
export function tellBallInPlay(play: Play, batter: PlayerId, before: GameState): string {
  const { batter: name } = sceneOf(play, batter, before);
  const ball =
    play.result === "2B"
      ? "Double"
      : isHit(play.result)
        ? "Base hit"
        : isOnTheGround(play)
          ? "Ground ball"
          : play.code?.startsWith("L")
            ? "Line drive"
            : "Fly ball";
  const caught = play.moves.some((move) => move.from === 0 && move.out === "caught");
  return sentence(`${ball}${toward(play.fielder)} by ${name}${caught ? ", and he is out" : ""}`);
}
