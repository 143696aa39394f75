/** The sound and the words for each thing that happens in a game. */

import { knownIdentity } from "../../../api/identity.ts";
import type { Clearability, ServerMessage, Snapshot } from "../../../api/types.ts";
import { defineText } from "../../../base/i18n.ts";
import { ITEMS, itemEffect, itemName } from "../../../parts/items.ts";
import { playerName } from "../../../parts/names.ts";
import { playEffect, playLink } from "../../../ui/sound/effects.ts";
import { refusalText } from "../refusals.ts";
import type { Session } from "../session.ts";
import { t as shared } from "../text.ts";
import { waitsForSeat, watchingStatus } from "../watchers.ts";
import type { Say } from "./status.ts";

const t = defineText({
  dead: { en: "No links left, so here’s a free shuffle.", zh: "没有可连的牌了，免费重排一次。" },
  shuffled: { en: (name: string) => `${name} shuffled.`, zh: (name) => `${name}重排了棋盘。` },
  hinted: { en: (name: string) => `${name} used a hint.`, zh: (name) => `${name}用了一次提示。` },
  undone: {
    en: (steps: number) => `Went back ${steps} moves.`,
    zh: (steps) => `已退回 ${steps} 步。`,
  },
  earned: {
    en: (item: string, effect: string) => `${item}! ${effect}`,
    zh: (item, effect) => `获得${item}！${effect}`,
  },
  used: {
    en: (name: string, item: string) => `${name} used ${item}.`,
    zh: (name, item) => `${name}使用了${item}。`,
  },
  sent: {
    en: (name: string, item: string, target: string) => `${name} sent ${item} to ${target}.`,
    zh: (name, item, target) => `${name}对${target}使用了${item}。`,
  },
  hit: {
    en: (name: string, item: string) => `${name} hit you with ${item}!`,
    zh: (name, item) => `${name}对你使用了${item}！`,
  },
  helped: {
    en: (name: string, partner: string) => `${name} cleared a pair for ${partner}.`,
    zh: (name, partner) => `${name}帮${partner}消掉了一对。`,
  },
  helpedYou: {
    en: (name: string) => `${name} cleared a pair for you!`,
    zh: (name) => `${name}帮你消掉了一对！`,
  },
  resigned: { en: (name: string) => `${name} gave up.`, zh: (name) => `${name}认输了。` },
  disconnected: {
    en: (name: string) => `${name} lost the connection.`,
    zh: (name) => `${name}掉线出局了。`,
  },
  idle: {
    en: (name: string) => `${name} went too long without a link.`,
    zh: (name) => `${name}太久没有消除，出局了。`,
  },
});

const verdictText = defineText<Record<Clearability, string>>({
  clearable: { en: "This board can still be cleared.", zh: "不用重排也能消完。" },
  not_clearable: { en: "The board is jammed. Try Rewind.", zh: "棋盘已经走死了，试试“回溯”。" },
  unknown: { en: "Too tangled to tell.", zh: "局面太复杂，暂时算不出来。" },
});

export function commentary(
  session: Session,
  say: Say,
): (message: ServerMessage, before: Snapshot) => void {
  const isMe = (seat: number | null) => seat !== null && seat === session.room.you;
  const name = (seat: number) =>
    isMe(seat) ? shared.you : playerName(session.seat(seat)?.player ?? null);
  const isMyBoard = (board: number) => !session.me || session.me.board === board;

  return (message, before) => {
    switch (message.type) {
      case "started":
      case "resumed":
        return playEffect("start");
      case "removed":
        if (isMe(message.seat)) playLink(message.combo);
        else if (isMyBoard(message.board)) playEffect("rival");
        return;
      case "rearranged": {
        const { cause, seat, board, undone } = message;
        const isMine = isMyBoard(board) && (session.me || session.room.boards.length === 1);
        if (!isMine || cause === "item") return;
        playEffect(cause === "undo" ? "rival" : "shuffle");
        if (cause === "dead_board") say(t.dead, "shuffle");
        else if (undone > 1) say(t.undone(undone), "rewind");
        else if (cause === "shuffle" && seat !== null && !isMe(seat))
          say(t.shuffled(name(seat)), "shuffle", seat);
        return;
      }
      case "hint_used":
        if (session.traits.pooled_aids && !isMe(message.seat))
          say(t.hinted(name(message.seat)), "hint", message.seat);
        return;
      case "item_earned": {
        const { seat, item } = message;
        if (!isMe(seat)) return;
        playEffect("item");
        return say(t.earned(itemName[item], itemEffect[item]), ITEMS[item].icon);
      }
      case "item_used": {
        const { seat, item, target } = message;
        const tell = (words: string) => say(words, ITEMS[item].icon, seat);
        const helps = session.colourOf(seat) === session.colourOf(target);
        if (isMe(seat) || isMe(target)) playEffect(isMe(seat) || helps ? "item" : "warning");
        if (seat === target) return tell(t.used(name(seat), itemName[item]));
        if (helps) {
          const words = isMe(target) ? t.helpedYou(name(seat)) : t.helped(name(seat), name(target));
          return say(words, "heart", seat);
        }
        if (isMe(target)) return tell(t.hit(name(seat), itemName[item]));
        return tell(t.sent(name(seat), itemName[item], name(target)));
      }
      case "seat_out":
        return say(
          t[message.disconnected ? "disconnected" : message.cause](name(message.seat)),
          "flag",
          message.seat,
        );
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
        return say(verdictText[verdict], verdict === "clearable" ? "check" : "warning");
      }
      case "refused":
        // Links are the table's, and a selection that came too late is not worth a word.
        if (message.ref !== null || ["gone", "not_playing"].includes(message.reason)) return;
        playEffect("refuse");
        return say(refusalText[message.reason], "warning");
    }
  };
}
