/** Those who are in the room without a seat: why, and what can be done about it. */

import { knownIdentity } from "../../api/identity.ts";
import type { Player } from "../../api/types.ts";
import { pageAt } from "../../base/addresses.ts";
import { h } from "../../base/dom.ts";
import { defineText } from "../../base/i18n.ts";
import { renderList, show, type View } from "../../base/render.ts";
import { playerName } from "../../parts/names.ts";
import { avatar } from "../../ui/avatar.ts";
import { link } from "../../ui/buttons.ts";
import type { Session } from "./session.ts";

const t = defineText({
  watching: { en: "You are watching.", zh: "你正在观战。" },
  removed: { en: "The host removed you, so you are watching.", zh: "你已被房主移出，正在观战。" },
  full: {
    en: "The room is full, so you are watching. You’ll be offered the next seat.",
    zh: "房间已满，你正在观战。一有空位就会告诉你。",
  },
  underWay: {
    en: "This game has begun. You’ll be offered the next seat.",
    zh: "这一局已经开始，一有空位就会告诉你。",
  },
  free: { en: "A seat is free for you.", zh: "有空位了，可以入座。" },
  sitsOut: {
    en: "They began without you. Your seat is kept for the next game.",
    zh: "这一局没有等你，座位为你留到下一局。",
  },
  takeSeat: { en: "Take a seat", zh: "入座" },
  waits: {
    en: (name: string) => `${name} is waiting for a seat`,
    zh: (name) => `${name}正在等空位`,
  },
  wasRemoved: { en: (name: string) => `${name} was removed`, zh: (name) => `${name}已被移出` },
  someone: { en: "A player", zh: "一位玩家" },
  admit: { en: "Let back in", zh: "允许加入" },
});

const isMe = ({ id }: Player) => id === knownIdentity()?.id;

/** Why the player has no part in the room. Nothing if they have, or only came to watch. */
export function whyWatching(session: Session): string | undefined {
  const { room, me } = session;
  if (me) return undefined;
  if (room.you !== null) return t.sitsOut;
  if (room.removed.some(isMe)) return t.removed;
  if (!room.waiting.some(isMe)) return undefined;
  if (room.phase !== "lobby" && room.phase !== "finished") return t.underWay;
  return session.freeSeats > 0 ? t.free : t.full;
}

export function watchingStatus(session: Session): string {
  return whyWatching(session) ?? t.watching;
}

export function waitsForSeat(player: Player): string {
  return t.waits(playerName(player));
}

/** Shown to a watcher whenever there is a seat that they could have. */
export function takeSeatLink(session: Session): View {
  const element = link("person", t.takeSeat, pageAt.room(session.code), "button primary large");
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
      ? t.wasRemoved(player.name ? playerName(player) : t.someone)
      : waitsForSeat(player);
    const letBack = isRemoved && h("button", { class: "button small", onclick: admit }, t.admit);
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
