/** Reads the last field of a `play` record: the event, its /modifiers, then a dot and the runners' advances. */
import { HIT_BASES, isHit, type Fielder, type Finish, type PlayResult, type Start } from "@hotcorner/rules";
import { quoted, RecordError } from "./record-error";

/** Who handled the ball on one runner, and the last of them, if he failed to make the play. */
interface Handling {
  readonly fielders: readonly Fielder[];
  readonly error: boolean;
}

/** What the notation says of one runner. */
export interface Advance {
  to: Finish;
  out: boolean;
  /** For an out, ending with the putout. Empty if they are not known. */
  fielders: readonly Fielder[];
  /** The event names him as the man played on, as in 64(1): he was forced, or doubled off. */
  playedOn?: true;
  /** Among those whom the event names, a lower number was played on sooner. */
  turn?: number;
  steal?: "SB" | "CS";
  /** An error spared him an out, or gave him a base. */
  error?: "spared" | "advanced";
  onThrow?: true;
  /** He moved on a wild pitch or passed ball that came with another event. */
  onPitch?: true;
  battedIn?: boolean;
  unearned?: "pitcher" | "team";
}

export interface Notation {
  result: PlayResult;
  /** The batter's, then those of the runners on first, second and third. */
  readonly advances: (Advance | undefined)[];
  readonly modifiers: string[];
  /** Who first fielded the ball. */
  fielder?: Fielder;
  /** `fielder` is absent where the record does not know him. */
  readonly errors: { fielder?: Fielder; throwing: boolean }[];
  /** Fielders who did their part on a play that another muffed. */
  readonly assists: Fielder[];
  pitch?: "WP" | "PB";
  /** The first out was the batter's, so the others were not a fielder's choice unless the ball was on the ground. */
  batterFirst?: true;
}

const PLAIN_EVENTS: Readonly<Record<string, PlayResult>> = {
  W: "W",
  I: "IW",
  IW: "IW",
  HP: "HBP",
  C: "CI",
  BK: "BK",
  DI: "DI",
  OA: "OA",
  OBA: "OA",
  WP: "WP",
  PB: "PB",
};
const HITS: Readonly<Record<string, PlayResult>> = { S: "1B", D: "2B", DGR: "2B", T: "3B", H: "HR", HR: "HR" };

function unreadable(part: string): never {
  throw new RecordError(`${quoted(part)} is not in Retrosheet's notation`);
}

function baseOf(letter: string): Start | Finish {
  return "B123H".indexOf(letter) as Start | Finish;
}

/** 99 stands for a play whose fielders are not known. */
function fieldersIn(digits: string): Fielder[] {
  return digits.includes("99") ? [] : ([...digits].map(Number).filter(Boolean) as Fielder[]);
}

function addError(play: Notation, digit: string | undefined, throwing: boolean): void {
  const [fielder] = fieldersIn(digit ?? "");
  play.errors.push({ ...(fielder && { fielder }), throwing });
}

/** Such as 26, 2E4 or E1/TH. A few old files add a letter, as in 9S. Null for text of another kind. */
function readHandling(play: Notation, text: string): Handling | null {
  const match = /^(?=[\dUE])([\dU]*)(?:E(\d?))?[^/]*(\/.*)?$/.exec(text);
  if (!match) return null;
  const [, digits = "", muffedBy, flags = ""] = match;
  const fielders = fieldersIn(digits);
  if (muffedBy === undefined) return { fielders, error: false };
  addError(play, muffedBy, flags.includes("/TH"));
  play.assists.push(...fielders);
  return { fielders, error: true };
}

/** The brackets after an advance. Whoever last had a chance at the runner settles whether he is out. */
function readNotes(play: Notation, advance: Advance, brackets: string): void {
  let putOut = false;
  for (const note of brackets.split(/[()]/).filter(Boolean)) {
    if (note === "UR" || note === "TUR") advance.unearned = note === "UR" ? "pitcher" : "team";
    else if (/^(RBI|NR|NORBI)$/.test(note)) advance.battedIn = note === "RBI";
    else if (/^TH[123H]?$/.test(note)) advance.onThrow = true;
    else if (note === "WP" || note === "PB") [play.pitch, advance.onPitch] = [note, true];
    else if (/^SB[23H]?$/.test(note)) advance.steal = "SB";
    else if (!/^(\d?\/?[BRU]?INT|OBS|AP|PASS)$/.test(note)) {
      const { fielders, error } = readHandling(play, note) ?? unreadable(`(${note})`);
      if (!error) [advance.out, advance.fielders, putOut] = [true, fielders, true];
      else if (advance.out && (fielders.length > 0 || !putOut))
        Object.assign(advance, { out: false, fielders: [], error: "spared" });
      else advance.error ??= "advanced";
    }
  }
}

/** A steal, a caught stealing or a pickoff. False for text of another kind. */
function readRunning(play: Notation, text: string): boolean {
  const match = /^(?:(SB|POSB|CS|POCS)([23H])|PO([123]))((?:\(.*\))?)$/.exec(text);
  if (!match) return false;
  const [, kind = "PO", target, own, brackets = ""] = match;
  const to = baseOf(target ?? (own as string)) as Finish;
  const stolen = kind.endsWith("SB");
  const advance: Advance = { to, out: !stolen, fielders: [] };
  if (kind !== "PO") advance.steal = stolen ? "SB" : "CS";
  readNotes(play, advance, brackets);
  // A wild pickoff throw is no out missed: nobody says that it would have had him.
  if (kind === "PO" && brackets.startsWith("(E")) advance.error = "advanced";
  play.advances[target ? to - 1 : to] = advance;
  return true;
}

/** Such as 8, 63, 64(1)3, 8(B)84(2) or 6E3. The batter is safe at first unless it says otherwise. */
function readBattedOut(play: Notation, text: string): void {
  if (!/^(?:[\dU]+(?:E\d)?\([B123]\))*[\dU]*(?:E\d)?$/.test(text)) unreadable(text);
  play.advances[0] = { to: 1, out: false, fielders: [] };
  let last: Fielder | undefined;
  for (const { 1: handled = "", 2: runner = "B", index } of text.matchAll(/([^()]+)(?:\((.)\))?/g)) {
    const { fielders, error } = readHandling(play, handled) as Handling;
    const from = baseOf(runner);
    if (index === 0 && fielders[0]) play.fielder = fielders[0];
    if (index === 0 && from === 0) play.batterFirst = true;
    // The man who made one putout is not named again as he starts the next.
    const relayed = last && fielders[0] && last !== fielders[0] ? [last, ...fielders] : fielders;
    play.advances[from] = {
      to: (from + 1) as Finish,
      out: !error,
      fielders: error ? [] : relayed,
      playedOn: true,
      turn: index,
      ...(error && { error: "spared" }),
    };
    last = fielders.at(-1);
  }
  const batter = play.advances[0] as Advance;
  play.result = batter.out ? "out" : batter.error ? "E" : "FC";
}

function readBatterEvent(play: Notation, text: string): void {
  if (/^[\dU]/.test(text)) return readBattedOut(play, text);
  const [, name = "", digits = "", muffed] = /^([A-Z]+)([\dU]*)(E\d)?$/.exec(text) ?? unreadable(text);
  const reaches = (to: Finish): unknown => (play.advances[0] = { to, out: false, fielders: [] });
  const [fielder] = fieldersIn(digits);
  if (name === "K") {
    const handling = readHandling(play, digits + (muffed ?? "")) ?? { fielders: [2], error: false };
    play.result = "K";
    play.advances[0] = handling.error
      ? { to: 1, out: false, fielders: [], error: "spared" }
      : { to: 1, out: true, fielders: handling.fielders };
    return;
  }
  const result = HITS[name] ?? (name === "E" || name === "FC" || name === "FLE" ? name : undefined);
  if (muffed || !(result ?? (digits === "" && PLAIN_EVENTS[name]))) unreadable(text);
  play.result = result ?? (PLAIN_EVENTS[name] as PlayResult);
  if (fielder) play.fielder = fielder;
  if (name === "E" || name === "FLE") addError(play, digits, false);
  if (isHit(play.result)) reaches(HIT_BASES[play.result]);
  else if (["W", "IW", "HBP", "CI", "E", "FC"].includes(play.result)) reaches(1);
  if (name === "E") (play.advances[0] as Advance).error = "spared";
  if (name === "WP" || name === "PB") play.pitch = name;
}

/** The event, with whatever a + or a ; joins to it. */
function readEvent(play: Notation, text: string): void {
  const [first = "", ...others] = text.replace(/[+-]+$/, "").split(/[+;]/);
  if (readRunning(play, first)) play.result = /^PO(\d|CS)/.test(first) ? "pickoff" : "steal";
  else readBatterEvent(play, first);
  for (const other of others) {
    if (other === "WP" || other === "PB") play.pitch = other;
    else if (/^E\d$/.test(other)) addError(play, other.slice(1), false);
    else if (!/^(OB?A|DI)$/.test(other) && !readRunning(play, other)) unreadable(other);
  }
}

/** Modifiers move nobody, and the files hold many that the format does not list, so any is accepted. */
function readModifier(play: Notation, text: string): void {
  const modifier = text.replace(/[+-]/g, "");
  const error = play.errors.at(-1);
  if (/^\d*E\d$/.test(modifier)) readHandling(play, modifier);
  else if (/^TH[123H]?$/.test(modifier) && error) error.throwing = true;
  else if (modifier) play.modifiers.push(modifier);
}

function readAdvance(play: Notation, text: string): void {
  const [, start = "", mark, finish = "", brackets = ""] =
    /^([B123])([-X])([123H])((?:\(.*\))?)[+-]?$/.exec(text) ?? unreadable(text);
  const from = baseOf(start);
  const implied = play.advances[from];
  const advance: Advance = { ...implied, to: baseOf(finish) as Finish, out: mark === "X", fielders: [] };
  const errors = play.errors.length;
  readNotes(play, advance, brackets);
  // A strikeout's putout is only presumed. One that the event spells out stands, unless this names the play anew.
  const presumed = from === 0 && play.result === "K" && implied?.fielders.join("") === "2";
  if (implied?.out && !presumed && !/\(\d/.test(brackets)) Object.assign(advance, implied);
  if (play.result === "CI" && from === 0 && errors > 0) play.errors.length = errors;
  play.advances[from] = advance;
}

const LONGEST_PLAY = 200;

function read(text: string): Notation {
  if (text.length > LONGEST_PLAY) unreadable(text);
  const play: Notation = { result: "out", advances: [], modifiers: [], errors: [], assists: [] };
  // A lone ? is an unknown fielder. Otherwise these marks say that a play was doubtful or fine, and change nothing.
  const bare = text.replace(/(?<=^|\()\?+(?=$|[()/.])/g, "99").replace(/[#!?\s]/g, "");
  const [description = "", ...advances] = bare.toUpperCase().split(".");
  const [event = "", ...modifiers] = description.split(/\/(?![^(]*\))/);
  if (event === "") unreadable(text);
  readEvent(play, event);
  for (const modifier of modifiers) readModifier(play, modifier);
  for (const advance of advances.flatMap((each) => each.split(";"))) readAdvance(play, advance);
  if (play.result === "CI" && play.errors.length === 0) addError(play, "2", false);
  return play;
}

/** A season has a few thousand different plays in 200,000. */
const MOST_KEPT = 30_000;
const known = new Map<string, Readonly<Notation>>();

/** The result is shared, and must not be changed. */
export function readNotation(text: string): Readonly<Notation> {
  let play = known.get(text);
  if (!play) {
    if (known.size >= MOST_KEPT) known.clear();
    known.set(text, (play = read(text)));
  }
  return play;
}
