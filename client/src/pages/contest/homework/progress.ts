/** How much of the homework a pupil has learnt. */

import { h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { setAttribute, type View } from "../../../base/render.ts";
import type { LiveContest } from "../live.ts";

export function progressIn({ you, contest }: LiveContest): { learnt: number; total: number } {
  return { learnt: you?.study?.learnt ?? 0, total: contest.settings.set_version?.total ?? 1 };
}

export function progressText(live: LiveContest): string {
  const { learnt, total } = progressIn(live);
  return t("homework-learnt-of", { learnt: String(learnt), total: String(total) });
}

export function progressBar(live: LiveContest): View {
  const level = h("span");
  const element = h("span", { class: "timer-track", role: "progressbar" }, level);
  return {
    element,
    draw() {
      const { learnt, total } = progressIn(live);
      setAttribute(element, "aria-label", progressText(live));
      setAttribute(element, "aria-valuenow", Math.round((100 * learnt) / total));
      level.style.transform = `translateX(${(learnt / total - 1) * 100}%)`;
    },
  };
}
