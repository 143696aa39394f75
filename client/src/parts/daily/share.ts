import type { DailyStatus, PlayedGame } from "../../api/types.ts";
import { inFull, pageAt } from "../../base/addresses.ts";
import { h } from "../../base/dom.ts";
import { formatTime } from "../../base/format.ts";
import { t } from "../../base/i18n.ts";
import { copy } from "../../ui/clipboard.ts";
import { icon } from "../../ui/icons.ts";

export function streakBadge(days: number): HTMLElement {
  return h(
    "span",
    { class: "badge gold" },
    icon("flame", { solid: true }),
    t("daily-streak", { days }),
  );
}

export function dailyResult({ time_ms, tiles_left }: PlayedGame): string {
  return time_ms === null
    ? t("standing-tiles-left", { tiles: tiles_left })
    : t("daily-cleared", { time: formatTime(time_ms) });
}

/** The streak and, once today's attempt is over, a result to copy that gives nothing of the deal away. */
export function dailyShare({ date, game, streak }: DailyStatus): HTMLElement {
  const text = game && [
    t("daily-title", { date }),
    dailyResult(game),
    t("daily-streak", { days: streak }),
    inFull(pageAt.home).replace(/\/$/, ""),
  ];
  const onclick = () => text && copy(text.join("\n"));
  return h(
    "div",
    { class: "row wrap center" },
    streak > 0 && streakBadge(streak),
    text && h("button", { class: "button small", onclick }, icon("copy"), t("daily-copy")),
  );
}
