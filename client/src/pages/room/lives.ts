import { h } from "../../base/dom.ts";
import { leftToRight } from "../../base/format.ts";
import { t } from "../../base/i18n.ts";
import { icon } from "../../ui/icons.ts";

export function livesBadge(lives: number): HTMLElement {
  const props = { class: "lives number", role: "img", "aria-label": t("classic-lives", { lives }) };
  return h("span", props, icon("heart", { solid: true }), leftToRight(`×${lives}`));
}
