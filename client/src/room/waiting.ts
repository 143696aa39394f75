/** The room before its countdown. Only a room with a host has a lobby to show. */

import { fill, h } from "../dom.ts";
import { defineText } from "../i18n.ts";
import { lobbyView } from "../lobby/lobby.ts";
import { makeWayFor } from "../shell/layout.ts";
import { emptyState, loadingState } from "../ui/states.ts";
import { toast } from "../ui/toast.ts";
import { link } from "./buttons.ts";
import { isSolo } from "./modes.ts";
import { connectingNotice } from "./notices.ts";
import type { Part } from "./part.ts";
import { refusalText } from "./refusals.ts";
import type { Session } from "./session.ts";

const t = defineText({
  found: { en: "Rival found!", zh: "找到对手了！" },
  arriving: { en: "Waiting for them to sit down…", zh: "等待对方入座…" },
  missed: { en: "This match fell through", zh: "这场比赛没能开始" },
  missedDetail: {
    en: "One of you left before it began. Your rating is unchanged.",
    zh: "有一方在开局前离开了，你的等级分不变。",
  },
  search: { en: "Find another rival", zh: "重新匹配" },
});

export function waitingScreen(session: Session, code: string, signal: AbortSignal): Part {
  const { room, send } = session;
  if (room.settings.quick_match) return rivalScreen(session);
  if (isSolo(room.settings.mode)) {
    if (session.me) send({ type: "ready" });
    return { element: connectingNotice() };
  }
  makeWayFor("lobby", signal);
  const lobby = lobbyView({ room, code, send, signal });
  return {
    element: lobby.element,
    hear(message) {
      if (message.type === "refused") toast(refusalText[message.reason], "warning");
      else if (message.type === "emoted") lobby.emote(message.seat, message.emote);
      else lobby.update(session.room);
    },
  };
}

function rivalScreen(session: Session): Part {
  const element = h("div", { class: "room-waiting", "aria-live": "polite" });
  const draw = () => {
    const { seats, settings } = session.room;
    const missed = seats.length < settings.seats;
    const look = missed ? "button primary" : "button";
    const action = link("bolt", t.search, `/quick/${settings.mode}`, look);
    action.onclick = () => session.send({ type: "leave" });
    if (missed) {
      fill(element, emptyState({ title: t.missed, detail: t.missedDetail, action, level: "h1" }));
    } else fill(element, h("h1", {}, t.found), loadingState(t.arriving), action);
  };
  return { element, draw };
}
