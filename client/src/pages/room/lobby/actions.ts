/** The bar that says what the room is waiting for, and what the player can do about it. */

import { pageAt } from "../../../base/addresses.ts";
import { h } from "../../../base/dom.ts";
import { show, type View, write } from "../../../base/render.ts";
import type { Session } from "../session.ts";
import { t } from "./text.ts";

export function lobbyActions(session: Session): View {
  const { send } = session;
  const status = h("p", { role: "status" });
  const onReady = () => send({ type: session.me?.ready ? "unready" : "ready" });
  const ready = h("button", { class: "button large", onclick: onReady });
  const start = h(
    "button",
    { class: "button gold large", onclick: () => send({ type: "start" }) },
    t.start,
  );
  const takeSeat = h(
    "a",
    { class: "button primary large", href: pageAt.room(session.code) },
    t.takeSeat,
  );
  // Whoever asked for a seat while one was free, and got none, was removed earlier.
  let wasSeated = !location.search && session.freeSeats > 0;

  return {
    element: h("div", { class: "card row wrap lobby-actions" }, status, start, ready, takeSeat),
    draw() {
      const { me, freeSeats } = session;
      wasSeated ||= Boolean(me);
      write(status, me ? seatedStatus(me.ready, freeSeats) : watchingStatus(wasSeated, freeSeats));
      show(start, session.isHost && freeSeats > 0 && areOthersReady(session));
      show(takeSeat, !wasSeated && freeSeats > 0);
      show(ready, Boolean(me));
      write(ready, me?.ready ? t.unready : t.ready);
      ready.classList.toggle("primary", !me?.ready);
    },
  };
}

function areOthersReady({ room, me }: Session): boolean {
  const others = room.seats.filter((seat) => seat !== me);
  return others.length > 0 && others.every((seat) => seat.ready && seat.connected);
}

function seatedStatus(isReady: boolean, free: number): string {
  if (free) return t.seatsFree(free);
  return isReady ? t.othersTurn : t.yourTurn;
}

function watchingStatus(wasSeated: boolean, free: number): string {
  if (wasSeated) return t.removed;
  return free ? t.watching : t.watchingFull;
}
