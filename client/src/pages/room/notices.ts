/** What the page shows while it has no line to its room. */

import type { Dismissal } from "../../api/socket.ts";
import { h } from "../../base/dom.ts";
import { defineText } from "../../base/i18n.ts";
import { redraw } from "../../base/navigation.ts";
import { closedDaily } from "../../parts/daily/closed.ts";
import { button } from "../../ui/buttons.ts";
import { emptyState, loadingState, notFoundState } from "../../ui/states.ts";

const t = defineText({
  connecting: { en: "Joining the room…", zh: "正在进入房间…" },
  vanished: { en: "This room is gone", zh: "房间不见了" },
  vanishedDetail: {
    en: "A room closes once everyone has left, or if an admin closes it. Check the code, or start a new game.",
    zh: "所有人离开后房间就会关闭，管理员也可以关闭房间。请核对房间号，或者另开一局。",
  },
  takenOver: { en: "You’re playing somewhere else", zh: "你已在别处入座" },
  takenOverDetail: {
    en: "Your seat moved to another tab or device.",
    zh: "你的座位已转到另一个标签页或设备上。",
  },
  takeBack: { en: "Play here instead", zh: "回到这里继续" },
});

export function connectingNotice(): HTMLElement {
  const notice = loadingState(t.connecting);
  notice.append(h("h1", { class: "visually-hidden" }, t.connecting));
  return notice;
}

export function dismissalNotice(reason: Exclude<Dismissal, "unknown_token">): HTMLElement {
  const notice = {
    no_such_room: () => notFoundState(t.vanished, t.vanishedDetail),
    not_allowed: closedDaily,
    taken_over: takenOver,
  }[reason]();
  notice.setAttribute("role", "alert");
  return notice;
}

function takenOver(): HTMLElement {
  const action = button("play", t.takeBack, redraw, "button primary");
  return emptyState({ title: t.takenOver, detail: t.takenOverDetail, action, level: "h1" });
}
