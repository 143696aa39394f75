import { heldSeats } from "../../api/presence.ts";
import type { LevelInfo } from "../../api/types.ts";
import { h } from "../../base/dom.ts";
import { formatClock, formatTime, leftToRight } from "../../base/format.ts";
import { t } from "../../base/i18n.ts";
import { relaxedLevels } from "../../base/preferences.ts";
import { portrait } from "../../board/geometry.ts";
import { levelName } from "../../parts/names.ts";
import { levelRequest, openRoom, unfinishedGame } from "../../parts/open-room.ts";
import { shapePicture } from "../../parts/settings/shape.ts";
import { ruleBadges } from "../../parts/settings/summary.ts";
import { stars } from "../../parts/stars.ts";
import { toggle } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { icon } from "../../ui/icons.ts";

export function playButton({ level }: LevelInfo): HTMLElement {
  const onclick = () => openRoom(levelRequest(level));
  return h(
    "button",
    { class: "button primary", onclick },
    icon("play", { solid: true }),
    unfinishedGame(heldSeats(), levelRequest(level))
      ? t("levels-resume", { level })
      : t("levels-play", { level }),
  );
}

export function relaxedSwitch(): HTMLElement {
  return toggle(t("levels-relaxed"), relaxedLevels.get(), relaxedLevels.set);
}

/** What a level asks for, and the way into it. */
export function openLevelCard(info: LevelInfo, signal: AbortSignal): void {
  const goals = [
    t("levels-any-win"),
    ...[info.two_stars_ms, info.three_stars_ms].map((ms) => leftToRight(`≤ ${formatClock(ms)}`)),
  ];
  const content = [
    h(
      "div",
      { class: "level-preview" },
      shapePicture(portrait.matches ? info.upright_layout : info.layout),
    ),
    h(
      "div",
      { class: "row wrap spread" },
      ruleBadges(info),
      h("small", { class: "muted" }, t("levels-bonus")),
    ),
    h(
      "ul",
      { class: "level-goals" },
      ...goals.map((goal, index) => h("li", { class: "number" }, stars(index + 1), goal)),
    ),
    info.best_time_ms !== null &&
      h("p", { class: "row center" }, t("levels-best", { time: formatTime(info.best_time_ms) })),
    info.open && relaxedSwitch(),
    info.open
      ? playButton(info)
      : h(
          "p",
          { class: "row center" },
          icon("lock"),
          t("levels-opens-after", { level: info.level - 1 }),
        ),
  ];
  openDialog(`${levelName(info.level)} · ${t(`level-name-${info.level}`)}`, content, signal);
}
