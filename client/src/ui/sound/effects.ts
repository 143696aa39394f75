/** The game's sound effects. */

import { effectsOn } from "../../base/preferences.ts";
import { heatOf, isMilestone } from "../heat.ts";
import { type Note, play, speakers } from "./synth.ts";

type Effect =
  | "summon"
  | "select"
  | "refuse"
  | "rival"
  | "hint"
  | "shuffle"
  | "tick"
  | "start"
  | "item"
  | "warning"
  | "ice"
  | "stone"
  | "cover"
  | "clock"
  | "feat"
  | "win"
  | "lose";

/** The combo at which a link's chime stops climbing: any higher would be shrill. */
const HIGHEST_COMBO = 10;

/** The same note at each of `steps` in turn, `gap` seconds apart. */
function run(steps: readonly number[], gap: number, note: Omit<Note, "step">): Note[] {
  return steps.map((step, index) => ({ ...note, step, delay: (note.delay ?? 0) + index * gap }));
}

const EFFECTS: Record<Effect, readonly Note[]> = {
  select: [{ step: 7, slideTo: 10, timbre: "pure", volume: 0.16, decay: 0.12 }],
  refuse: run([1, -1], 0.09, { timbre: "string", volume: 0.24, decay: 0.22 }),
  rival: [{ step: 3, slideTo: 5, timbre: "pure", volume: 0.09, decay: 0.18 }],
  hint: run([10, 13, 12], 0.08, { timbre: "glass", volume: 0.13, decay: 0.7 }),
  shuffle: run([3, 4, 5, 6, 7, 8, 9, 10, 8, 7, 5], 0.04, {
    timbre: "string",
    volume: 0.13,
    decay: 0.4,
  }),
  tick: [{ step: 8, timbre: "glass", volume: 0.2, decay: 0.2 }],
  start: run([5, 8, 10], 0.025, { timbre: "glass", volume: 0.2, decay: 1.1 }),
  item: [
    { step: 2, slideTo: 14, timbre: "pure", volume: 0.16, decay: 0.3 },
    ...run([11, 14], 0.07, { timbre: "glass", volume: 0.12, delay: 0.1, decay: 0.5 }),
  ],
  warning: run([9, 7, 9, 7], 0.13, { timbre: "string", volume: 0.22, decay: 0.3 }),
  win: [
    ...run([5, 7, 8, 10, 9, 10], 0.11, { timbre: "glass", volume: 0.22, decay: 0.7 }),
    ...run([0, 3, 7, 10, 12, 13, 15], 0.045, {
      timbre: "glass",
      volume: 0.13,
      delay: 0.72,
      decay: 2.4,
    }),
  ],
  ice: run([17, 15, 18, 14], 0.035, { timbre: "glass", volume: 0.11, decay: 0.25 }),
  stone: run([-5, -7, -9], 0.06, { timbre: "string", slideTo: -10, volume: 0.4, decay: 0.16 }),
  cover: [{ step: 2, slideTo: 12, timbre: "string", volume: 0.14, decay: 0.14 }],
  clock: run([13, 10, 13, 15], 0.1, { timbre: "pure", volume: 0.14, delay: 0.12, decay: 0.07 }),
  feat: [
    ...run([5, 5, 5, 8, 10], 0.13, { timbre: "string", volume: 0.26, delay: 0.9, decay: 0.4 }),
    ...run([5, 8, 10, 13, 15, 18], 0.02, { timbre: "glass", volume: 0.14, delay: 1.6, decay: 3 }),
  ],
  summon: run([7, 9, 7, 9, 12], 0.16, { timbre: "glass", volume: 0.3, decay: 0.5 }),
  lose: [
    ...run([7, 6, 5], 0.22, { timbre: "string", volume: 0.2, decay: 0.9 }),
    ...run([-1, 2, 4], 0.03, { timbre: "string", volume: 0.14, delay: 0.7, decay: 2 }),
  ],
};

export function playEffect(effect: Effect): void {
  playNow(EFFECTS[effect]);
}

/**
 * A pop and a chime, one step of the scale higher for each link of the combo, from 1. As the combo
 * heats up, the chime grows into a chord over a bass note, and every fourth link adds a flourish.
 */
export function playLink(combo: number): void {
  const [step, heat] = [3 + Math.min(combo, HIGHEST_COMBO), heatOf(combo)];
  const chime = [step, step + 2, step - 2, step + 4, step - 5].slice(0, 2 + heat);
  const flourish = isMilestone(combo) ? [10, 12, 13, 15, 17, 18].slice(0, 3 + heat) : [];
  playNow([
    { step: 0, slideTo: 8, timbre: "pure", volume: 0.16, decay: 0.08 },
    ...run(chime, 0.06, { timbre: "glass", volume: 0.24, decay: 0.6 }),
    ...run(heat ? [(combo % 4) - 5] : [], 0, { timbre: "string", volume: 0.08 * heat, decay: 0.4 }),
    ...run(flourish, 0.05, { timbre: "glass", volume: 0.12, delay: 0.2, decay: 0.8 }),
  ]);
}

function playNow(notes: readonly Note[]): void {
  const output = speakers();
  if (output && effectsOn.get()) play(output, notes, output.context.currentTime);
}
