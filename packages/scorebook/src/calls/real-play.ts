/** The call of a real play. It says what the record says and no more, so it has none of the colour of our own. */
import {
  battingSide,
  currentOuting,
  fielderOf,
  fieldingSide,
  HIT_BASES,
  isHit,
  outsOn,
  runsOn,
  scores,
  type GameState,
  type Move,
  type Play,
  type PlayerId,
  type Ruling,
} from "@hotcorner/rules";
import { outsTogether, relay, stealOn } from "../credits";
import { listed, shortName } from "../names";
import { atBase, baseName, sentence, toward } from "./field";
import { HOME_RUNS } from "./play";

interface Scene {
  readonly play: Play;
  readonly ruling: Ruling;
  readonly state: GameState;
  readonly batter: string;
}

const VERBS = { ground: "grounds", liner: "lines", fly: "flies", pop: "pops" } as const;
const HITS = { "1B": "singles", "2B": "doubles", "3B": "triples" } as const;

function runner({ state }: Scene, id: PlayerId): string {
  return shortName(state.fixture.clubs[battingSide(state)], id);
}

function defender({ state }: Scene, id: PlayerId = currentOuting(state).pitcher): string {
  return shortName(state.fixture.clubs[fieldingSide(state)], id);
}

/** " by Buckner", for the error at that place in the list. */
function culprit(scene: Scene, at: number): string {
  const fielder = scene.ruling.errors?.[at];
  return fielder ? ` by ${defender(scene, fielderOf(scene.state, fielder))}` : "";
}

function battedOut({ play, ruling, batter }: Scene): string {
  const to = toward(play.fielder);
  if (ruling.groundedIntoDoublePlay)
    return `${batter} ${ruling.bunt ? "bunts" : "grounds"} into a ${`${relay(play).join("-")} double play`.trim()}`;
  if (ruling.sacrifice === "SF") return `${batter} hits a sacrifice fly${to}`;
  if (ruling.sacrifice) return `${batter} sacrifices${to}${play.result === "FC" ? ", and is safe" : ""}`;
  const verb = ruling.bunt ? "bunts" : ruling.ball && VERBS[ruling.ball];
  if (play.result === "FC") return `${batter} ${verb && to ? `${verb}${to} and ` : ""}reaches on a fielder's choice`;
  if (play.infieldFly) return `${batter} pops up${to}, and is out on the infield fly rule`;
  if (ruling.foul && ruling.ball !== "ground") return `${batter} fouls out${to}`;
  return verb ? `${batter} ${verb} out${to}` : `${batter} is out${to && ` on a ball${to}`}`;
}

function opening(scene: Scene): string {
  const { play, ruling, batter } = scene;
  const to = toward(play.fielder);
  switch (play.result) {
    case "1B":
    case "2B":
    case "3B":
      return `${batter} ${ruling.bunt ? "bunts for a hit" : HITS[play.result]}${to}`;
    case "HR":
      return `${batter} hits ${HOME_RUNS[runsOn(play) - 1] ?? "a home run"}${to}!`;
    case "out":
    case "FC":
      return battedOut(scene);
    case "W":
      return `${batter} walks`;
    case "IW":
      return `${batter} is walked intentionally`;
    case "HBP":
      return `${batter} is hit by a pitch`;
    case "K":
      return `${batter} strikes out${play.moves.some((move) => move.from === 0 && !move.out) ? ", but reaches base" : ""}`;
    case "E":
      return `${batter} ${ruling.sacrifice ? "sacrifices and " : ""}reaches on an error${culprit(scene, 0)}`;
    case "CI":
      return `${batter} is awarded first on interference${culprit(scene, 0)}`;
    case "FLE":
      return `A foul fly by ${batter} is dropped${culprit(scene, 0)}, for an error`;
    case "BK":
      return `${defender(scene)} balks`;
    case "DI":
      return "The defence lets the runner go";
    case "pickoff":
      return outsOn(play) > 0 ? "" : "A pickoff play goes wrong";
    default:
      return "";
  }
}

function retired(scene: Scene, move: Move): string {
  const name = runner(scene, move.runner);
  const by = (move.fielders?.length ?? 0) > 1 ? `, ${move.fielders?.join("-")}` : "";
  const picked = scene.play.result === "pickoff" ? "picked off and " : "";
  if (stealOn(move, scene.play) === "CS") return `${name} is ${picked}caught stealing ${baseName(move.to)}${by}`;
  if (stealOn(move, scene.play) === "SB")
    return `${name} steals ${baseName(move.from + 1)}, and is out ${atBase(move.to)}${by}`;
  if (picked && move.to === move.from) return `${name} is picked off ${baseName(move.from)}${by}`;
  if (move.out === "doubledOff") return `${name} is doubled off ${baseName(move.from)}${by}`;
  return `${name} is ${move.out === "force" ? "forced" : "out"} ${atBase(move.to)}${by}`;
}

function advanced(scene: Scene, move: Move): string {
  const name = runner(scene, move.runner);
  const cause = move.onError ? " on the error" : move.onThrow ? " on the throw" : "";
  const reaches = `${move.to === 4 ? "scores" : `goes ${move.to < move.from ? "back " : ""}to ${baseName(move.to)}`}${cause}`;
  if (stealOn(move, scene.play) !== "SB") return `${name} ${reaches}`;
  return `${name} steals ${baseName(move.from + 1)}${move.to > move.from + 1 ? ` and ${reaches}` : ""}`;
}

/** What became of the runners, and of a batter who did more or less than his hit says. */
function running(scene: Scene): string[] {
  const { play, ruling, state } = scene;
  if (play.result === "HR") return [];
  const due = isHit(play.result) ? HIT_BASES[play.result] : 1;
  const told = play.moves.filter(({ from, to, out }) =>
    from > 0 ? out || to !== from : to > due || (out && isHit(play.result)),
  );
  const outs = ruling.groundedIntoDoublePlay ? [] : told.filter((move) => move.out);
  const safe = state.outs + outsOn(play) >= 3 ? told.filter(scores) : told.filter((move) => !move.out);
  const home = safe.filter((move) => scores(move) && !move.onError && !move.onThrow && !move.stealing);
  const names = listed(home.map((move) => runner(scene, move.runner)));
  const advances = [
    ...(home.length > 0 ? [`${names} ${home.length > 1 ? "score" : "scores"}`] : []),
    ...safe.filter((move) => !home.includes(move)).map((move) => advanced(scene, move)),
  ];
  const many = ruling.groundedIntoDoublePlay ? "" : ["", "", "Double play", "Triple play!"][outsTogether(play)];
  return [...outs.map((move) => retired(scene, move)), many ?? "", advances.join("; ")];
}

export function tellRealPlay(play: Play, batter: PlayerId, state: GameState): string {
  const ruling = play.ruling as Ruling;
  const scene = { play, ruling, state, batter: shortName(state.fixture.clubs[battingSide(state)], batter) };
  const named = Number(["E", "CI", "FLE"].includes(play.result));
  const catcher = defender(scene, fielderOf(state, 2));
  const charged = ruling.charged && (play.result === "K" ? runner : defender)(scene, ruling.charged);
  const sentences = [
    opening(scene),
    ruling.pitch && (ruling.pitch === "WP" ? `Wild pitch by ${defender(scene)}` : `Passed ball by ${catcher}`),
    ...(ruling.errors ?? [])
      .slice(named)
      .map((_, at) => `${at + named > 0 ? "Another error" : "Error"}${culprit(scene, at + named)}`),
    ...running(scene),
    charged && `The ${play.result === "K" ? "strikeout" : "walk"} is charged to ${charged}`,
  ].filter((each): each is string => Boolean(each));
  return sentences.map(sentence).join(" ") || "The runners hold.";
}
