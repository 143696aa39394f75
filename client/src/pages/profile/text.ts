import { defineText } from "../../base/i18n.ts";

export const t = defineText({
  missing: { en: "No such player", zh: "找不到这位玩家" },
  since: { en: (date: string) => `Since ${date}`, zh: (date) => `${date}加入` },
  bests: { en: "Bests and ratings", zh: "最佳成绩与等级分" },
  rank: {
    en: (rank: number, total: number) => `No. ${rank} of ${total}`,
    zh: (rank, total) => `第 ${rank} 名 / ${total} 人`,
  },
  times: { en: "Times", zh: "用时走势" },
  board: { en: "Board", zh: "榜单" },
  plot: {
    en: (runs: number, best: string, last: string) => `${runs} runs. Best ${best}, latest ${last}.`,
    zh: (runs, best, last) => `共 ${runs} 局，最佳 ${best}，最近 ${last}。`,
  },
  recent: { en: "Recent games", zh: "最近对局" },
  noGames: { en: "No games yet", zh: "还没有对局记录" },
  play: { en: "Find a game", zh: "去玩一局" },
  won: { en: "Won", zh: "获胜" },
  drawn: { en: "Draw", zh: "平局" },
  flagged: { en: "Being checked", zh: "核实中" },
  notCleared: { en: "Not cleared", zh: "未消完" },

  erase: { en: "Erase my player", zh: "注销账号" },
  eraseTitle: { en: (name: string) => `Erase ${name}?`, zh: (name) => `注销“${name}”？` },
  eraseDetail: {
    en: "Your name, records, ratings, stars and solo games go for good. Games with others stay, without your name.",
    zh: "你的昵称、成绩、等级分、闯关进度和单人对局将永久删除。多人对局会保留，但不再显示你的昵称。",
  },
  eraseAction: { en: "Erase for good", zh: "永久删除" },
  erased: { en: "Your player has been erased.", zh: "账号已注销。" },
});
