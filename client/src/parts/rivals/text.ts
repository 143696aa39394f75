import { defineText } from "../../base/i18n.ts";

export const t = defineText({
  lead: {
    en: (won: number, lost: number) => `You lead ${won}–${lost}`,
    zh: (won, lost) => `你 ${won}:${lost} 领先`,
  },
  trail: {
    en: (won: number, lost: number) => `You trail ${won}–${lost}`,
    zh: (won, lost) => `你 ${won}:${lost} 落后`,
  },
  level: {
    en: (won: number, lost: number) => `Tied ${won}–${lost}`,
    zh: (won, lost) => `${won}:${lost} 战平`,
  },
  together: {
    en: (games: number) => `${games} ${games === 1 ? "game" : "games"} as partners`,
    zh: (games) => `合作过 ${games} 局`,
  },
  here: { en: "Here now", zh: "在线" },

  challenge: { en: "Challenge", zh: "约战" },
  challengeName: { en: (name: string) => `Challenge ${name}`, zh: (name) => `约战 ${name}` },
  sendRun: { en: "Send this run", zh: "发送成绩" },
  sendInstead: { en: "Send a run instead", zh: "改为发送成绩" },
  liveInstead: { en: "Ask for a game now instead", zh: "改为现在就约一局" },
  runDetail: {
    en: (name: string) =>
      `Send a timed run. ${name} races your ghost on the same board, whenever they come.`,
    zh: (name) => `发送一次计时赛成绩。${name} 来的时候，会在同一个棋盘上挑战你的影子。`,
  },
  newRun: { en: "Play a new run", zh: "新玩一局" },
  send: { en: "Send", zh: "发送" },
  sendTo: { en: (name: string) => `Send to ${name}`, zh: (name) => `发给 ${name}` },
  sent: { en: "Sent", zh: "已发送" },
  linkDetail: {
    en: "Whoever opens this link races your ghost on the same board, and you both see the result.",
    zh: "打开链接的人会在同一个棋盘上挑战你的影子，你们都能看到结果。",
  },
  cannot: { en: "You can’t challenge this player.", zh: "你不能向这位玩家约战。" },
  cannotAnswer: { en: "You can’t answer this challenge.", zh: "你不能回应这次约战。" },
  over: { en: "This challenge is no longer open.", zh: "这次约战已经结束了。" },
  tooMany: {
    en: "Too many challenges. Wait a few minutes.",
    zh: "约战太频繁了，请过几分钟再试。",
  },

  challengesYou: {
    en: (name: string) => `${name} challenges you`,
    zh: (name) => `${name} 向你约战`,
  },
  sentYouRun: {
    en: (name: string) => `${name} sent you a run`,
    zh: (name) => `${name} 发来了成绩`,
  },
  waitingFor: { en: (name: string) => `Waiting for ${name}…`, zh: (name) => `等待 ${name} 应战…` },
  playedYourRun: { en: (name: string) => `${name} raced your run`, zh: (name) => `${name} 已应战` },
  declinedBy: {
    en: (name: string) => `${name} can’t play now`,
    zh: (name) => `${name} 现在不方便`,
  },
  noAnswerFrom: {
    en: (name: string) => `No answer from ${name}`,
    zh: (name) => `${name} 没有回应`,
  },
  toBeat: { en: (time: string) => `${time} to beat`, zh: (time) => `目标 ${time}` },
  won: { en: "You win!", zh: "你赢了！" },
  lost: { en: "You lose", zh: "你输了" },
  drawn: { en: "It’s a draw", zh: "平局" },
  play: { en: "Play", zh: "应战" },
  see: { en: "See", zh: "查看" },
  decline: { en: "Decline", zh: "婉拒" },
  withdraw: { en: "Withdraw", zh: "撤回" },
  later: { en: "Later", zh: "稍后" },
});
