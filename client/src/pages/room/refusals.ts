import type { Reply } from "../../api/types.ts";
import { defineText } from "../../base/i18n.ts";

type Reason = Extract<Reply, { type: "refused" }>["reason"];

/** Why the server changed nothing. */
export const refusalText = defineText<Record<Reason, string>>({
  not_seated: { en: "You’re only watching.", zh: "你正在观战。" },
  not_playing: { en: "The game isn’t running.", zh: "现在没有进行中的对局。" },
  frozen: { en: "You’re frozen for a moment.", zh: "你被冻住了，稍等一下。" },
  same_tile: { en: "Pick two different tiles.", zh: "请选两张不同的牌。" },
  gone: { en: "That tile has just gone.", zh: "这张牌刚被消掉了。" },
  different_faces: { en: "Those two don’t match.", zh: "这两张牌不一样。" },
  blocked: { en: "Blocked: a path can turn only twice.", zh: "连不上：连线最多拐两个弯。" },
  not_allowed: { en: "Not in this game.", zh: "本局不能这样做。" },
  none_left: { en: "None left.", zh: "已经用完了。" },
  nothing_to_undo: { en: "There’s nothing to go back to.", zh: "没有可以退回的步骤。" },
  still_clearable: {
    en: "No need to rewind: this board can still be cleared.",
    zh: "不用回溯，这个局面还能消完。",
  },
  stale: {
    en: "Something changed just as you pressed. Have another look.",
    zh: "刚才情况有变，请再看一下。",
  },
  bad_target: { en: "That player is no longer in.", zh: "这位玩家已经不在局中。" },
  board_full: { en: "Their board is still too full.", zh: "对手的棋盘还放不下。" },
  room_full: { en: "Every seat is taken.", zh: "座位已满。" },
  game_too_long: {
    en: "This game is too long for more help.",
    zh: "本局步数太多，不能再用辅助了。",
  },
  wrong_phase: { en: "That can’t be done now.", zh: "现在不能这样做。" },
  not_host: { en: "Only the host can do that.", zh: "只有房主可以这样做。" },
  not_ready: { en: "Not everyone is ready yet.", zh: "还有人没准备好。" },
  bad_settings: { en: "Those settings don’t fit this room.", zh: "这些设置不适用于本房间。" },
  bad_message: { en: "Something went wrong. Try reloading.", zh: "出了点问题，请刷新页面。" },
  rate_limited: { en: "Too fast! Wait a moment.", zh: "操作太快，请稍等。" },
});
