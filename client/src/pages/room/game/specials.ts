/** Special tiles in play: which ones a move sets off, and a lesson for each that the player has not met. */

import type { Board, ServerMessage, Snapshot } from "../../../api/types.ts";
import { h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { render, setAttribute, show } from "../../../base/render.ts";
import { recall, store } from "../../../base/storage.ts";
import { ALL_SPECIALS, SPECIALS, type Special, specialOf } from "../../../board/specials.ts";
import { announce } from "../../../ui/announce.ts";
import { icon } from "../../../ui/icons.ts";
import type { Session } from "../session.ts";
import type { RoomView } from "../view.ts";

/** The kinds that a link melts, breaks, uncovers or cashes in. `before` is the room without it. */
export function setOffBy(message: ServerMessage, before: Snapshot): Special[] {
  if (message.type !== "removed" || !(message.freed || message.bonus_ms)) return [];
  const { a, b, board, freed } = message;
  const touched = (before.boards[board]?.tiles ?? []).filter(
    ({ id, clock }) => freed?.tiles.includes(id) || (clock && (id === a || id === b)),
  );
  const kinds = [...touched.map(specialOf), freed?.stones.length ? "stone" : undefined];
  return ALL_SPECIALS.filter((special) => kinds.includes(special));
}

/** Shows one tip at a time under the board, and highlights its tiles, until the player has done what it says. */
export function lessons(session: Session, table: HTMLElement): RoomView {
  const element = h("p", { class: "game-news lesson", hidden: true });
  const unlearnt = new Set(ALL_SPECIALS.filter((special) => !recall(`learnt-${special}`)));
  if (!session.traits.clock) unlearnt.delete("clock");
  let taught: Special | undefined;

  return {
    element,
    draw() {
      const board = session.isIn ? session.room.boards[session.me?.board ?? 0] : undefined;
      taught = board && [...unlearnt].find((special) => has(board, special));
      show(element, taught !== undefined);
      setAttribute(table, "data-lesson", taught ?? "");
      render(element, taught, (special) => {
        if (!special) return [];
        announce(t(`special-tip-${special}`));
        return [icon(SPECIALS[special].icon), t(`special-tip-${special}`)];
      });
    },
    hear(message, before) {
      const isOwnLink = message.type === "removed" && message.seat === before.you;
      const isUncovering = message.type === "uncovered" && message.board === session.me?.board;
      const done = isUncovering ? ["cover"] : isOwnLink ? setOffBy(message, before) : [];
      if (!taught || !done.includes(taught)) return;
      unlearnt.delete(taught);
      store(`learnt-${taught}`, "true");
    },
  };
}

function has({ tiles, stones }: Board, special: Special): boolean {
  return special === "stone" ? Boolean(stones?.length) : tiles.some((tile) => tile[special]);
}
