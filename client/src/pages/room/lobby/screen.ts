/** A multiplayer room before its game: who is here, what will be played, and how to invite more. */

import { h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { makeWayFor } from "../../../ui/make-way.ts";
import { toast } from "../../../ui/toast.ts";
import type { Session } from "../session.ts";
import type { RoomView } from "../view.ts";
import { lobbyActions } from "./actions.ts";
import { lobbyHead } from "./head.ts";
import { invitation } from "./invitation.ts";
import { playersCard } from "./players.ts";
import { SIDE_PICK } from "./sides.ts";

export function lobbyScreen(session: Session, signal: AbortSignal): RoomView {
  const head = lobbyHead(session, signal);
  const players = playersCard(session, signal);
  const actions = lobbyActions(session);
  const cards = [players.element, invitation(session.code)];
  // On a narrow screen the host, who has a link to send, sees that first.
  if (session.isHost) cards.reverse();

  makeWayFor("lobby", signal);
  return {
    element: h("div", { class: "lobby" }, head.element, ...cards, actions.element),
    hear(message, before) {
      if (message.type === "refused") {
        const badTarget =
          message.ref === SIDE_PICK ? t("lobby-side-is-full") : t("lobby-cannot-remove");
        toast(
          message.reason === "bad_target" ? badTarget : t(`refusal-${message.reason}`),
          "warning",
        );
      }
      players.hear?.(message, before);
    },
    draw() {
      for (const view of [head, players, actions]) view.draw?.();
    },
  };
}
