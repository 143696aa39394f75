/** A card for each way to play. */

import type { SettingsRequest } from "../../api/types.ts";
import { pageAt } from "../../base/addresses.ts";
import { t } from "../../base/i18n.ts";
import { ROOM_MODES } from "../../parts/modes.ts";
import { openRoom } from "../../parts/open-room.ts";
import { settingsDialog } from "../../parts/settings/form.ts";
import { lastSize } from "../../parts/settings/last-size.ts";
import { modeCard } from "./card.ts";

export function mainCards(): HTMLElement[] {
  return [
    modeCard(4, "trophy", t("home-contest"), [t("home-contest-detail")], pageAt.newContest),
    modeCard(3, "cards", t("home-sets"), [t("home-sets-detail")], pageAt.sets),
    modeCard(0, "swords", t("home-quick-duel"), [t("mode-goal-duel")], pageAt.quickMatch("duel")),
    modeCard(1, "flag", t("home-quick-race"), [t("mode-goal-race")], pageAt.quickMatch("race")),
  ];
}

export function moreCards(signal: AbortSignal): HTMLElement[] {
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
    modeCard(3, "people", t("home-room"), [t("home-room-detail")], () => roomDialog({}, signal)),
    modeCard(4, "map", t("mode-name-levels"), [t("mode-goal-levels")], pageAt.levels),
    modeCard(5, "cup", t("mode-name-casual"), [t("mode-goal-casual")], casual),
    modeCard(2, "edit", t("home-editor"), [t("home-editor-detail")], pageAt.editor),
  ];
}

export function roomDialog(preset: Partial<SettingsRequest>, signal: AbortSignal): void {
  const initial: SettingsRequest = { mode: "duel", size: lastSize.get(), ...preset };
  const options = { modes: ROOM_MODES, initial, action: t("home-create"), onSubmit: openRoom };
  settingsDialog(t("home-room"), options, signal);
}
