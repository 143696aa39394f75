/** An icon and its words, as a button or as a link that looks like one. */

import { h } from "../base/dom.ts";
import { type IconName, icon } from "./icons.ts";

export function button(name: IconName, label: string, onclick: () => void, look = "button") {
  return h("button", { class: look, onclick }, icon(name), label);
}

export function link(name: IconName, label: string, href: string, look = "button quiet") {
  return h("a", { class: look, href }, icon(name), label);
}

/** Its words are left to the tooltip and to screen readers. */
export function iconButton(name: IconName, label: string, onclick: () => void): HTMLButtonElement {
  return h(
    "button",
    { class: "button round", type: "button", title: label, "aria-label": label, onclick },
    icon(name),
  );
}

/** A bare cross, in the colour of the bar or card that it puts away. */
export function dismissButton(label: string, onclick: () => void): HTMLButtonElement {
  const cross = iconButton("close", label, onclick);
  cross.classList.add("dismiss");
  return cross;
}
