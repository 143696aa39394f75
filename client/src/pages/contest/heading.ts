/** A contest's name, its rules, and how far it has got. */

import { h, island } from "../../base/dom.ts";
import { longClock } from "../../base/format.ts";
import { t } from "../../base/i18n.ts";
import { show, type View, write } from "../../base/render.ts";
import { phaseText } from "../../parts/contests.ts";
import { setBadge } from "../../parts/sets/name.ts";
import { ruleBadges } from "../../parts/settings/summary.ts";
import { icon } from "../../ui/icons.ts";
import type { LiveContest } from "./live.ts";
import { formatOf } from "./marks.ts";

export function heading(live: LiveContest, signal: AbortSignal): View {
  const { name, settings } = live.contest;
  const progress = h("span");
  const time = h("span", { class: "number", role: "timer", "aria-label": t("contest-time-left") });
  const clock = h("span", { class: "badge gold" }, icon("clock"), time);
  const badges = ruleBadges({ ...settings, public: false });
  badges.prepend(h("span", { class: "badge" }, formatOf(live.contest)));
  const set = h("div", { class: "row center" }, setBadge(settings, signal));
  const element = h(
    "div",
    { class: "contest-head" },
    h("h1", {}, island(name)),
    h("p", { class: "row wrap center" }, progress, clock),
    badges,
    set,
  );
  return {
    element,
    draw() {
      const { phase, ends_at } = live.contest;
      const players = t("contest-summary-players", { count: live.total });
      write(progress, `${phaseText(live.contest)} · ${live.isHomework ? t("homework") : players}`);
      write(time, longClock(live.msUntil(ends_at)));
      show(clock, phase === "playing" && !live.isHomework);
      show(badges, phase === "lobby");
      show(set, Boolean(settings.set) && phase !== "playing" && !live.isHomework);
    },
  };
}
