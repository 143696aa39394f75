/** The bar that says what the room is waiting for, and what the player can do about it. */

import { h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { show, type View, write } from "../../../base/render.ts";
import type { Session } from "../session.ts";
import { takeSeatLink, watchingStatus } from "../watchers.ts";

export function lobbyActions(session: Session): View {
  const { send } = session;
  const status = h("p", { role: "status" });
  const onReady = () => send({ type: session.intent.ready ? "unready" : "ready" });
  const ready = h("button", { class: "button large", onclick: onReady });
  const start = h(
    "button",
    { class: "button gold large", onclick: () => send({ type: "start" }) },
    t("lobby-start"),
  );
  const takeSeat = takeSeatLink(session);

  return {
    element: h(
      "div",
      { class: "card row wrap lobby-actions" },
      status,
      start,
      ready,
      takeSeat.element,
    ),
    draw() {
      const { me, intent } = session;
      write(status, me ? seatedStatus(session) : watchingStatus(session));
      show(start, session.canStartEarly);
      takeSeat.draw();
      show(ready, Boolean(me));
      write(ready, intent.ready ? t("lobby-unready") : t("lobby-ready"));
      ready.classList.toggle("primary", !intent.ready);
    },
  };
}

function seatedStatus({ freeSeats, intent }: Session): string {
  if (freeSeats) return t("lobby-seats-free", { free: freeSeats });
  return intent.ready ? t("lobby-others-turn") : t("lobby-your-turn");
}
