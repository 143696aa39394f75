/** The sound and the words for each thing that happens in a game. */

import { knownIdentity } from "../../../api/identity.ts";
import type { ServerMessage, Snapshot } from "../../../api/types.ts";
import { t } from "../../../base/i18n.ts";
import { ITEM_ICONS } from "../../../parts/items.ts";
import { playerName } from "../../../parts/names.ts";
import { playEffect, playLink } from "../../../ui/sound/effects.ts";
import type { Session } from "../session.ts";
import { waitsForSeat, watchingStatus } from "../watchers.ts";
import { setOffBy } from "./specials.ts";
import type { Say } from "./status.ts";

export function commentary(
  session: Session,
  say: Say,
): (message: ServerMessage, before: Snapshot) => void {
  const isMe = (seat: number | null) => seat !== null && seat === session.room.you;
  const name = (seat: number) => playerName(session.seat(seat)?.player ?? null);
  const isMyBoard = (board: number) => !session.me || session.me.board === board;

  function itemUse(
    { seat, item: id, target }: Extract<ServerMessage, { type: "item_used" }>,
    helps: boolean,
  ): string {
    const [item, user, other] = [t(`item-name-${id}`), name(seat), name(target)];
    if (seat === target)
      return isMe(seat)
        ? t("commentary-you-used", { item })
        : t("commentary-used", { name: user, item });
    if (isMe(seat))
      return helps
        ? t("commentary-you-helped", { partner: other })
        : t("commentary-you-sent", { item, target: other });
    if (isMe(target))
      return helps
        ? t("commentary-helped-you", { name: user })
        : t("commentary-hit", { name: user, item });
    return helps
      ? t("commentary-helped", { name: user, partner: other })
      : t("commentary-sent", { name: user, item, target: other });
  }

  function whoIsOut({
    seat,
    cause,
    disconnected,
  }: Extract<ServerMessage, { type: "seat_out" }>): string {
    // A player whom an organiser or an admin removes is out in the same way as one who gives up.
    if (isMe(seat)) return t("commentary-you-are-out");
    return t(`commentary-out-${disconnected ? "disconnected" : cause}`, { name: name(seat) });
  }

  return (message, before) => {
    switch (message.type) {
      case "started":
        return playEffect("start");
      case "resumed":
        if (message.lost_ms)
          say(t("classic-pause-cost", { seconds: message.lost_ms / 1000 }), "pause");
        return playEffect("start");
      case "removed":
        if (isMe(message.seat)) playLink(message.combo);
        else if (isMyBoard(message.board)) playEffect("rival");
        if (isMyBoard(message.board)) setOffBy(message, before).forEach(playEffect);
        return;
      case "rearranged": {
        const { cause, seat, board, undone } = message;
        const isMine = isMyBoard(board) && (session.me || session.room.boards.length === 1);
        if (!isMine || cause === "item") return;
        playEffect(cause === "undo" ? "rival" : "shuffle");
        const { run } = session.room;
        if (cause === "dead_board" && run) say(t("classic-jam"), "heart");
        else if (cause === "dead_board") say(t("commentary-dead"), "shuffle");
        else if (cause === "pause") say(t("classic-pause-shuffled"), "shuffle");
        else if (undone > 1) say(t("commentary-undone", { steps: undone }), "rewind");
        else if (cause === "shuffle" && seat !== null && !isMe(seat))
          say(t("commentary-shuffled", { name: name(seat) }), "shuffle", seat);
        return;
      }
      case "hint_used":
        if (session.traits.pooled_aids && !isMe(message.seat))
          say(t("commentary-hinted", { name: name(message.seat) }), "hint", message.seat);
        return;
      case "item_earned": {
        const { seat, item } = message;
        if (!isMe(seat)) return;
        playEffect("item");
        return say(
          t("commentary-earned", {
            item: t(`item-name-${item}`),
            effect: t(`item-effect-${item}`),
          }),
          ITEM_ICONS[item],
        );
      }
      case "item_used": {
        const { seat, item, target } = message;
        const helps = session.colourOf(seat) === session.colourOf(target);
        if (isMe(seat) || isMe(target)) playEffect(isMe(seat) || helps ? "item" : "warning");
        return say(
          itemUse(message, helps),
          helps && seat !== target ? "heart" : ITEM_ICONS[item],
          seat,
        );
      }
      case "seat_out":
        return say(whoIsOut(message), "flag", message.seat);
      case "watchers_changed": {
        const newcomer = message.waiting.find(
          ({ id }) => !before.waiting.some((known) => known.id === id),
        );
        const isMine = newcomer?.id === knownIdentity()?.id;
        if (newcomer) say(isMine ? watchingStatus(session) : waitsForSeat(newcomer), "eye");
        return;
      }
      case "checked": {
        const { verdict } = message;
        playEffect(verdict === "clearable" ? "hint" : "refuse");
        return say(t(`check-verdict-${verdict}`), verdict === "clearable" ? "check" : "warning");
      }
      case "refused":
        // Links are the table's, and a selection that came too late is not worth a word.
        if (message.ref !== null || ["gone", "not_playing"].includes(message.reason)) return;
        playEffect("refuse");
        return say(t(`refusal-${message.reason}`), "warning");
    }
  };
}
