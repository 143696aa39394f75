import { defineText } from "../../base/i18n.ts";

export const t = defineText({
  title: { en: (mode: string) => `Quick match: ${mode}`, zh: (mode) => `${mode}匹配` },
  connecting: { en: "Connecting…", zh: "正在连接…" },
  reconnecting: { en: "Connection lost. Reconnecting…", zh: "连接中断，正在重连…" },
  searching: { en: "Looking for an opponent…", zh: "正在寻找对手…" },
  held: {
    en: (time: string) => `You missed your last match, so the search starts in ${time}.`,
    zh: (time) => `上次匹配成功后你没有入座，${time} 后才能再次匹配。`,
  },
  rating: { en: (rating: number) => `Rating ${rating}`, zh: (rating) => `等级分 ${rating}` },
  botOffer: {
    en: "It’s quiet. Keep waiting, or play a bot (unrated):",
    zh: "暂时没有对手。可以继续等，也可以和机器人玩一局（不计等级分）：",
  },
  meetBots: { en: "Also match me with bots (unrated)", zh: "也匹配机器人（不计等级分）" },
  cancel: { en: "Cancel", zh: "取消匹配" },
  stopped: { en: "This search has stopped", zh: "匹配已停止" },
  elsewhere: { en: "You are searching in another tab.", zh: "你正在另一个标签页匹配。" },
});
