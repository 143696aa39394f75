/** A card for each way to play. */

import { openRoom } from "../api/rooms.ts";
import type { SettingsRequest } from "../api/types.ts";
import { ROOM_MODES, settingsDialog } from "../settings/form.ts";
import { modeGoal, modeName } from "../settings/names.ts";
import { modeCard } from "./card.ts";
import { lastSize } from "./hero.ts";
import { t } from "./text.ts";

export function soloCards(signal: AbortSignal): HTMLElement[] {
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
    modeCard(4, "map", modeName.levels, [modeGoal.levels], "/levels"),
    modeCard(5, "cup", modeName.casual, [modeGoal.casual], casual),
    modeCard(3, "edit", t.editor, [t.editorDetail], "/editor"),
  ];
}

export function roomCards(signal: AbortSignal): HTMLElement[] {
  return [
    modeCard(0, "swords", t.quickDuel, [modeGoal.duel], "/quick/duel"),
    modeCard(1, "flag", t.quickRace, [modeGoal.race], "/quick/race"),
    modeCard(3, "people", t.room, [t.roomDetail], () => roomDialog({}, signal)),
  ];
}

export function roomDialog(preset: Partial<SettingsRequest>, signal: AbortSignal): void {
  const initial: SettingsRequest = { mode: "duel", size: lastSize.get(), ...preset };
  const options = { modes: ROOM_MODES, initial, action: t.create, onSubmit: openRoom };
  settingsDialog(t.room, options, signal);
}
