import type { Seat } from "../../api/types.ts";
import { h } from "../../dom.ts";
import { defineText } from "../../i18n.ts";
import { icon } from "../../ui/icons.ts";
import { animate } from "../../ui/motion.ts";
import { show, write } from "../part.ts";

/** How long the meter takes to drain. Whether a link extends a combo is the server's word. */
const WINDOW_MS = 3000;
/** The combo at which the meter is at its hottest. */
const HOT = 6;

const t = defineText({ combo: { en: "Combo", zh: "连击" } });

/** A flame with the length of a seat's combo, and a fuse that burns down until the next link. */
export function comboMeter(): { elements: HTMLElement[]; draw(seat: Seat, now: number): void } {
  const count = h("span", { class: "number" });
  const word = h("span", { class: "combo-word" }, t.combo);
  const flame = h("span", { class: "combo" }, icon("flame", { solid: true }), word, count);
  const fuse = h("span", { class: "seat-fuse" });
  let shown = 0;
  return {
    elements: [flame, fuse],
    draw({ combo, last_link_ms }, now) {
      const left = combo ? Math.max(0, 1 - (now - (last_link_ms ?? 0)) / WINDOW_MS) : 0;
      fuse.style.scale = `${left} 1`;
      show(flame, left > 0 && combo > 1);
      if (combo === shown) return;
      shown = combo;
      write(count, `×${combo}`);
      flame.classList.toggle("hot", combo >= HOT);
      const flare = [{ transform: "scale(1.22) rotate(-6deg)" }, { transform: "none" }];
      animate(flame, flare, { duration: 260, easing: "ease-out" });
    },
  };
}
