import { defineText } from "../../../base/i18n.ts";

const games = (count: number) => `${count} ${count === 1 ? "game" : "games"}`;

export const t = defineText({
  games: { en: "Games", zh: "对局记录" },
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
  downloadTitle: { en: "Downloading your games", zh: "正在下载对局" },
  downloadDetail: {
    en: "One file, with every move of every game, as JSON.",
    zh: "所有对局的每一步都会保存到一个 JSON 文件里。",
  },
  fetched: { en: (count: number) => `${games(count)} so far`, zh: (count) => `已获取 ${count} 局` },
  saved: {
    en: (count: number) => `${games(count)} downloaded.`,
    zh: (count) => `已下载 ${count} 局。`,
  },
});
