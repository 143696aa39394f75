/** Tells the server that the player is on the site, and keeps what it answers: their seats, name and day. */

import { apiAt } from "../base/addresses.ts";
import { changes } from "../base/changes.ts";
import { markStale } from "../base/navigation.ts";
import { nextTurn } from "../base/site-day.ts";
import { setBulletin } from "./bulletin.ts";
import { call, failedWith } from "./http.ts";
import { callAsPlayer, forgetToken, knownIdentity, takeName } from "./identity.ts";
import { isSuspended, noteSuspension } from "./suspension.ts";
import type { HeldSeat, Player, Presence } from "./types.ts";

/** For the last words on a room's socket to take effect, before the server is asked about the seat. */
const AFTER_LEAVING_MS = 350;

const changed = changes();
let latest: { presence: Presence; at: number } | undefined;
let checking: Promise<void> = Promise.resolve();
let checks = 0;
let isAnswered = true;
let leftRoomAt = Number.NEGATIVE_INFINITY;
/** The id of the contest whose page is open. */
let attended: string | undefined;

/** As of the last check, with the times that were left counted down since. */
export function heldSeats(): HeldSeat[] {
  if (!latest || latest.presence.player.id !== knownIdentity()?.id) return [];
  const since = Date.now() - latest.at;
  const left = (ms: number | null) => (ms === null ? null : Math.max(0, ms - since));
  const seats = latest.presence.seats.filter(
    ({ settings }) => !attended || settings.contest?.id !== attended,
  );
  return seats.map((seat) => ({
    ...seat,
    hold_left_ms: left(seat.hold_left_ms),
    clock_left_ms: left(seat.clock_left_ms),
  }));
}

/** As of the last check. It only shows the way to the console, which the server guards. */
export function isAdmin(): boolean {
  return latest?.presence.player.id === knownIdentity()?.id && latest?.presence.admin === true;
}

/** The player, if an admin chose the name that they have now. As of the last check. */
export function playerRenamedByAdmin(): Player | undefined {
  const presence = latest?.presence;
  const isCurrent = presence?.player.id === knownIdentity()?.id;
  return isCurrent && presence?.renamed_by_admin ? presence.player : undefined;
}

/** As `heldSeats`, once a check that is under way has ended. */
export async function currentSeats(): Promise<HeldSeat[]> {
  await checking;
  return heldSeats();
}

/** The player is leaving a room's page, where more has happened than the last check knows. */
export function forgetSeat(code: string): void {
  leftRoomAt = performance.now();
  if (latest) latest.presence.seats = latest.presence.seats.filter((seat) => seat.code !== code);
  changed.tell();
}

/** A contest's page brings its player to their seats, so until `signal` aborts those wait nowhere else. */
export function attendContest(id: string, signal: AbortSignal): void {
  attended = id;
  signal.addEventListener("abort", () => {
    attended = undefined;
  });
  changed.tell();
}

/** By the server's latest word. */
export function msUntilNextDay(): number {
  const left = latest && latest.at + latest.presence.next_day_in_ms - Date.now();
  return left && left > 0 ? left : nextTurn().getTime() - Date.now();
}

/** Whether the last check failed, so that there may be seats that are not known. */
export function isPresenceInDoubt(): boolean {
  return !isAnswered;
}

export function watchPresence(listener: () => void, signal?: AbortSignal): void {
  changed.watch(listener, signal);
}

/** It never rejects: without an answer, the last one stands. */
export function checkPresence(): Promise<void> {
  checking = check(++checks);
  return checking;
}

async function check(number: number): Promise<void> {
  // A check for a new page begins just before the old page says that it is leaving.
  await Promise.resolve();
  const wait = leftRoomAt + AFTER_LEAVING_MS - performance.now();
  if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
  const token = knownIdentity()?.token;
  try {
    const presence = token
      ? await call<Presence>(apiAt.myPresence, { method: "POST", token })
      : undefined;
    // A later check has been sent, which knows better.
    if (number !== checks) return;
    // The browser says that it is online before requests get through, or does not say so at all.
    const isBack = presence && !isAnswered;
    isAnswered = true;
    const isNewDay = latest && presence && latest.presence.date !== presence.date;
    latest = presence && { presence, at: Date.now() };
    if (presence) {
      takeName(presence.player);
      setBulletin(presence.bulletin);
      noteSuspension(token, false);
    }
    if (isNewDay || isBack) markStale();
  } catch (error) {
    isAnswered = isSuspended(token);
    if (isAnswered) latest = undefined;
    if (token && failedWith(error, "unauthorized")) forgetToken(token);
  }
  changed.tell();
}

/** Gives up a seat, unless its room has gone on to another game. */
export async function giveUpSeat(code: string, game_id: string | null): Promise<void> {
  try {
    await callAsPlayer(apiAt.mySeat(code, game_id), { method: "DELETE" });
  } finally {
    await checkPresence();
  }
}
