/** An icon and its words, as a button or as a link that looks like one. */

import { h } from "../base/dom.ts";
import { type IconName, icon } from "./icons.ts";

export function button(name: IconName, label: string, onclick: () => void, look = "button") {
  return h("button", { class: look, onclick }, icon(name), label);
}

export function link(name: IconName, label: string, href: string, look = "button quiet") {
  return h("a", { class: look, href }, icon(name), label);
}
