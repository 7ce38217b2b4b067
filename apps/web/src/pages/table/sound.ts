/** The ballpark's sounds, shaped out of noise, so that there is nothing to download. */
import { isHit, runsOn } from "@hotcorner/rules";
import { recall, remember } from "../../session/storage";
import type { LastPlay } from "./game/moment";

const SOUND = "table.sound";

/** Noise about one pitch, which swells and dies away. Times are in seconds. */
interface Sound {
  readonly hertz: number;
  /** The higher, the more it rings. */
  readonly q: number;
  readonly volume: number;
  readonly rise: number;
  readonly fall: number;
}

const BAT: Sound = { hertz: 1700, q: 3, volume: 2, rise: 0.001, fall: 0.1 };
const GLOVE: Sound = { hertz: 380, q: 2, volume: 3, rise: 0.003, fall: 0.12 };
const APPLAUSE: Sound = { hertz: 1100, q: 0.7, volume: 0.12, rise: 0.25, fall: 1.4 };
const ROAR: Sound = { hertz: 750, q: 0.8, volume: 0.4, rise: 0.45, fall: 3 };

let audio: { readonly context: AudioContext; readonly noise: AudioBuffer } | undefined;

export function soundIsOn(): boolean {
  return recall(SOUND) !== null;
}

/** A browser lets sound begin only in answer to a tap or a key. */
function wake(): void {
  if (!soundIsOn()) return;
  if (!audio) {
    const context = new AudioContext();
    const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    noise.getChannelData(0).forEach((_, index, samples) => (samples[index] = 2 * Math.random() - 1));
    audio = { context, noise };
  }
  void audio.context.resume();
}

addEventListener("click", wake);
addEventListener("keydown", wake);

function sound({ hertz, q, volume, rise, fall }: Sound, delay = 0): void {
  if (!audio) return;
  const { context, noise } = audio;
  const start = context.currentTime + delay;
  const source = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
  const loudness = new GainNode(context, { gain: 0 });
  loudness.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + rise);
  loudness.gain.exponentialRampToValueAtTime(0.001, start + rise + fall);
  const filter = new BiquadFilterNode(context, { type: "bandpass", frequency: hertz, Q: q });
  source.connect(filter).connect(loudness).connect(context.destination);
  source.start(start);
  source.stop(start + rise + fall);
}

export function setSound(on: boolean): void {
  remember(SOUND, on ? "yes" : null);
  wake();
  if (on) sound(BAT);
}

export function soundPlay({ play, before, open }: LastPlay): void {
  // Sounds made while the context is asleep would all come at once when it woke.
  if (!soundIsOn() || audio?.context.state !== "running") return;
  const batted = play.fielder !== undefined || play.result === "HR";
  // A play that waited on a manager had its crack of the bat then.
  if (batted && !before.open) sound(BAT);
  if (open) return;
  if (!batted || play.moves.some((move) => move.out)) sound(GLOVE, batted && !before.open ? 0.5 : 0);
  if (runsOn(play) > 0) sound(ROAR, 0.2);
  else if (isHit(play.result)) sound(APPLAUSE, 0.2);
}
