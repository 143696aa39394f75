import type { Period } from "../../api/types.ts";
import { defineText } from "../../base/i18n.ts";

export const periodName = defineText<Record<Period, string>>({
  all: { en: "All time", zh: "总榜" },
  month: { en: "Month", zh: "月榜" },
  week: { en: "Week", zh: "周榜" },
  day: { en: "Day", zh: "日榜" },
});

export const t = defineText({
  title: { en: "Leaderboard", zh: "排行榜" },
  league: { en: "Who is ranked", zh: "玩家类型" },
  people: { en: "People", zh: "真人" },
  bots: { en: "Bots", zh: "机器人" },
  board: { en: "Leaderboard", zh: "榜单" },
  period: { en: "Period", zh: "时段" },
  date: { en: (zone: string) => `Date (${zone})`, zh: (zone) => `日期（${zone}）` },
  earlier: { en: "Earlier", zh: "上一期" },
  later: { en: "Later", zh: "下一期" },
  rank: { en: "Rank", zh: "名次" },
  player: { en: "Player", zh: "玩家" },
  time: { en: "Time", zh: "用时" },
  rating: { en: "Rating", zh: "等级分" },
  replay: { en: "Replay", zh: "回放" },
  players: {
    en: (count: number) => `${count} ${count === 1 ? "player" : "players"}`,
    zh: (count) => `${count} 人上榜`,
  },
  findMe: { en: "Find me", zh: "我的名次" },
  notListed: { en: "You are not on this leaderboard yet.", zh: "你还没有登上这个榜单。" },
  top: { en: "Top", zh: "回到榜首" },
  previous: { en: "Previous", zh: "上一页" },
  next: { en: "Next page", zh: "下一页" },
  empty: { en: "First place is up for grabs", zh: "第一名虚位以待" },
  emptyBoard: { en: "Clear a board and it’s yours.", zh: "消完一局，榜首就是你的。" },
  emptyLadder: {
    en: "Quick matches between people are rated.",
    zh: "和真人匹配对战，即可获得等级分。",
  },
  emptyBots: { en: "No bot is ranked here", zh: "还没有机器人上榜" },
  aboutBots: {
    en: "Programs that say they are bots are ranked here, at any pace.",
    zh: "声明为机器人的程序在这里排名，不限速度。",
  },
  writeBot: { en: "Write one", zh: "写一个" },
  emptyPast: { en: "Nobody set a time then", zh: "这一期没有成绩" },
  play: { en: "Play now", zh: "马上开玩" },
});
