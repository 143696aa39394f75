import { h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { render, type View } from "../../../base/render.ts";
import { playEffect } from "../../../ui/sound/effects.ts";
import type { LiveContest } from "../live.ts";

export function countdownScene(live: LiveContest): View {
  const count = h("div", { class: "hall-count number", role: "timer" });
  const title = h("h2", {}, t("contest-summary-round", { round: live.contest.round }));
  let last = 0;
  return {
    element: h(
      "div",
      { class: "hall-scene hall-countdown" },
      title,
      count,
      h("p", {}, t("big-screen-get-ready")),
    ),
    draw() {
      const second = Math.max(1, Math.ceil(live.msUntil(live.contest.starts_at) / 1000));
      render(count, second, () => [h("b", {}, second)]);
      if (second !== last) playEffect("tick");
      last = second;
    },
  };
}
