import { h } from "../base/dom.ts";
import { t } from "../base/i18n.ts";
import { icon } from "../ui/icons.ts";

export const MOST_STARS = 3;

/** The stars won on a level, among those that were not. */
export function stars(won: number): HTMLElement {
  const all = Array.from({ length: MOST_STARS }, (_, index) =>
    icon("star", { solid: index < won }),
  );
  return h(
    "span",
    {
      class: "level-stars",
      role: "img",
      "aria-label": t("stars-won-of", { won, total: MOST_STARS }),
    },
    ...all,
  );
}
