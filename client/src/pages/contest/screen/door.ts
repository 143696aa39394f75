/** How to get in, for those who are looking at the big screen. */

import { inFull, pageAt } from "../../../base/addresses.ts";
import { h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { show, type View, write } from "../../../base/render.ts";
import { qrCode } from "../../../parts/share/link.ts";
import { icon } from "../../../ui/icons.ts";
import type { LiveContest } from "../live.ts";
import { codeTiles } from "../marks.ts";

/** As little as people have to type. */
function site(): string {
  return inFull(pageAt.home).replace(/^https?:\/\/|\/$/g, "");
}

export function doorCard(live: LiveContest): View {
  const open = h(
    "div",
    { class: "hall-door-open" },
    h("h2", {}, t("big-screen-scan")),
    qrCode(inFull(pageAt.contest(live.code))),
    h(
      "p",
      {},
      h("span", { class: "muted" }, t("big-screen-or-go-to")),
      h("strong", { translate: "no" }, site()),
    ),
    codeTiles(live.code),
  );
  const why = h("h2");
  const shut = h("div", { class: "hall-door-shut" }, icon("lock"), why);
  return {
    element: h("section", { class: "card hall-door" }, open, shut),
    draw() {
      const { locked, max_players } = live.contest;
      const isShut = locked || live.total >= max_players;
      write(why, t(locked ? "contest-refusal-locked" : "contest-refusal-full"));
      show(shut, isShut);
      show(open, !isShut);
    },
  };
}

/** For latecomers, while a game has the screen. */
export function doorLine(code: string): HTMLElement {
  return h(
    "p",
    { class: "hall-door-line" },
    h("span", { class: "muted" }, t("big-screen-join-at")),
    h("span", { class: "truncate", translate: "no" }, site()),
    h("b", { translate: "no" }, code),
  );
}
