import type { Content, SetPair } from "../../api/types.ts";
import { fill, h } from "../../base/dom.ts";
import { areWide, contentArt } from "../../board/faces.ts";
import { speakButton, watchVoices } from "./speech.ts";

/** Pairs of a set, side by side and in full. */
export function pairList(pairs: SetPair[], signal: AbortSignal): HTMLElement {
  const element = h("ul", { class: "pair-list" });
  const sample = pairs.slice(0, 20);
  const side = (content: Content) =>
    h("div", {}, contentArt(content), speakButton(content, sample));
  const draw = () => fill(element, ...pairs.map(({ a, b }) => h("li", {}, side(a), b && side(b))));
  element.classList.toggle("pictures", !areWide(pairs));
  watchVoices(draw, signal);
  draw();
  return element;
}
