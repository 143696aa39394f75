import type { Seat } from "../../../api/types.ts";
import { h } from "../../../base/dom.ts";
import { leftToRight } from "../../../base/format.ts";
import { t } from "../../../base/i18n.ts";
import { show, write } from "../../../base/render.ts";
import { heatOf } from "../../../ui/heat.ts";
import { icon } from "../../../ui/icons.ts";
import { animate } from "../../../ui/motion.ts";

/** How long the meter takes to drain. Whether a link extends a combo is the server's word. */
const WINDOW_MS = 3000;

interface ComboMeter {
  elements: HTMLElement[];
  /** Returns whether the flame is lit. */
  draw(seat: Seat, now: number): boolean;
}

/** A flame with the length of a seat's combo, and a fuse that burns down until the next link. */
export function comboMeter(): ComboMeter {
  const count = h("span", { class: "number" });
  const word = h("span", { class: "combo-word" }, t("game-combo"));
  const flame = h("span", { class: "combo" }, icon("flame", { solid: true }), word, count);
  const fuse = h("span", { class: "seat-fuse" });
  let shown = 0;

  function flareUp(combo: number): void {
    shown = combo;
    write(count, leftToRight(`×${combo}`));
    flame.classList.toggle("hot", heatOf(combo) > 0);
    const flare = [{ transform: "scale(1.22) rotate(-6deg)" }, { transform: "none" }];
    animate(flame, flare, { duration: 260, easing: "ease-out" });
  }

  return {
    elements: [flame, fuse],
    draw({ combo, last_link_ms }, now) {
      const left = combo ? Math.max(0, 1 - (now - (last_link_ms ?? 0)) / WINDOW_MS) : 0;
      const isLit = left > 0 && combo > 1;
      fuse.style.transform = `scaleX(${left})`;
      show(flame, isLit);
      if (combo !== shown) flareUp(combo);
      return isLit;
    },
  };
}
