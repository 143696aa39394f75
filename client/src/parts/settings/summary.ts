/** A room's settings in a few words. */

import { MODES } from "../../api/modes.ts";
import type { Settings } from "../../api/types.ts";
import { type Child, h } from "../../base/dom.ts";
import { formatClock } from "../../base/format.ts";
import { t } from "../../base/i18n.ts";
import { isTransposed } from "../../board/geometry.ts";
import { gravityIcon, gravityName } from "../../board/gravity.ts";
import { icon } from "../../ui/icons.ts";
import { contestGameName } from "../contests.ts";
import { levelName } from "../names.ts";
import { keepsUpright, layoutOf, shapeOf, tileCount } from "./shape.ts";

/** `Duel · Medium`, `Casual · 64 tiles` or `Level 3`. */
export function gameTitle(settings: Settings): string {
  const { mode, size, layout, level, contest, set_version, run } = settings;
  if (run) return t("classic-title", { board: run.board });
  if (contest) return contestGameName(mode, contest);
  if (level) return levelName(level);
  if (set_version) return `${t(`mode-name-${mode}`)} · ${t(`set-kind-${set_version.kind}`)}`;
  if (!MODES[mode].custom_board) return t(`mode-name-${mode}`);
  return `${t(`mode-name-${mode}`)} · ${layout ? t("settings-tiles", { count: tileCount(layout) }) : t(`size-${size}`)}`;
}

/** Whether this screen will show the layout transposed, which turns gravity too. */
export function willTranspose(layout: string): boolean {
  return isTransposed(shapeOf(layout));
}

type Rules = Pick<Settings, "gravity" | "edge_paths" | "time_limit_ms"> & Partial<Settings>;

/** The time limit, and whatever differs from a plain game. */
export function ruleBadges(rules: Rules): HTMLElement {
  const { gravity, time_limit_ms, size = "medium", layout = null } = rules;
  const transposed = !keepsUpright(rules) && willTranspose(layoutOf({ ...rules, size, layout }));
  const badge = (...children: Child[]) => h("span", { class: "badge" }, ...children);
  return h(
    "p",
    { class: "badges" },
    time_limit_ms && badge(icon("clock"), formatClock(time_limit_ms)),
    gravity !== "none" && badge(gravityIcon(gravity, transposed), gravityName(gravity, transposed)),
    !rules.edge_paths && badge(icon("lock"), t("settings-no-edge-paths")),
    rules.teams && badge(icon("swords"), t("settings-team-count", { count: rules.teams })),
    rules.specials && badge(icon("snow"), t("settings-specials-short")),
    rules.relaxed && badge(icon("cup"), t("levels-no-clock")),
    rules.items && badge(icon("bomb"), t("settings-items")),
    rules.public && badge(icon("eye"), t("settings-public")),
    rules.public && rules.bots && badge(icon("bot"), t("settings-bots-welcome")),
  );
}
