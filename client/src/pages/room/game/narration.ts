/** What a screen reader says of links. The eye sees them on the board, so they have no words on screen. */

import type { ServerMessage } from "../../../api/types.ts";
import { t } from "../../../base/i18n.ts";
import { playerName } from "../../../parts/names.ts";
import { announce } from "../../../ui/announce.ts";
import type { Session } from "../session.ts";

/** Other players' links are told no more often, or they would drown the player's own. */
const OTHERS_EVERY_MS = 8000;

export function narration(session: Session): (message: ServerMessage) => void {
  let toldAt = Number.NEGATIVE_INFINITY;
  return (message) => {
    if (message.type !== "removed" || message.board !== session.me?.board) return;
    const tiles = session.room.boards[message.board]?.tiles.length ?? 0;
    const isOwn = message.seat === session.room.you;
    // The result speaks for the last link.
    if (tiles === 0 || (!isOwn && performance.now() - toldAt < OTHERS_EVERY_MS)) return;
    toldAt = performance.now();
    const name = playerName(session.seat(message.seat)?.player ?? null);
    announce(isOwn ? t("board-linked", { tiles }) : t("board-taken", { name, tiles }));
  };
}
