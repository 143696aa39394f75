import { h } from "../base/dom.ts";
import { icon } from "./icons.ts";
import { animateAway } from "./motion.ts";
import { faceArt } from "./theme/art.ts";

const PIECES = { confetti: 66, gold: 28 };
const LONGEST_MS = 3200;

/** Throws confetti and faces, or golden stars, from both bottom corners, for as long as `signal` lets it. */
export function celebrate(signal: AbortSignal, kind: "confetti" | "gold" = "confetti"): void {
  if (signal.aborted) return;
  const sky = h("div", { class: "celebration", "aria-hidden": true });
  document.body.append(sky);
  for (let index = 0; index < PIECES[kind]; index++) {
    const piece = kind === "gold" ? icon("star", { solid: true }) : confetti(index);
    sky.append(piece);
    throwUp(piece, index % 2 === 0 ? -1 : 1);
  }
  setTimeout(() => sky.remove(), LONGEST_MS);
  signal.addEventListener("abort", () => sky.remove());
}

function confetti(index: number): HTMLElement {
  return index % 5 === 0 ? faceArt(index / 5) : h("i", { "data-seat": (index >> 1) % 6 });
}

function throwUp(piece: Element, side: number): void {
  const [reach, height, spin] = [between(8, 60), between(60, 105), between(-360, 360)];
  const at = (progress: number, up: number) =>
    `translate(${side * (50 - reach * progress)}vw, ${-up}vh) rotate(${spin * progress}deg)`;
  animateAway(
    piece,
    [
      { transform: at(0, 0), easing: "cubic-bezier(.1, .7, .3, 1)" },
      { transform: at(1, height), offset: 0.3, easing: "cubic-bezier(.4, 0, .8, .6)" },
      { transform: at(1.5, -8) },
    ],
    { duration: between(0.6, 0.9) * LONGEST_MS, delay: between(0, 0.1) * LONGEST_MS },
  );
}

function between(low: number, high: number): number {
  return low + Math.random() * (high - low);
}
