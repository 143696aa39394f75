import { h } from "../dom.ts";
import { navigate } from "../router.ts";
import { openDialog } from "../ui/dialog.ts";
import { complain, failedWith } from "./http.ts";
import { callAsPlayer } from "./identity.ts";
import { t } from "./text.ts";
import type { RoomInfo, SettingsRequest } from "./types.ts";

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
    const { url } = await callAsPlayer<RoomInfo>("/rooms", { body: settings });
    if (location.pathname === from) navigate(url);
  } catch (error) {
    if (failedWith(error, "rate_limited") && error.roomUrl) offerOldRoom(error.roomUrl);
    else onFailure(error);
  } finally {
    opening = false;
  }
}

function offerOldRoom(href: string): void {
  const link = h("a", { class: "button primary", href, onclick: () => dialog.close() }, t.oldest);
  const dialog = openDialog(t.tooManyRooms, [h("p", {}, t.finishOne), link]);
}
