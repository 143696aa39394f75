import { h } from "../base/dom.ts";
import { defineText } from "../base/i18n.ts";
import { icon } from "../ui/icons.ts";

export const MOST_STARS = 3;

export const starsText = defineText({
  wonOf: {
    en: (won: number, of: number) => `${won} of ${of} stars`,
    zh: (won, of) => `${won} / ${of} 颗星`,
  },
});

/** The stars won on a level, among those that were not. */
export function stars(won: number): HTMLElement {
  const all = Array.from({ length: MOST_STARS }, (_, index) =>
    icon("star", { solid: index < won }),
  );
  return h(
    "span",
    { class: "level-stars", role: "img", "aria-label": starsText.wonOf(won, MOST_STARS) },
    ...all,
  );
}
