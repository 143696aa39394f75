/** A card for each of the main ways to play, and a button for each of the others. */

import type { SettingsRequest } from "../../api/types.ts";
import { pageAt } from "../../base/addresses.ts";
import { t } from "../../base/i18n.ts";
import { ROOM_MODES } from "../../parts/modes.ts";
import { openRoom } from "../../parts/open-room.ts";
import { settingsDialog } from "../../parts/settings/form.ts";
import { lastSize } from "../../parts/settings/last-size.ts";
import { button, link } from "../../ui/buttons.ts";
import { modeCard } from "./card.ts";

export function mainCards(daily: HTMLElement, signal: AbortSignal): HTMLElement[] {
  return [
    modeCard(0, "flame", t("mode-name-classic"), [t("mode-goal-classic")], () =>
      openRoom({ mode: "classic" }),
    ),
    modeCard(3, "cards", t("home-sets"), [t("home-sets-detail")], pageAt.sets),
    daily,
    modeCard(4, "trophy", t("home-contest"), [t("home-contest-detail")], pageAt.newContest),
    modeCard(1, "map", t("mode-name-levels"), [t("mode-goal-levels")], pageAt.levels),
    modeCard(5, "people", t("home-room"), [t("home-room-detail")], () => roomDialog({}, signal)),
  ];
}

export function moreWays(signal: AbortSignal): HTMLElement[] {
  const casual = () =>
    settingsDialog(
      t("mode-name-casual"),
      {
        modes: ["casual"],
        initial: { mode: "casual", size: lastSize.get() },
        action: t("home-start"),
        onSubmit: openRoom,
      },
      signal,
    );
  return [
    link("swords", t("home-quick-duel"), pageAt.quickMatch("duel"), "button"),
    link("flag", t("home-quick-race"), pageAt.quickMatch("race"), "button"),
    button("cup", t("mode-name-casual"), casual),
    link("target", t("coach-practice"), pageAt.practice, "button"),
    link("edit", t("home-editor"), pageAt.editor, "button"),
  ];
}

export function roomDialog(preset: Partial<SettingsRequest>, signal: AbortSignal): void {
  const initial: SettingsRequest = { mode: "duel", size: lastSize.get(), ...preset };
  const options = { modes: ROOM_MODES, initial, action: t("home-create"), onSubmit: openRoom };
  settingsDialog(t("home-room"), options, signal);
}
