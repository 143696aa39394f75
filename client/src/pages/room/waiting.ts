/** The room before its countdown. Only a room with a host has a lobby to show. */

import { pageAt } from "../../base/addresses.ts";
import { type Child, h } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { render } from "../../base/render.ts";
import { link } from "../../ui/buttons.ts";
import { emptyState, loadingState } from "../../ui/states.ts";
import { lobbyScreen } from "./lobby/screen.ts";
import { connectingNotice } from "./notices.ts";
import type { Session } from "./session.ts";
import type { RoomView } from "./view.ts";

export function waitingScreen(session: Session, signal: AbortSignal): RoomView {
  if (session.room.settings.quick_match) return rivalScreen(session);
  if (!session.traits.solo) return lobbyScreen(session, signal);
  // A solo game starts by itself, but only in front of its player.
  const start = () => session.me && !document.hidden && session.send({ type: "ready" });
  document.addEventListener("visibilitychange", start, { signal });
  start();
  return { element: connectingNotice() };
}

function rivalScreen(session: Session): RoomView {
  const element = h("div", { class: "room-waiting", "aria-live": "polite" });

  function content(missed: boolean): Child[] {
    const href = pageAt.quickMatch(session.room.settings.mode);
    const action = link(
      "bolt",
      t("room-waiting-search"),
      href,
      missed ? "button primary" : "button",
    );
    action.onclick = () => session.send({ type: "leave" });
    return missed
      ? [
          emptyState({
            title: t("room-waiting-missed"),
            detail: t("room-waiting-missed-detail"),
            action,
            level: "h1",
          }),
        ]
      : [h("h1", {}, t("room-waiting-found")), loadingState(t("room-waiting-arriving")), action];
  }

  const draw = () => render(element, session.freeSeats > 0, content);
  return { element, draw };
}
