import { defineText } from "../../../base/i18n.ts";

export const t = defineText({
  scan: { en: "Scan to join", zh: "扫码加入" },
  orGoTo: { en: "or enter the code at", zh: "或打开网址，输入比赛码" },
  joinAt: { en: "Join at", zh: "加入比赛" },
  waiting: { en: "Waiting for players…", zh: "等待玩家加入…" },
  more: { en: (count: number) => `and ${count} more`, zh: (count) => `还有 ${count} 人` },
  getReady: { en: "Eyes on your phone!", zh: "请看手机，准备开始！" },
  leaders: { en: "In the lead", zh: "本轮领先" },
  left: { en: (tiles: number) => `${tiles} left`, zh: (tiles) => `剩 ${tiles} 张` },
  live: { en: "Live", zh: "直播" },
  nextBoard: { en: "Waiting for the next board…", zh: "等待下一个棋盘…" },
  noResults: { en: "Nobody scored.", zh: "没有人得分。" },
  fullScreen: { en: "Full screen", zh: "全屏" },
  back: { en: "Back to the contest", zh: "返回比赛页" },
});
