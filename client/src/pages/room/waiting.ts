/** The room before its countdown. Only a room with a host has a lobby to show. */

import { pageAt } from "../../base/addresses.ts";
import { type Child, h } from "../../base/dom.ts";
import { defineText } from "../../base/i18n.ts";
import { render } from "../../base/render.ts";
import { link } from "../../ui/buttons.ts";
import { emptyState, loadingState } from "../../ui/states.ts";
import { lobbyScreen } from "./lobby/screen.ts";
import { connectingNotice } from "./notices.ts";
import type { Session } from "./session.ts";
import type { RoomView } from "./view.ts";

const t = defineText({
  found: { en: "Opponent found!", zh: "找到对手了！" },
  arriving: { en: "Waiting for them to sit down…", zh: "等待对方入座…" },
  missed: { en: "This match fell through", zh: "这次匹配没能开局" },
  missedDetail: {
    en: "It never began, so your rating is unchanged.",
    zh: "对局没有开始，你的等级分不变。",
  },
  search: { en: "New match", zh: "重新匹配" },
});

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
    const action = link("bolt", t.search, href, missed ? "button primary" : "button");
    action.onclick = () => session.send({ type: "leave" });
    return missed
      ? [emptyState({ title: t.missed, detail: t.missedDetail, action, level: "h1" })]
      : [h("h1", {}, t.found), loadingState(t.arriving), action];
  }

  const draw = () => render(element, session.freeSeats > 0, content);
  return { element, draw };
}
