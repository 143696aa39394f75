import { type Child, h } from "../../base/dom.ts";
import { type IconName, icon } from "../../ui/icons.ts";

/** `colour` is a seat's; `action` is an address to go to, or something to do. */
export function modeCard(
  colour: number,
  name: IconName,
  title: string,
  detail: Child[],
  action: string | (() => void),
): HTMLElement {
  const props = { class: "card mode-card", "data-seat": colour };
  const content = [
    h("span", { class: "mode-icon" }, icon(name)),
    h("strong", {}, title),
    h("span", { class: "muted" }, ...detail),
  ];
  return typeof action === "string"
    ? h("a", { ...props, href: action }, ...content)
    : h("button", { ...props, onclick: action }, ...content);
}
