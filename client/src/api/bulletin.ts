/** What the admins have for everyone, as last heard: with the page, with a player's presence, or on their socket. */

import { site } from "../base/site.ts";
import type { Bulletin } from "./types.ts";

const CHANGE = "lianliankan:bulletin";

let latest: Bulletin = site.bulletin ?? { notice: null, takes_reports: false };

export function bulletin(): Bulletin {
  return latest;
}

export function setBulletin(heard: Bulletin): void {
  latest = heard;
  dispatchEvent(new Event(CHANGE));
}

export function watchBulletin(listener: () => void, signal?: AbortSignal): void {
  addEventListener(CHANGE, listener, { signal });
}
