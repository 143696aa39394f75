/** What is done, and what is asked, when the player turns from a game to something else. */

import { guardLeaving } from "../../base/history.ts";
import { t } from "../../base/i18n.ts";
import { confirmAction } from "../../ui/dialog.ts";
import type { Session } from "./session.ts";

/** Stops a solo game's countdown or its clock, where that costs nothing. */
export function stepAway(session: Session): void {
  if (!canStopForFree(session)) return;
  // A later board of a classic run is not called off: the server starts it paused.
  if (session.room.phase === "countdown") {
    if ((session.room.run?.board ?? 1) === 1) session.send({ type: "unready" });
  } else if (isClockRunning(session)) session.send({ type: "pause" });
}

/** Tells the server whether the board is on screen, so that the review does not count time away as a stall. */
export function reportAttention(session: Session, signal: AbortSignal): void {
  const report = () =>
    session.isIn &&
    session.isConnected &&
    session.send({ type: document.hidden ? "away" : "back" });
  document.addEventListener("visibilitychange", report, { signal });
  if (document.hidden) report();
}

/** Has Back ask first, whenever the game would go on without the player. */
export function guardGame(session: Session, signal: AbortSignal): void {
  const ask = () => confirmSteppingAway(session, signal);
  if (session.traits.clock && session.isIn)
    guardLeaving(() => (wouldGoOn(session) ? ask : undefined), signal);
}

export function confirmSteppingAway(
  { room, traits }: Session,
  signal: AbortSignal,
): Promise<boolean> {
  const detail = traits.solo
    ? t("stepping-away-running")
    : t("stepping-away-held", { seconds: Math.round(room.seat_hold_ms / 1000) });
  return confirmAction(
    {
      title: t("stepping-away-title"),
      detail,
      action: t("stepping-away-go"),
      cancel: t("stepping-away-stay"),
    },
    signal,
  );
}

export function isClockRunning({ isIn, traits, room, intent }: Session): boolean {
  return (
    isIn && traits.clock && room.phase !== "countdown" && room.game_id !== null && !intent.paused
  );
}

export function pauseCostsRank({ room, traits }: Session): boolean {
  return room.stakes.counts === "ranked" && !traits.run;
}

function wouldGoOn(session: Session): boolean {
  // The server pauses a classic run by itself.
  if (session.traits.run) return false;
  return session.traits.solo ? isClockRunning(session) && !canStopForFree(session) : session.isIn;
}

/** A contest's game cannot be paused, since all its players share one clock. */
export function canPause({ traits, room }: Session): boolean {
  return traits.solo && !room.settings.contest;
}

function canStopForFree(session: Session): boolean {
  const { isIn, isConnected, room } = session;
  return (
    canPause(session) &&
    isIn &&
    isConnected &&
    (room.phase === "countdown" || !pauseCostsRank(session))
  );
}
