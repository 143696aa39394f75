import { failedWith } from "../api/http.ts";
import { callAsPlayer } from "../api/identity.ts";
import { MODES } from "../api/modes.ts";
import { currentSeats } from "../api/presence.ts";
import type { HeldSeat, RoomInfo, SettingsRequest } from "../api/types.ts";
import { apiAt } from "../base/addresses.ts";
import { h } from "../base/dom.ts";
import { t } from "../base/i18n.ts";
import { navigate } from "../base/navigation.ts";
import { relaxedLevels } from "../base/preferences.ts";
import { openDialog } from "../ui/dialog.ts";
import { complain } from "../ui/toast.ts";

let opening = false;

/**
 * Creates a room and goes to it, unless the player has gone elsewhere by then. A double click makes
 * one room. It never rejects: a failure goes to `onFailure`, by default a toast.
 */
export async function openRoom(settings: SettingsRequest, onFailure = complain): Promise<void> {
  if (opening) return;
  opening = true;
  const from = location.pathname;
  try {
    const unfinished = MODES[settings.mode].custom_board
      ? undefined
      : unfinishedGame(await currentSeats(), settings);
    const { url } = unfinished ?? (await callAsPlayer<RoomInfo>(apiAt.rooms, { body: settings }));
    if (location.pathname === from) navigate(url);
  } catch (error) {
    if (failedWith(error, "rate_limited") && error.roomUrl) offerOldRoom(error.roomUrl);
    else onFailure(error);
  } finally {
    opening = false;
  }
}

/** With or without the clock, as the player last chose. */
export function levelRequest(level: number): SettingsRequest {
  return { mode: "levels", level, relaxed: relaxedLevels.get() || undefined };
}

/** A level, a classic run or a day's board is one thing to a player, so a game of it that they began is the one to go on with. */
export function unfinishedGame(
  seats: HeldSeat[],
  { mode, level, date, relaxed }: SettingsRequest,
): HeldSeat | undefined {
  return seats.find(
    ({ settings }) =>
      settings.mode === mode &&
      settings.level === (level ?? null) &&
      Boolean(settings.relaxed) === Boolean(relaxed) &&
      (!date || settings.date === date),
  );
}

function offerOldRoom(href: string): void {
  const link = h(
    "a",
    { class: "button primary", href, onclick: () => dialog.close() },
    t("open-room-oldest"),
  );
  const dialog = openDialog(t("open-room-too-many-rooms"), [
    h("p", {}, t("open-room-finish-one")),
    link,
  ]);
}
