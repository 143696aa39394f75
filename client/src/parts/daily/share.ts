import type { Standing } from "../../api/types.ts";
import { inFull, pageAt } from "../../base/addresses.ts";
import { h } from "../../base/dom.ts";
import { formatTime } from "../../base/format.ts";
import { t } from "../../base/i18n.ts";
import { copy } from "../../ui/clipboard.ts";
import { icon } from "../../ui/icons.ts";
import { whyUnranked } from "../stakes.ts";
import { timeOrTilesLeft } from "../standing.ts";

export function streakBadge(days: number): HTMLElement {
  return h(
    "span",
    { class: "badge gold" },
    icon("flame", { solid: true }),
    t("daily-streak", { days }),
  );
}

type Run = Pick<Standing, "time_ms" | "tiles_left" | "unranked_reason" | "flagged">;

export function dailyResult(run: Run): string {
  if (run.time_ms === null) return timeOrTilesLeft(run);
  const time = formatTime(run.time_ms);
  return t(whyUnranked(run) ? "daily-cleared-unranked" : "daily-cleared", { time });
}

/** The streak and, once the day's attempt is over, a result to copy that gives nothing of the deal away. */
export function dailyShare({
  date,
  game,
  streak,
}: {
  date: string;
  game: Run | null;
  streak: number;
}): HTMLElement {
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
