import type { Attendance } from "../../api/types.ts";
import { defineText } from "../../base/i18n.ts";

/** Wording that a contest's pages share. */
export const t = defineText({
  missing: { en: "No contest has this code", zh: "找不到这场比赛" },
  missingDetail: { en: "Check it against the big screen.", zh: "请对照大屏幕核对比赛码。" },
  code: { en: "Contest code", zh: "比赛码" },
  rounds: {
    en: (rounds: number) => `${rounds} ${rounds === 1 ? "round" : "rounds"}`,
    zh: (rounds) => `${rounds} 轮`,
  },
  arena: { en: "Arena", zh: "擂台赛" },
  minutes: { en: (minutes: number) => `${minutes} min`, zh: (minutes) => `${minutes} 分钟` },
  roundsRule: {
    en: "Everyone races on the same board. You get 1 point, and 1 more for each player you beat.",
    zh: "所有人同一副牌比速度。参赛得 1 分，每超过一人再加 1 分。",
  },
  arenaRule: {
    en: "Duel after duel until time is up. A win is 2 points and a draw 1, doubled after two wins in a row.",
    zh: "限定时间内不断匹配对决。胜得 2 分，平得 1 分，两连胜后积分翻倍。",
  },
  startsIn: { en: (time: string) => `Starts in ${time}`, zh: (time) => `${time} 后开始` },
  timeLeft: { en: "Time left", zh: "剩余时间" },
  counting: { en: "Counting the points…", zh: "正在计分…" },
  finishedOf: {
    en: (finished: number, all: number) => `${finished} of ${all} finished`,
    zh: (finished, all) => `已完成 ${finished} / ${all}`,
  },
  duelling: {
    en: (count: number) => `${count} in duels`,
    zh: (count) => `${count} 人正在对决`,
  },
  standings: { en: "Standings", zh: "积分榜" },
  finalStandings: { en: "Final standings", zh: "最终排名" },
  allStandings: {
    en: (total: number) => `See all ${total}`,
    zh: (total) => `查看全部 ${total} 人`,
  },
  doubled: { en: "On a streak: double points", zh: "连胜中，积分翻倍" },
  up: { en: (places: number) => `Up ${places}`, zh: (places) => `上升 ${places} 名` },
  down: { en: (places: number) => `Down ${places}`, zh: (places) => `下降 ${places} 名` },
  bigScreen: { en: "Big screen", zh: "大屏幕" },
  previous: { en: "Previous page", zh: "上一页" },
  next: { en: "Next page", zh: "下一页" },
  nobody: { en: "Nobody here.", zh: "没有玩家。" },
});

/** Why someone is not playing, beside their name. */
export const absenceText = defineText<Record<Exclude<Attendance, "in" | "outside">, string>>({
  on_break: { en: "On a break", zh: "休息中" },
  missed_duel: { en: "Away", zh: "暂离" },
  left: { en: "Left", zh: "已退出" },
  removed: { en: "Removed", zh: "已移出" },
});
