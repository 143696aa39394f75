/** Brings the player into each room that the contest gives them, and out of it again. */

import { fill, h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { show, type View } from "../../../base/render.ts";
import type { RoomVisit } from "../../../parts/contests.ts";
import { makeWayFor } from "../../../ui/make-way.ts";
import { summon } from "../../../ui/summon.ts";
import { complain } from "../../../ui/toast.ts";
import type { LiveContest } from "../live.ts";
import { breakSwitch } from "./resting.ts";

export type VisitRoom = (visit: RoomVisit) => Promise<void>;

/** How long a room that the contest is done with gets to show its last link, and say so itself. */
const GRACE_MS = 1000;

/** Its element is hidden unless a game is on. */
export function games(live: LiveContest, visitRoom: VisitRoom, signal: AbortSignal): View {
  const element = h("div", { class: "contest-outlet", hidden: true });
  let visit: { code: string; life: AbortController; wantedAt: number } | undefined;
  /** The contest may hear a moment later than this page that a game is over. */
  let lastOver: string | undefined;
  let call: { code: string; life: AbortController } | undefined;

  function enter(code: string): void {
    leave();
    const [root, life] = [h("div", { class: "contest-outlet" }), new AbortController()];
    visit = { code, life, wantedAt: performance.now() };
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    fill(element, root);
    show(element, true);
    const onOver = () => {
      lastOver = code;
      leave();
    };
    const menuEntry = live.isArena ? () => breakSwitch(live) : undefined;
    visitRoom({ root, code, signal: life.signal, onOver, menuEntry }).catch(complain);
  }

  function leave(): void {
    visit?.life.abort();
    visit = undefined;
    fill(element);
    show(element, false);
    makeWayFor("lobby", signal);
  }

  /** Once for each room that waits for a player who is not looking. */
  function callTo(code: string | null | undefined): void {
    if (code === call?.code) return;
    call?.life.abort();
    call = code ? { code, life: new AbortController() } : undefined;
    if (call && document.hidden)
      summon(t(live.isArena ? "room-game-starting" : "contest-your-round"), call.life.signal);
  }

  leave();
  signal.addEventListener("abort", leave);
  return {
    element,
    draw() {
      const { room, attempt } = live.you ?? {};
      const wanted = attempt || room === lastOver ? undefined : room;
      callTo(wanted);
      if (visit && visit.code === wanted) visit.wantedAt = performance.now();
      // A tab that nobody is looking at must not take the seat from one that is being played.
      else if (wanted && !document.hidden) enter(wanted);
      else if (visit && performance.now() - visit.wantedAt > GRACE_MS) leave();
    },
  };
}
