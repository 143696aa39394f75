/**
 * A tap that was aimed at one control never presses another. When something arrives by itself and
 * puts a control where a different one was, that control takes no taps until the eye has caught up.
 */

import { topLayer } from "../base/dom.ts";
import { isPlaying } from "./make-way.ts";

const CATCH_UP_MS = 450;
/** A change this soon after a press is the player's own doing, and so expected. */
const OWN_DOING_MS = 150;
/** A control that has moved no further is still under a finger that was aimed at it. */
const NUDGE_PX = 12;

interface Place {
  control: Element;
  /** What a player knows it by, also when its element has been built anew. */
  name: string;
  box: DOMRect;
}

export function holdMovedControls(): void {
  /** Undefined when they are not known. */
  let places: Place[] | undefined;
  let [pressedAt, restTimer] = [0, 0];
  let isComparisonDue = false;

  function compare(isOwnDoing: boolean): void {
    const before = places;
    places = measure();
    isComparisonDue = false;
    if (!before || isOwnDoing) return;
    for (const place of places) if (hasTakenAnothersPlace(place, before)) hold(place.control);
  }

  function onChange(): void {
    const isOwnDoing = performance.now() - pressedAt < OWN_DOING_MS;
    // A game's controls stand still, and its board is too busy to be measured all the time.
    if (isPlaying()) places = undefined;
    else if (!isComparisonDue) {
      isComparisonDue = true;
      requestAnimationFrame(() => compare(isOwnDoing));
    }
  }

  function onScroll(): void {
    places = undefined;
    clearTimeout(restTimer);
    restTimer = setTimeout(onChange, 100);
  }

  new MutationObserver(onChange).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["hidden"],
  });
  for (const type of ["scroll", "resize"]) addEventListener(type, onScroll, { capture: true });
  for (const type of ["click", "change", "input"]) {
    addEventListener(
      type,
      () => {
        pressedAt = performance.now();
      },
      { capture: true },
    );
  }
}

function measure(): Place[] {
  const controls = topLayer().querySelectorAll(":is(a, button, label):not([role=application] *)");
  const places = [...controls].map((control) => ({
    control,
    name: [
      control.getAttribute("href"),
      control.getAttribute("aria-label"),
      control.textContent,
    ].join(),
    box: control.getBoundingClientRect(),
  }));
  return places.filter(({ box }) => box.width > 0 && box.bottom > 0 && box.top < innerHeight);
}

function hasTakenAnothersPlace({ control, name, box }: Place, before: Place[]): boolean {
  const isSame = (old: Place) => old.control === control || old.name === name;
  const hasStayed = (old: Place) => Math.hypot(old.box.x - box.x, old.box.y - box.y) <= NUDGE_PX;
  if (before.some((old) => isSame(old) && hasStayed(old))) return false;
  return before.some((old) => old.control !== control && overlap(old.box, box));
}

function overlap(a: DOMRect, b: DOMRect): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

function hold(control: Element): void {
  control.toggleAttribute("data-just-moved", true);
  setTimeout(() => control.removeAttribute("data-just-moved"), CATCH_UP_MS);
}
