import type { Pos } from "../api/types.ts";
import { animate } from "../ui/motion.ts";

const TIMINGS = {
  fall: { duration: 190, delay: 30, easing: "cubic-bezier(.5, 0, .6, 1.15)" },
  flight: { duration: 400, easing: "cubic-bezier(.6, -.1, .25, 1.05)" },
};

/** By gravity, or by a shuffle. */
export type Journey = keyof typeof TIMINGS;

const underWay = new WeakMap<Element, { animation: Animation; start: Pos }>();

/** Brings in a node that has just been placed, from its last cell: so many columns and rows away. */
export function slide(node: Element, [columns, rows]: Pos, journey: Journey): void {
  // A tile that has yet to arrive there sets off from wherever it is.
  const { animation: last, start: [lastColumns, lastRows] = [0, 0] } = underWay.get(node) ?? {};
  const left = 1 - (last?.effect?.getComputedTiming().progress ?? 1);
  const start: Pos = [columns + lastColumns * left, rows + lastRows * left];
  last?.cancel();

  const frames = [start, [0, 0] as const].map(([x, y]) => ({
    transform: `translate(${x * 100}%, ${y * 100}%)`,
  }));
  const animation = animate(node, frames, { ...TIMINGS[journey], fill: "backwards" });
  underWay.set(node, { animation, start });
  node.classList.add("sliding");
  animation.onfinish = () => node.classList.remove("sliding");
}
