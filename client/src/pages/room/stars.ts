import { h } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { setAttribute } from "../../base/render.ts";
import { MOST_STARS } from "../../parts/stars.ts";
import { icon } from "../../ui/icons.ts";

export function starRow(): { element: HTMLElement; light(stars: number): void } {
  const stars = Array.from({ length: MOST_STARS }, () => icon("star", { solid: true }));
  const element = h("span", { class: "room-stars", role: "img" }, ...stars);
  return {
    element,
    light(lit) {
      setAttribute(element, "aria-label", t("stars-won-of", { won: lit, total: MOST_STARS }));
      for (const [index, star] of stars.entries()) star.classList.toggle("lit", index < lit);
    },
  };
}
