import {
  type Defense,
  type Draw,
  evolve,
  type GameEvent,
  type GameSetup,
  type GameState,
  type LogStep,
  type Play,
  statesOf,
} from "@hotcorner/rules";
import { type Call, callOf, NO_STORY, type Story, storyAfter } from "@hotcorner/scorebook";

/** The latest play, with all that is needed to draw it. */
export interface LastPlay {
  readonly step: LogStep;
  readonly play: Play;
  readonly before: GameState;
  readonly defense: Defense;
  /** All of them, those made before a manager's choice included. */
  readonly draws: readonly Draw[];
  /** The ball is still in play, and nothing has counted. */
  readonly open: boolean;
}

/** A game as it stood after some event. */
export interface Moment {
  readonly events: readonly GameEvent[];
  readonly steps: readonly LogStep[];
  readonly state: GameState;
  readonly last: LastPlay | null;
}

/** The series that a game belongs to, if any. */
export function seriesOf([created]: readonly GameEvent[]): GameSetup["series"] {
  return created?.type === "GameCreated" ? created.series : undefined;
}

/** True for a real game as it happened, which has no managers and no deck. */
export function isWatchedHistory([created]: readonly GameEvent[]): boolean {
  return created?.type === "GameCreated" && created.real !== undefined && !created.origin;
}

function isPlay(event: GameEvent): boolean {
  return event.type === "PlayMade" || event.type === "BallInPlay";
}

function lastPlay(steps: readonly LogStep[]): LastPlay | null {
  const step = steps.findLast(({ event }) => isPlay(event));
  if (!step?.before) return null;
  const { event, before } = step;
  const common = { step, before, defense: before.defense ?? {} };
  if (event.type === "BallInPlay") return { ...common, play: event.play, draws: event.draws, open: true };
  if (event.type !== "PlayMade") return null;
  const opening = before.open && steps.findLast((earlier) => earlier.event.type === "BallInPlay")?.event;
  const earlier = opening?.type === "BallInPlay" ? opening.draws : [];
  return { ...common, play: event, draws: [...earlier, ...event.draws], open: false };
}

const told = new WeakMap<LogStep, { readonly story: Story; readonly call: Call | null }>();

/** Each step is put into words once, however long the game runs. */
function tell(steps: readonly LogStep[]): void {
  let story = NO_STORY;
  for (const step of steps) {
    const known = told.get(step);
    story = known?.story ?? storyAfter(story, step);
    if (!known) told.set(step, { story, call: callOf(step, story) });
  }
}

/** The call of one of a moment's steps. */
export function called(step: LogStep): Call | null {
  return told.get(step)?.call ?? null;
}

function momentAfter(events: readonly GameEvent[], steps: readonly LogStep[]): Moment {
  tell(steps);
  return { events, steps, state: (steps.at(-1) as LogStep).after, last: lastPlay(steps) };
}

/** A log that carries on from `earlier` keeps its steps, so that what has not changed is the same object. */
export function momentOf(events: readonly GameEvent[], earlier?: Moment | null): Moment {
  const known = earlier?.events.length ?? 0;
  if (!earlier || events[known - 1] !== earlier.events.at(-1)) return momentAfter(events, [...statesOf(events)]);
  const steps = [...earlier.steps];
  for (const event of events.slice(known)) {
    const before = (steps.at(-1) as LogStep).after;
    steps.push({ event, before, after: evolve(before, event), inherited: false });
  }
  return momentAfter(events, steps);
}

/** The same game as it stood after event `seq`. */
export function rewound({ events, steps }: Moment, seq: number): Moment {
  const later = Math.max(0, events.length - seq);
  return momentAfter(events.slice(0, seq), steps.slice(0, steps.length - later));
}
