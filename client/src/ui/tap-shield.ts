/**
 * A double tap does a job once. After a tap on a control, an unseen shield lies under the finger for
 * a moment, and takes the second tap whatever has come to be there.
 */

import { h } from "../base/dom.ts";
import { show } from "../base/render.ts";

/** Longer than the gap in a double tap, and shorter than it takes to read what has appeared. */
const SHIELD_MS = 350;
const CONTROLS = "a, button, label";
/** Where quick taps are meant, each for itself: boards, and text that a double tap selects. */
const EXEMPT = "[role=application], textarea, input:not([type=radio], [type=checkbox]), select";

let spot: { x: number; y: number } | undefined;
let timer = 0;

/** The page and each dialog need one, since an open dialog lies over everything outside it. */
export function tapShield(): HTMLElement {
  const shield = h("div", { class: "tap-shield" });
  shield.onpointerdown = (event) => {
    event.stopPropagation();
    // It must last until this tap ends, or the click would go to what lies under it.
    lowerSoon();
  };
  shield.onmousedown = (event) => event.preventDefault();
  place(shield);
  return shield;
}

export function shieldDoubleTaps(): void {
  addEventListener(
    "click",
    ({ target, detail, clientX, clientY }) => {
      // A click by key, screen reader or script has a count of 0.
      if (detail === 0 || !(target instanceof Element)) return;
      const isControl = target.closest(CONTROLS) || target.matches("dialog");
      if (!isControl || target.closest(EXEMPT)) return;
      moveTo({ x: clientX, y: clientY });
      lowerSoon();
    },
    { capture: true },
  );
}

function lowerSoon(): void {
  clearTimeout(timer);
  timer = setTimeout(moveTo, SHIELD_MS);
}

function moveTo(next?: typeof spot): void {
  spot = next;
  for (const shield of document.querySelectorAll<HTMLElement>(".tap-shield")) place(shield);
}

function place(shield: HTMLElement): void {
  show(shield, spot !== undefined);
  if (spot) Object.assign(shield.style, { left: `${spot.x}px`, top: `${spot.y}px` });
}
