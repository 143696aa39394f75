import { defineText } from "../../../base/i18n.ts";

export const t = defineText({
  games: { en: "Games", zh: "对局记录" },
  onlyPublic: {
    en: "You see only this player’s public games, and the games that you played in too.",
    zh: "这里只显示这位玩家的公开对局，以及你也参加了的对局。",
  },
  mode: { en: "Mode", zh: "模式" },
  allModes: { en: "All modes", zh: "全部模式" },
  rival: { en: "Played with", zh: "同局玩家" },
  anyone: { en: "Anyone", zh: "不限" },
  you: { en: "You", zh: "我" },
  stranger: { en: "Another player", zh: "另一位玩家" },
  more: { en: "Show more", zh: "显示更多" },
  noMatch: { en: "No such games", zh: "没有符合条件的对局" },

  won: { en: "Won", zh: "获胜" },
  drawn: { en: "Draw", zh: "平局" },
  flagged: { en: "Being checked", zh: "核实中" },
  notCleared: { en: "Not cleared", zh: "未消完" },

  download: { en: "Download all", zh: "全部下载" },
});
