/** When a page may have gone out of date, and when the server is told that the player is here. */

import { acceptIdentity, isOtherPlayer, watchIdentity } from "../api/identity.ts";
import { MODES } from "../api/modes.ts";
import {
  checkPresence,
  heldSeats,
  isPresenceInDoubt,
  msUntilNextDay,
  watchPresence,
} from "../api/presence.ts";
import { markStale, onDraw, watchStale } from "../base/navigation.ts";

/** Well within the time for which a seat waits. */
const WHILE_SEATED_MS = 5000;
const OTHERWISE_MS = 60_000;

export function keepFresh(): void {
  let [checkTimer, dayTimer] = [0, 0];

  function schedule(): void {
    // The room that is open speaks for itself.
    const others = heldSeats().filter(({ url }) => url !== location.pathname);
    const isUrgent =
      isPresenceInDoubt() ||
      others.some((seat) => seat.clock_left_ms !== null || !MODES[seat.settings.mode].solo);
    const wait = isUrgent ? WHILE_SEATED_MS : OTHERWISE_MS;
    clearTimeout(checkTimer);
    if (isUrgent || !document.hidden) checkTimer = setTimeout(checkPresence, wait);
    clearTimeout(dayTimer);
    dayTimer = setTimeout(markStale, msUntilNextDay());
  }

  watchPresence(schedule);
  watchStale(checkPresence);
  onDraw(checkPresence);
  watchIdentity(() => {
    if (isOtherPlayer()) return markStale();
    acceptIdentity();
    checkPresence();
  });
  document.addEventListener("visibilitychange", () => document.hidden || markStale());
  addEventListener("pageshow", ({ persisted }) => persisted && markStale());
  addEventListener("online", markStale);
}
