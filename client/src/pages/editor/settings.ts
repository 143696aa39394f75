/** What the board is to be played as, remembered like the board itself. */

import type { Mode, SettingsRequest } from "../../api/types.ts";
import { recallJson, store } from "../../base/storage.ts";
import { GRAVITIES } from "../../board/gravity.ts";
import { ROOM_MODES } from "../../parts/modes.ts";
import { SEATS } from "../../parts/settings/fields.ts";

const KEY = "draft-settings";

export const EDITOR_MODES: Mode[] = ["casual", ...ROOM_MODES];

export function recallSettings(): SettingsRequest {
  const isValid = ({
    mode,
    gravity = "none",
    seats = 2,
    teams = 2,
    time_limit_ms = 1,
    ...rest
  }: Partial<SettingsRequest>) =>
    EDITOR_MODES.some((known) => known === mode) &&
    GRAVITIES.includes(gravity) &&
    SEATS.includes(seats) &&
    [2, 3].includes(teams) &&
    Number.isInteger(time_limit_ms) &&
    Object.entries(rest).every(
      ([name, on]) =>
        ["edge_paths", "items", "public", "bots"].includes(name) && typeof on === "boolean",
    );
  return recallJson<SettingsRequest>(KEY, isValid) ?? { mode: "casual" };
}

export function storeSettings(settings: SettingsRequest): void {
  store(KEY, JSON.stringify(settings));
}
