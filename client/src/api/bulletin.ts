/** What the admins have for everyone, as last heard: with the page, with a player's presence, or on their socket. */

import { changes } from "../base/changes.ts";
import { site } from "../base/site.ts";
import type { Bulletin } from "./types.ts";

const changed = changes();
let latest: Bulletin = site.bulletin ?? { notice: null, takes_reports: false };

export function bulletin(): Bulletin {
  return latest;
}

export function setBulletin(heard: Bulletin): void {
  latest = heard;
  changed.tell();
}

export function watchBulletin(listener: () => void, signal?: AbortSignal): void {
  changed.watch(listener, signal);
}
