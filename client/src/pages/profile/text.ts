import { defineText } from "../../base/i18n.ts";

export const t = defineText({
  missing: { en: "No such player", zh: "找不到这位玩家" },
  since: { en: (date: string) => `Since ${date}`, zh: (date) => `${date}加入` },
  bests: { en: "Bests and ratings", zh: "最佳成绩与等级分" },
  rank: {
    en: (rank: number, total: number) => `No. ${rank} of ${total}`,
    zh: (rank, total) => `第 ${rank} 名，共 ${total} 人`,
  },
  progress: { en: "Over time", zh: "成绩走势" },
  board: { en: "Leaderboard", zh: "榜单" },
  bestSoFar: { en: "Best so far", zh: "个人最佳" },
  recentRuns: { en: "Recent runs", zh: "最近成绩" },
  rating: { en: "Rating", zh: "等级分" },
  timesPlot: {
    en: (first: string, best: string) => `The best time went from ${first} to ${best}.`,
    zh: (first, best) => `最佳成绩从 ${first} 到 ${best}。`,
  },
  ratingPlot: {
    en: (first: number, last: number, peak: number) =>
      `The rating went from ${first} to ${last}. Its highest was ${peak}.`,
    zh: (first, last, peak) => `等级分从 ${first} 到 ${last}，最高 ${peak}。`,
  },
  noGames: { en: "No games yet", zh: "还没有对局记录" },
  noPublicGames: { en: "No public games", zh: "没有公开的对局" },
  play: { en: "Find a game", zh: "去玩一局" },

  erase: { en: "Erase my player", zh: "注销账号" },
});
