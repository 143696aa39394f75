/** How each mode is shown. Its traits are in `api/modes.ts`. Test those, and never a mode's name. */

import { MODES, type ModeTraits } from "../api/modes.ts";
import type { Mode, Settings } from "../api/types.ts";
import { t } from "../base/i18n.ts";
import type { IconName } from "../ui/icons.ts";

export const ALL_MODES = Object.keys(MODES) as Mode[];
export const ROOM_MODES = ALL_MODES.filter((mode) => !MODES[mode].solo);

export const MODE_ICONS: Record<Mode, IconName> = {
  timed: "clock",
  daily: "calendar",
  casual: "cup",
  levels: "map",
  classic: "flame",
  duel: "swords",
  race: "flag",
  coop: "heart",
};

/** The mode's traits. A relaxed level has no clock and no penalties. */
export function traitsOf({ mode, relaxed }: Settings): ModeTraits {
  return relaxed
    ? { ...MODES[mode], clock: false, link_bonus: false, penalties: false, marks_equals: true }
    : MODES[mode];
}

export function goalOf({ mode, contest, set }: Pick<Settings, "mode" | "contest" | "set">): string {
  if (contest && MODES[mode].solo)
    return t(MODES[mode].clock ? "mode-round-goal" : "homework-rule");
  return set && MODES[mode].leaderboard ? t("mode-set-goal") : t(`mode-goal-${mode}`);
}

export function hasWords({ set_version }: Partial<Settings>): boolean {
  return set_version?.kind === "words";
}

export function hasGhost({ mode, deal_of }: Settings): boolean {
  return MODES[mode].clock && deal_of !== null;
}
