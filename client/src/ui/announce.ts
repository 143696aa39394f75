import { h, topLayer } from "../base/dom.ts";

/** A live region must exist before it speaks, so the page and each dialog start with one. */
export function liveRegion(): HTMLElement {
  return h("div", { class: "live-region visually-hidden", "aria-live": "polite" });
}

/** Has screen readers say `message`, even if it repeats the last. */
export function announce(message: string): void {
  topLayer()
    .querySelector(":scope > .live-region")
    ?.replaceChildren(h("p", {}, message));
}
