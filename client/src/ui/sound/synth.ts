/** The speakers, and the one small instrument that plays both the effects and the music. */

import { changes } from "../../base/changes.ts";
import { effectsOn, musicOn } from "../../base/preferences.ts";

/** The loudness of each overtone, by its multiple of the pitch. The loudnesses add up to 1. */
type Timbre = readonly (readonly [multiple: number, loudness: number])[];

const TIMBRES = {
  pure: [[1, 1]],
  glass: [
    [1, 0.72],
    [2, 0.18],
    [4.2, 0.1],
  ],
  string: [
    [1, 0.62],
    [2, 0.26],
    [3, 0.12],
  ],
} satisfies Record<string, Timbre>;

export interface Note {
  /** Steps up the pentatonic scale from middle C, five to an octave. */
  step: number;
  timbre: keyof typeof TIMBRES;
  volume: number;
  /** Seconds from the start of the sound until this note. */
  delay?: number;
  /** Seconds to swell, before it fades over `decay` seconds. */
  attack?: number;
  decay: number;
  /** The step that the pitch slides to as the note fades. */
  slideTo?: number;
}

const MIDDLE_C = 261.63;
/** Everything keeps to this scale, so that no effect can clash with another or with the music. */
const PENTATONIC = [0, 2, 4, 7, 9];
/** An exponential fade cannot reach zero. */
const SILENT = 0.0001;

let context: AudioContext | undefined;
let limiter: AudioNode | undefined;
const changed = changes();

/** Where to send sound; nothing before the first gesture, or while the system has the audio. */
export function speakers(): AudioNode | undefined {
  return context?.state === "running" ? limiter : undefined;
}

/** Calls `listener` whenever `speakers` come or go. */
export function watchSpeakers(listener: () => void): void {
  changed.watch(listener);
}

/** Schedules `notes` from `start`, a time on the audio clock. */
export function play(output: AudioNode, notes: readonly Note[], start: number): void {
  for (const note of notes) {
    for (const [multiple, loudness] of TIMBRES[note.timbre]) {
      const begin = start + (note.delay ?? 0);
      const peak = begin + (note.attack ?? 0.005);
      // Overtones die first, as they do in anything struck or plucked.
      const end = peak + note.decay / Math.sqrt(multiple);

      const envelope = new GainNode(output.context, { gain: 0 });
      envelope.gain.setValueAtTime(0, begin);
      envelope.gain.linearRampToValueAtTime(note.volume * loudness, peak);
      envelope.gain.exponentialRampToValueAtTime(SILENT, end);

      const wave = new OscillatorNode(output.context, { frequency: hertz(note.step) * multiple });
      if (note.slideTo !== undefined) {
        wave.frequency.setValueAtTime(wave.frequency.value, begin);
        wave.frequency.exponentialRampToValueAtTime(hertz(note.slideTo) * multiple, end);
      }
      wave.connect(envelope).connect(output);
      wave.start(begin);
      wave.stop(end);
    }
  }
}

function hertz(step: number): number {
  const semitones = PENTATONIC.at(step % PENTATONIC.length) ?? 0;
  return MIDDLE_C * 2 ** (Math.floor(step / PENTATONIC.length) + semitones / 12);
}

/** Browsers start audio only during a gesture, and phones stop it again for calls and sleep. */
function wake(): void {
  if (speakers() || !(effectsOn.get() || musicOn.get())) return;
  if (!context) {
    context = new AudioContext();
    context.addEventListener("statechange", changed.tell);
    // However many sounds pile up, the sum stays under full scale.
    limiter = new DynamicsCompressorNode(context, { threshold: -9, knee: 6, ratio: 20, attack: 0 });
    limiter.connect(context.destination);
  }
  void context.resume();
}

// A mouse counts as a gesture when it goes down, a finger only when it lifts.
for (const gesture of ["mousedown", "touchend", "click", "keydown"]) {
  addEventListener(gesture, wake, { capture: true });
}
effectsOn.watch(wake);
musicOn.watch(wake);
