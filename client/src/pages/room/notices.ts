/** What the page shows while it has no line to its room. */

import type { Dismissal } from "../../api/socket.ts";
import { h } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { redraw } from "../../base/navigation.ts";
import { closedDaily } from "../../parts/daily/closed.ts";
import { button } from "../../ui/buttons.ts";
import { emptyState, loadingState, notFoundState } from "../../ui/states.ts";

export function connectingNotice(): HTMLElement {
  const notice = loadingState(t("room-notice-connecting"));
  notice.append(h("h1", { class: "visually-hidden" }, t("room-notice-connecting")));
  return notice;
}

export function dismissalNotice(reason: Exclude<Dismissal, "unknown_token">): HTMLElement {
  const notice = {
    no_such_room: () => notFoundState(t("room-notice-vanished"), t("room-notice-vanished-detail")),
    not_allowed: closedDaily,
    taken_over: takenOver,
  }[reason]();
  notice.setAttribute("role", "alert");
  return notice;
}

function takenOver(): HTMLElement {
  const action = button("play", t("room-notice-take-back"), redraw, "button primary");
  return emptyState({
    title: t("room-notice-taken-over"),
    detail: t("room-notice-taken-over-detail"),
    action,
    level: "h1",
  });
}
