/** Those who are in the room without a seat: why, and what can be done about it. */

import { knownIdentity } from "../../api/identity.ts";
import type { Player } from "../../api/types.ts";
import { pageAt } from "../../base/addresses.ts";
import { h } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { renderList, show, type View } from "../../base/render.ts";
import { playerName } from "../../parts/names.ts";
import { avatar } from "../../ui/avatar.ts";
import { link } from "../../ui/buttons.ts";
import type { Session } from "./session.ts";

const isMe = ({ id }: Player) => id === knownIdentity()?.id;

/** Why the player has no part in the room. Nothing if they have, or only came to watch. */
export function whyWatching(session: Session): string | undefined {
  const { room, me } = session;
  if (me) return undefined;
  if (room.you !== null) return t("watchers-sits-out");
  if (room.removed.some(isMe)) return t("watchers-removed");
  if (!room.waiting.some(isMe)) return undefined;
  if (room.phase !== "lobby" && room.phase !== "finished") return t("watchers-under-way");
  return session.freeSeats > 0 ? t("watchers-free") : t("watchers-full");
}

export function watchingStatus(session: Session): string {
  return whyWatching(session) ?? t("watchers-watching");
}

export function waitsForSeat(player: Player): string {
  return t("watchers-waits", { name: playerName(player) });
}

/** Shown to a watcher whenever there is a seat that they could have. */
export function takeSeatLink(session: Session): View {
  const element = link(
    "person",
    t("watchers-take-seat"),
    pageAt.room(session.code),
    "button primary large",
  );
  return {
    element,
    draw() {
      const { you, takes_newcomers, removed } = session.room;
      show(
        element,
        you === null && takes_newcomers && session.freeSeats > 0 && !removed.some(isMe),
      );
    },
  };
}

/** Who is waiting for a seat; and for the host, who was removed. */
export function watcherList(session: Session): View {
  const element = h("ul", { class: "room-watchers" });
  const row = ({ player, isRemoved }: { player: Player; isRemoved: boolean }) => {
    const admit = () => session.send({ type: "admit", player: player.id });
    const words = isRemoved
      ? t("watchers-was-removed", {
          name: player.name ? playerName(player) : t("watchers-someone"),
        })
      : waitsForSeat(player);
    const letBack =
      isRemoved && h("button", { class: "button small", onclick: admit }, t("watchers-admit"));
    return h("li", { class: "row" }, avatar(player), h("span", {}, words), letBack);
  };
  return {
    element,
    draw() {
      const { waiting, removed } = session.room;
      const rows = [
        ...waiting
          .filter((player) => !isMe(player))
          .map((player) => ({ player, isRemoved: false })),
        ...(session.isHost ? removed : []).map((player) => ({ player, isRemoved: true })),
      ];
      renderList(element, rows, ({ player }) => player.id, row);
      show(element, rows.length > 0);
    },
  };
}
