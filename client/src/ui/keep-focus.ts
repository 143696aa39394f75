/**
 * When the focused control is removed, hidden or disabled, a browser drops the focus to the page's body, and a
 * keyboard or screen reader loses its place. The focus goes to what took the control's place instead.
 */

import { topLayer } from "../base/dom.ts";

/** Not text boxes, since focusing one would open a phone's keyboard. */
const CONTROLS = "a[href], button";

export function keepFocus(): void {
  /** The focused element, and then its ancestors as they were when it took the focus. */
  let path: HTMLElement[] = [];
  let isCheckDue = false;

  function check(): void {
    isCheckDue = false;
    const [lost, ...ancestors] = path;
    const { activeElement, body } = document;
    if (!lost || isUsable(lost) || (activeElement !== body && activeElement !== lost)) return;
    const place = ancestors.find((ancestor) => isUsable(ancestor) && ancestor.offsetHeight > 0);
    if (!place || !topLayer().contains(place)) return;
    // Enter may be pressed once more for a tile or for a button that is now disabled. That must not press another control.
    const isReplaced =
      !lost.matches(":disabled") &&
      !ancestors.some((ancestor) => ancestor.matches("[role=application]"));
    const isWholePage = place.matches("body, main, .page");
    const controls =
      isReplaced && !isWholePage ? [...place.querySelectorAll<HTMLElement>(CONTROLS)] : [];
    const control = controls.find((control) => isUsable(control) && control.offsetHeight > 0);
    const heir = control ?? (isWholePage ? document.querySelector("main") : place);
    if (heir && heir !== control && !heir.hasAttribute("tabindex")) heir.tabIndex = -1;
    heir?.focus({ preventScroll: true });
  }

  addEventListener("focusin", (event) => {
    path = event.composedPath().filter((target) => target instanceof HTMLElement);
  });
  new MutationObserver(() => {
    if (isCheckDue || !path[0] || isUsable(path[0])) return;
    isCheckDue = true;
    // A view that moves the focus by itself goes first.
    requestAnimationFrame(check);
  }).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["hidden", "disabled"],
  });
}

function isUsable(element: HTMLElement): boolean {
  return element.isConnected && !element.matches(":disabled") && !element.closest("[hidden]");
}
