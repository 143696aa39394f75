/** The player's aids and items, as buttons and as keys. */

import { h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { keyOf } from "../../../base/keys.ts";
import { show, write } from "../../../base/render.ts";
import { isCursorKey } from "../../../board/cursor.ts";
import { playerName } from "../../../parts/names.ts";
import { emoteButton } from "../../../ui/emotes.ts";
import { icon } from "../../../ui/icons.ts";
import type { Session } from "../session.ts";
import { canPause } from "../stepping-away.ts";
import type { RoomView } from "../view.ts";
import { aids, togglePause } from "./aids.ts";
import type { Attention } from "./attention.ts";
import type { Table } from "./table.ts";
import { itemSlots, toolButton } from "./tool.ts";

const ITEM_SLOTS = 3;

export function toolbar(
  session: Session,
  attention: Attention,
  table: Table,
  signal: AbortSignal,
): RoomView {
  const { solo, own_boards } = session.traits;
  const buttons = aids(session, table).map((tool) => toolButton(session, tool));
  if (session.room.settings.items) buttons.push(...itemSlots(session, attention, ITEM_SLOTS));
  const own = h("div", { class: "game-aids" }, ...buttons.map(({ element }) => element));
  const watched = h("span", { class: "truncate" });
  const watching = h("p", { class: "game-watching" }, icon("eye"), watched);
  const emotes =
    session.me && !solo && emoteButton((emote) => session.send({ type: "emote", emote }));
  const element = h("div", { class: "game-tools" }, own, watching, emotes);

  const onKey = (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (document.querySelector("dialog[open]")) return;
    const key = keyOf(event);
    if (!key) return;
    if (isCursorKey(key)) table.focus();
    else if (key === "P" && canPause(session) && session.me) togglePause(session);
    else own.querySelector<HTMLElement>(`[aria-keyshortcuts="${CSS.escape(key)}"]`)?.click();
  };
  addEventListener("keydown", onKey, { signal });

  return {
    element,
    draw() {
      const plays = session.me?.out === null;
      show(own, plays);
      show(watching, !plays);
      const name = playerName(attention.shown?.player ?? null);
      write(watched, own_boards ? t("toolbar-watching-seat", { name }) : t("toolbar-watching"));
      for (const button of buttons) button.draw?.();
    },
  };
}
