/** Tells a player once, on each device, that an admin changed their name. They may have been away at the time. */

import { playerRenamedByAdmin, watchPresence } from "../api/presence.ts";
import { island } from "../base/dom.ts";
import { t } from "../base/i18n.ts";
import { recall, store } from "../base/storage.ts";
import { toast } from "../ui/toast.ts";

const KEY = "announcedRename";

export function announceRenames(): void {
  watchPresence(announce);
  document.addEventListener("visibilitychange", announce);
}

function announce(): void {
  const player = playerRenamedByAdmin();
  if (!player || document.hidden) return;
  const rename = `${player.id} ${player.name}`;
  if (recall(KEY) === rename) return;
  store(KEY, rename);
  toast(t("app-renamed", { name: island(player.name) }), "shield");
}
