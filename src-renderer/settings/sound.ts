/** Sounds are synthesised, so there is nothing to download. */
import { useSettings } from "../ui/settings";

/** Pitch in hertz, then the start and the length in seconds. */
type Note = readonly [number, number, number];

const rising = (step: number, length: number, ...pitches: number[]): Note[] =>
  pitches.map((pitch, nth) => [pitch, nth * step, length]);

const SOUNDS = {
  // Short partials that are not in tune make the clack of a tile.
  discard: rising(0.002, 0.05, 420, 1370, 2310, 3470),
  draw: rising(0, 0.03, 900),
  deal: rising(0.06, 0.04, 1200, 1500, 1100, 1400, 1000, 1300),
  call: rising(0.08, 0.25, 587, 784),
  riichi: rising(0.09, 0.45, 659, 880, 1319),
  win: rising(0.1, 0.7, 523, 659, 784, 1047),
  noWin: rising(0.16, 0.45, 440, 349),
  prompt: rising(0, 0.18, 988),
  tick: rising(0, 0.06, 1568),
} as const;

export type Sound = keyof typeof SOUNDS;

const LOUDEST = 0.22;
let context: AudioContext | undefined;

// A browser only lets sound begin from a gesture, and a phone suspends it again when it locks.
function unlock(): void {
  context ??= new AudioContext();
  context.resume();
}
window.addEventListener("click", unlock);
window.addEventListener("keydown", unlock);

export function play(sound: Sound): void {
  const { volume } = useSettings.getState();
  if (context?.state !== "running" || volume === 0) return;
  for (const [frequency, delay, length] of SOUNDS[sound]) {
    const start = context.currentTime + delay;
    const tone = new OscillatorNode(context, { type: "triangle", frequency });
    const envelope = new GainNode(context);
    envelope.gain.setValueAtTime(LOUDEST * volume, start).exponentialRampToValueAtTime(0.0001, start + length);
    tone.connect(envelope).connect(context.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
