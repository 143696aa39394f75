import { h } from "../../base/dom.ts";
import { defineText } from "../../base/i18n.ts";
import { setAttribute } from "../../base/render.ts";
import { icon } from "../../ui/icons.ts";

const t = defineText({
  stars: {
    en: (stars: number) => `${stars} of 3 stars`,
    zh: (stars) => `${stars} 颗星（共 3 颗）`,
  },
});

export function starRow(): { element: HTMLElement; light(stars: number): void } {
  const stars = [1, 2, 3].map(() => icon("star", { solid: true }));
  const element = h("span", { class: "room-stars", role: "img" }, ...stars);
  return {
    element,
    light(lit) {
      setAttribute(element, "aria-label", t.stars(lit));
      for (const [index, star] of stars.entries()) star.classList.toggle("lit", index < lit);
    },
  };
}
