/** Background music: slow pentatonic verses, in an order that is drawn anew each time round. */

import { musicOn } from "../../base/preferences.ts";
import { type Note, play, speakers, watchSpeakers } from "./synth.ts";

/** A bar: the step of its bass note, and eight half-beats of tune, a digit being a step. */
type Bar = readonly [bass: number, tune: string];

const VERSES: readonly (readonly Bar[])[] = [
  [
    [0, "2.3.4..3"],
    [-1, "5.4.2..."],
    [1, "1.2.3.21"],
    [-2, "1......."],
    [0, "2.3.4..5"],
    [-1, "6.5.4.3."],
    [-2, "2.3.1..2"],
    [0, "0......."],
  ],
  [
    [-1, "4..57.6."],
    [0, "5...3..."],
    [1, "4.5.6.54"],
    [-2, "3......."],
    [-1, "4..57.8."],
    [1, "6..54..."],
    [-2, "3.4.6..."],
    [0, "5......."],
  ],
  [
    [0, "..532..."],
    [-1, "..420..."],
    [1, "1..23.4."],
    [-2, "3......."],
    [0, "..532..."],
    [-1, "..457..."],
    [1, "6.5.4.3."],
    [-1, "4......."],
  ],
  [
    [-1, "2...4..."],
    [-2, "3..21..."],
    [0, "0.1.2.5."],
    [-1, "4......."],
    [1, "6...4..."],
    [0, "5..32..."],
    [-2, "1.3.2.1."],
    [0, "0......."],
  ],
];

/** The ear rests between verses: the accompaniment goes on alone. */
const INTERLUDE: readonly Bar[] = [
  [0, ""],
  [-1, ""],
  [1, ""],
  [-2, ""],
];

/** Broken chords over the bass note, in the tune's notation. */
const RIPPLES = ["0.3.5...", "0..3..5.", "035.....", "0...5.3."];

const HALF_BEAT_SECONDS = 0.46;
const BAR_SECONDS = 8 * HALF_BEAT_SECONDS;
/** A bar is scheduled this far ahead, so that a busy page does not make it stumble. */
const LEAD_SECONDS = 0.4;
const FADE_SECONDS = 0.3;

/** Plays music whenever it is switched on, the tab is in view and the browser allows sound. */
export function initMusic(): void {
  const bars = endlessPiece();
  let stop: (() => void) | undefined;
  const update = () => {
    const output = speakers();
    if (output && musicOn.get() && !document.hidden) {
      stop ??= perform(bars, output);
    } else {
      stop?.();
      stop = undefined;
    }
  };
  musicOn.watch(update);
  watchSpeakers(update);
  document.addEventListener("visibilitychange", update);
  update();
}

/** Plays bar after bar, until the returned function fades it out. */
function perform(bars: Iterator<Bar, never>, output: AudioNode): () => void {
  const { context } = output;
  const fader = new GainNode(context);
  fader.connect(output);
  let timer: number;

  const playBar = (due: number) => {
    // After a stall, carry on from now rather than play the missed bars at once.
    const start = Math.max(due, context.currentTime);
    play(fader, arrange(bars.next().value), start);
    const next = start + BAR_SECONDS;
    timer = setTimeout(() => playBar(next), (next - LEAD_SECONDS - context.currentTime) * 1000);
  };
  playBar(context.currentTime + LEAD_SECONDS);

  return () => {
    clearTimeout(timer);
    fader.gain.setValueAtTime(1, context.currentTime);
    fader.gain.linearRampToValueAtTime(0, context.currentTime + FADE_SECONDS);
  };
}

/** Verses and interludes by turns, never the same verse twice running. */
function* endlessPiece(): Generator<Bar, never> {
  for (let verse = 0; ; verse += 1 + randomBelow(VERSES.length - 1)) {
    yield* VERSES[verse % VERSES.length] ?? [];
    yield* INTERLUDE;
  }
}

function arrange([bass, tune]: Bar): Note[] {
  const ripple = RIPPLES[randomBelow(RIPPLES.length)] ?? "";
  return [
    { step: bass - 5, timbre: "string", volume: 0.03, attack: 1, decay: 7 },
    ...line(ripple, { step: bass, timbre: "pure", volume: 0.03, attack: 0.03, decay: 4 }),
    ...line(tune, { step: 5, timbre: "string", volume: 0.06, attack: 0.012, decay: 3.5 }),
    // A faint echo of the tune stands in for a room.
    ...line(tune, {
      step: 5,
      timbre: "pure",
      volume: 0.01,
      attack: 0.08,
      delay: 1.5 * HALF_BEAT_SECONDS,
      decay: 3,
    }),
  ];
}

/** Reads `written` upwards from `base`, with the slightly uneven touch of a player. */
function line(written: string, base: Note): Note[] {
  return [...written].flatMap((sign, index) => {
    if (sign === ".") return [];
    return {
      ...base,
      step: base.step + Number(sign),
      delay: (base.delay ?? 0) + index * HALF_BEAT_SECONDS + Math.random() * 0.02,
      volume: base.volume * (0.75 + Math.random() * 0.25),
    };
  });
}

function randomBelow(limit: number): number {
  return Math.floor(Math.random() * limit);
}
