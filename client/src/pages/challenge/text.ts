import { defineText } from "../../base/i18n.ts";

export const t = defineText({
  missing: { en: "No such challenge", zh: "找不到这次约战" },
  missingDetail: {
    en: "It is over, or it was meant for someone else.",
    zh: "它已经结束了，或者是发给别人的。",
  },
  openFor: { en: (time: string) => `Open for ${time}`, zh: (time) => `${time} 内有效` },
  beatIt: { en: (name: string) => `Can you beat ${name}?`, zh: (name) => `你能赢过 ${name} 吗？` },
  runRules: {
    en: "Join matching tiles with a line of at most two corners. You get the same board, and your first try counts.",
    zh: "两张相同的牌，连线不超过两个弯就能消除。你会玩同一个棋盘，只计第一次的成绩。",
  },
  sentTo: { en: (name: string) => `Sent to ${name}`, zh: (name) => `已发给 ${name}` },
  willHear: { en: "You will hear how it went.", zh: "对方玩过之后，你会收到结果。" },
  yourLink: { en: "Your challenge link", zh: "你的约战链接" },
  accepted: { en: "The challenge is on", zh: "已经应战" },
  toRoom: { en: "Go to the game", zh: "进入对局" },
  declined: { en: "This challenge was declined", zh: "约战已被婉拒" },
  withdrawn: { en: "This challenge was withdrawn", zh: "约战已撤回" },
  expired: { en: "This challenge has expired", zh: "约战已过期" },
  wins: { en: (name: string) => `${name} wins`, zh: (name) => `${name} 获胜` },
  notCleared: { en: "Not cleared", zh: "未消完" },
  notYet: { en: "Not finished yet", zh: "还没玩完" },
  replay: { en: "Replay", zh: "回放" },
  again: { en: "Challenge again", zh: "再约一次" },
  home: { en: "Home", zh: "首页" },
});
