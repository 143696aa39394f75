import { openRoom } from "../api/rooms.ts";
import type { LevelInfo } from "../api/types.ts";
import { h } from "../dom.ts";
import { formatClock, formatTime } from "../format.ts";
import { language } from "../preferences.ts";
import { levelName } from "../settings/names.ts";
import { shapePicture } from "../settings/shape.ts";
import { ruleBadges } from "../settings/summary.ts";
import { openDialog } from "../ui/dialog.ts";
import { icon } from "../ui/icons.ts";
import { t } from "./text.ts";

export const MOST_STARS = 3;

export function stars(won: number): HTMLElement {
  const all = Array.from({ length: MOST_STARS }, (_, index) =>
    icon("star", { solid: index < won }),
  );
  return h(
    "span",
    { class: "level-stars", role: "img", "aria-label": t.stars(won, MOST_STARS) },
    ...all,
  );
}

export function playButton({ level }: LevelInfo): HTMLElement {
  const onclick = () => openRoom({ mode: "levels", level });
  return h(
    "button",
    { class: "button primary", onclick },
    icon("play", { solid: true }),
    t.play(level),
  );
}

/** What a level asks for, and the way into it. */
export function openLevelCard(info: LevelInfo, signal: AbortSignal): void {
  const goals = [
    t.anyWin,
    ...[info.two_stars_ms, info.three_stars_ms].map((ms) => `≤ ${formatClock(ms)}`),
  ];
  const content = [
    h("div", { class: "level-preview" }, shapePicture(info.layout)),
    h(
      "div",
      { class: "row wrap spread" },
      ruleBadges(info),
      h("small", { class: "muted" }, t.bonus),
    ),
    h(
      "ul",
      { class: "level-goals" },
      ...goals.map((goal, index) => h("li", { class: "number" }, stars(index + 1), goal)),
    ),
    info.best_time_ms !== null &&
      h("p", { class: "row center" }, t.best(formatTime(info.best_time_ms))),
    info.open
      ? playButton(info)
      : h("p", { class: "row center" }, icon("lock"), t.opensAfter(info.level - 1)),
  ];
  openDialog(`${levelName(info.level)} · ${info.name[language.get()]}`, content, signal);
}
