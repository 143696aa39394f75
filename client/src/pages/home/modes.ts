/** A card for each way to play. */

import type { SettingsRequest } from "../../api/types.ts";
import { pageAt } from "../../base/addresses.ts";
import { modeGoal, modeName, ROOM_MODES } from "../../parts/modes.ts";
import { openRoom } from "../../parts/open-room.ts";
import { settingsDialog } from "../../parts/settings/form.ts";
import { lastSize } from "../../parts/settings/last-size.ts";
import { modeCard } from "./card.ts";
import { t } from "./text.ts";

export function mainCards(): HTMLElement[] {
  return [
    modeCard(4, "trophy", t.contest, [t.contestDetail], pageAt.newContest),
    modeCard(0, "swords", t.quickDuel, [modeGoal.duel], pageAt.quickMatch("duel")),
    modeCard(1, "flag", t.quickRace, [modeGoal.race], pageAt.quickMatch("race")),
  ];
}

export function moreCards(signal: AbortSignal): HTMLElement[] {
  const casual = () =>
    settingsDialog(
      modeName.casual,
      {
        modes: ["casual"],
        initial: { mode: "casual", size: lastSize.get() },
        action: t.start,
        onSubmit: openRoom,
      },
      signal,
    );
  return [
    modeCard(3, "people", t.room, [t.roomDetail], () => roomDialog({}, signal)),
    modeCard(4, "map", modeName.levels, [modeGoal.levels], pageAt.levels),
    modeCard(5, "cup", modeName.casual, [modeGoal.casual], casual),
    modeCard(2, "edit", t.editor, [t.editorDetail], pageAt.editor),
  ];
}

export function roomDialog(preset: Partial<SettingsRequest>, signal: AbortSignal): void {
  const initial: SettingsRequest = { mode: "duel", size: lastSize.get(), ...preset };
  const options = { modes: ROOM_MODES, initial, action: t.create, onSubmit: openRoom };
  settingsDialog(t.room, options, signal);
}
