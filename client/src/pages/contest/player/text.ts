import type { Finish } from "../../../api/types.ts";
import { defineText } from "../../../base/i18n.ts";

export const t = defineText({
  join: { en: "Join", zh: "加入" },
  joinTitle: { en: "Join the contest", zh: "加入比赛" },
  playToo: { en: "Play too", zh: "自己也参赛" },
  leftTitle: { en: "You have left", zh: "你已退出比赛" },
  nameShown: {
    en: "Everyone will see this name on the big screen.",
    zh: "这个昵称会显示在大屏幕上。",
  },
  organiserPlays: {
    en: "While you play, the big screen can’t show the leading board.",
    zh: "你参赛时，大屏幕不能显示领先者的棋盘。",
  },
  cannotJoin: { en: "You can’t join", zh: "无法加入" },
  over: { en: "Thanks for coming", zh: "感谢参与" },

  youAreIn: { en: "You’re in!", zh: "加入成功！" },
  hiddenAs: {
    en: (name: string) => `The organiser has hidden your name. You appear as ${name}.`,
    zh: (name) => `主办人隐藏了你的昵称，你将显示为“${name}”。`,
  },
  stay: {
    en: "Keep this page open: your board will appear by itself.",
    zh: "请留在本页，开始时棋盘会自动出现。",
  },
  roundIsOn: {
    en: (round: number) => `Round ${round} is on. You play from the next.`,
    zh: (round) => `第 ${round} 轮正在进行，你从下一轮开始参赛。`,
  },
  lastRoundIsOn: {
    en: "The last round has begun, so there is none left to play.",
    zh: "最后一轮已经开始，没有可以参加的轮次了。",
  },
  cleared: { en: "Cleared!", zh: "全部消完！" },
  notCleared: { en: "Your round is over", zh: "你这一轮结束了" },
  othersPlay: { en: "Your points come when the round ends.", zh: "本轮结束后公布积分。" },

  outOf: { en: (total: number) => `of ${total}`, zh: (total) => `共 ${total} 人` },
  inRound: {
    en: (round: number, how: string) => `Round ${round}: ${how}`,
    zh: (round, how) => `第 ${round} 轮：${how}`,
  },
  satOut: { en: "you didn’t play", zh: "没有参加" },
  behind: {
    en: (points: string, name: string) => `${points} behind ${name}`,
    zh: (points, name) => `落后 ${name} ${points}`,
  },
  leading: { en: "Nobody is ahead of you!", zh: "你排在最前面！" },
  nextRound: { en: "The next round will open here by itself.", zh: "下一轮开始时会自动进入。" },
  replay: { en: "Replay", zh: "回放" },
  home: { en: "Home", zh: "首页" },

  record: {
    en: (wins: number, draws: number, losses: number) =>
      `${wins} won · ${draws} drawn · ${losses} lost`,
    zh: (wins, draws, losses) => `${wins} 胜 · ${draws} 平 · ${losses} 负`,
  },
  pairing: { en: "Finding you an opponent…", zh: "正在为你匹配对手…" },
  onBreak: { en: "You’re on a break, and won’t be paired.", zh: "休息中，不会为你匹配对手。" },
  missedDuel: {
    en: "You were away from your last duel, so you’re on a break.",
    zh: "上一场对决你不在场，已为你暂停匹配。",
  },
  takeBreak: { en: "Take a break", zh: "休息一下" },
  comeBack: { en: "Play on", zh: "继续比赛" },
  leave: { en: "Leave the contest", zh: "退出比赛" },
  leaveDetail: {
    en: "Your points stay, and you can join again while it lasts.",
    zh: "已得的积分会保留，比赛结束前可以重新加入。",
  },
});

export const duelText = defineText<Record<Finish, string>>({
  won: { en: "You won your last duel", zh: "上一场获胜" },
  drawn: { en: "You drew your last duel", zh: "上一场打平" },
  lost: { en: "You lost your last duel", zh: "上一场落败" },
});
