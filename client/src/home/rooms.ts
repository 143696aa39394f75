/** Lists of rooms: the player's unfinished games, and the public ones. */

import { call, explain } from "../api/http.ts";
import type { RoomInfo, RoomList } from "../api/types.ts";
import { type Child, h, isNews, refill } from "../dom.ts";
import { isSolo } from "../room/modes.ts";
import { MODE_ICONS, playerName } from "../settings/names.ts";
import { gameTitle } from "../settings/summary.ts";
import { icon } from "../ui/icons.ts";
import { roomDialog } from "./modes.ts";
import { t } from "./text.ts";

const POLL_MS = 3000;

export function isResumable({ settings, phase }: RoomInfo): boolean {
  return isSolo(settings.mode) && (phase === "playing" || phase === "paused");
}

export function unfinishedCard(rooms: RoomInfo[]): HTMLElement {
  const row = (room: RoomInfo) =>
    roomRow(room, [], h("a", { class: "button gold small", href: room.url }, t.resume));
  return h(
    "section",
    { class: "card stack" },
    h("h2", {}, t.unfinished),
    h("ul", { class: "room-list" }, ...rooms.map(row)),
  );
}

/** Keeps itself up to date for as long as the page is in view. */
export function publicRoomsCard(signal: AbortSignal): HTMLElement {
  const content = h("div", {}, h("p", { class: "muted" }, t.loading));
  const create = h("button", { class: "button small" }, icon("plus"), t.openPublic);
  create.onclick = () => roomDialog({ public: true }, signal);
  let timer = 0;

  async function poll(): Promise<void> {
    clearTimeout(timer);
    if (document.hidden || signal.aborted) return;
    const next = await call<RoomList>("/rooms", { signal }).then(publicRooms, (error) =>
      h("p", { class: "error" }, explain(error)),
    );
    // Redrawing what has not changed could swallow a tap.
    if (isNews(content, "rooms", next.outerHTML)) refill(content, next);
    clearTimeout(timer);
    timer = setTimeout(poll, POLL_MS);
  }

  document.addEventListener("visibilitychange", poll, { signal });
  poll();
  return h(
    "section",
    { class: "card stack" },
    h("div", { class: "row wrap spread" }, h("h2", {}, t.publicRooms), create),
    content,
  );
}

function publicRooms({ rooms }: RoomList): HTMLElement {
  if (!rooms.length) return h("p", { class: "muted" }, t.noRooms);
  // The server lists by last change, which would move rows from under a finger.
  rooms.sort((a, b) => Number(isOpen(b)) - Number(isOpen(a)) || a.code.localeCompare(b.code));
  return h("ul", { class: "room-list" }, ...rooms.map(publicRoom));
}

function isBetweenGames({ phase }: RoomInfo): boolean {
  return phase === "lobby" || phase === "finished";
}

function isOpen(room: RoomInfo): boolean {
  const { seats, settings } = room;
  return isBetweenGames(room) && seats.length < settings.seats && !settings.quick_match;
}

function publicRoom(room: RoomInfo): HTMLElement {
  const { seats, settings, url, code } = room;
  const state = isBetweenGames(room) ? `${seats.length}/${settings.seats}` : t.inPlay;
  const watch = { class: "button small", href: `${url}?watch`, "data-key": `watch-${code}` };
  return roomRow(
    room,
    [state, seats.map(({ player }) => playerName(player)).join(", ")],
    h("a", watch, t.watch),
    isOpen(room) && h("a", { class: "button primary small", href: url, "data-key": code }, t.join),
  );
}

function roomRow({ settings }: RoomInfo, details: string[], ...actions: Child[]): HTMLElement {
  return h(
    "li",
    { class: "row" },
    icon(MODE_ICONS[settings.mode]),
    h(
      "div",
      {},
      h("strong", { class: "truncate" }, gameTitle(settings)),
      h("span", { class: "muted truncate" }, details.join(" · ")),
    ),
    ...actions,
  );
}
