/** The card of a player's own blind spots. */

import type { BlindSpot, BlindSpots } from "../../api/types.ts";
import { type Child, h } from "../../base/dom.ts";
import { defineText } from "../../base/i18n.ts";
import { render } from "../../base/render.ts";
import { portrait } from "../../board/geometry.ts";
import { asSeen, kindAdvice, kindName, kindPicture } from "./kinds.ts";

const t = defineText({
  title: { en: "Your blind spots", zh: "你的盲区" },
  tooEarly: {
    en: "Too little to go on yet. Play a few more games.",
    zh: "对局还太少，看不出来。再玩几局吧。",
  },
  progress: { en: "Links counted so far", zh: "已统计的连线" },
  none: {
    en: "None shows. No kind of link stands out as one that you pass over.",
    zh: "没有发现盲区：没有哪一类连线明显被你漏掉。",
  },
  basis: {
    en: (choices: number, games: number) =>
      `From ${choices} links in ${games === 1 ? "one recent game" : `${games} recent games`}.`,
    zh: (choices, games) => `根据最近 ${games} 局里的 ${choices} 次连线。`,
  },
  open: { en: "Of the links open", zh: "占可连的" },
  taken: { en: "Of those you took", zh: "占你连的" },
});

export function blindSpotsCard(found: BlindSpots, signal: AbortSignal): HTMLElement {
  const body = h("div", { class: "stack" });
  const draw = () => render(body, portrait.matches, () => findings(found));
  portrait.addEventListener("change", draw, { signal });
  draw();
  return h("section", { class: "card stack blind-spots" }, h("h2", {}, t.title), body);
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

function findings({ spots, games, choices, choices_needed }: BlindSpots): Child[] {
  if (choices < choices_needed) {
    return [
      h("p", {}, t.tooEarly),
      bar(t.progress, choices / choices_needed, `${choices} / ${choices_needed}`),
    ];
  }
  return [
    ...spots.map(blindSpot),
    spots.length === 0 && h("p", {}, t.none),
    h("small", { class: "muted" }, t.basis(choices, games)),
  ];
}

function blindSpot({ kind, open_share, taken_share }: BlindSpot): HTMLElement {
  const seen = asSeen(kind);
  const words = h("div", {}, h("h3", {}, kindName[seen]), h("p", {}, kindAdvice[seen]));
  return h(
    "div",
    { class: "stack blind-spot" },
    h("div", { class: "row" }, kindPicture(seen), words),
    bar(t.open, open_share),
    bar(t.taken, taken_share),
  );
}

function bar(label: string, share: number, figure = percent(share)): HTMLElement {
  return h(
    "p",
    { class: "share-bar" },
    h("small", { class: "muted" }, label),
    h("span", { "--share": percent(share) }),
    h("small", { class: "number" }, figure),
  );
}
