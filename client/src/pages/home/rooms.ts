/** The list of public rooms. */

import { explain } from "../../api/http.ts";
import { callAsAnyone } from "../../api/identity.ts";
import type { RoomInfo, RoomList } from "../../api/types.ts";
import { apiAt, pageAt } from "../../base/addresses.ts";
import { h } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { renderList, setAttribute, show, write } from "../../base/render.ts";
import { MODE_ICONS } from "../../parts/modes.ts";
import { playerName } from "../../parts/names.ts";
import { gameTitle } from "../../parts/settings/summary.ts";
import { button } from "../../ui/buttons.ts";
import { icon } from "../../ui/icons.ts";
import { roomDialog } from "./modes.ts";

const POLL_MS = 3000;

/** Keeps itself up to date for as long as the page is in view. */
export function publicRoomsCard(signal: AbortSignal): HTMLElement {
  const note = h("p", { class: "muted" }, t("home-loading"));
  const list = h("ul", { class: "row-list single room-list", hidden: true });
  const create = button(
    "plus",
    t("home-open-public"),
    () => roomDialog({ public: true }, signal),
    "button small",
  );
  let timer = 0;

  function draw(rooms: RoomInfo[], failure?: string): void {
    // The server lists by last change, which would move rows from under a finger.
    rooms.sort((a, b) => Number(isOpen(b)) - Number(isOpen(a)) || a.code.localeCompare(b.code));
    renderList(list, rooms.map(listingOf), ({ code }) => code, publicRoom);
    show(list, rooms.length > 0);
    show(note, rooms.length === 0);
    write(note, failure ?? t("home-no-rooms"));
    setAttribute(note, "class", failure ? "error" : "muted");
  }

  async function poll(): Promise<void> {
    clearTimeout(timer);
    if (document.hidden || signal.aborted) return;
    await callAsAnyone<RoomList>(apiAt.rooms, { signal }).then(
      ({ rooms }) => draw(rooms),
      (error) => draw([], explain(error)),
    );
    clearTimeout(timer);
    timer = setTimeout(poll, POLL_MS);
  }

  document.addEventListener("visibilitychange", poll, { signal });
  poll();
  const top = h("div", { class: "row wrap spread" }, h("h2", {}, t("home-public-rooms")), create);
  return h("section", { class: "card stack" }, top, note, list);
}

function isBetweenGames({ phase }: RoomInfo): boolean {
  return phase === "lobby" || phase === "finished";
}

function isOpen(room: RoomInfo): boolean {
  const { seats, settings } = room;
  return isBetweenGames(room) && seats.length < settings.seats && !settings.quick_match;
}

/** Only what its row shows, so that a score or a ready mark does not rebuild the row under a finger. */
function listingOf(room: RoomInfo) {
  const { code, settings, seats } = room;
  const state = isBetweenGames(room) ? `${seats.length}/${settings.seats}` : t("home-in-play");
  const names = seats.map(({ player }) => playerName(player)).join(", ");
  return { code, settings, details: [state, names], canJoin: isOpen(room) };
}

function publicRoom({
  code,
  settings,
  details,
  canJoin,
}: ReturnType<typeof listingOf>): HTMLElement {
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
    h("a", { class: "button small", href: pageAt.roomToWatch(code) }, t("home-watch")),
    canJoin && h("a", { class: "button primary small", href: pageAt.room(code) }, t("home-join")),
  );
}
