import { defineText } from "../../../base/i18n.ts";

export const t = defineText({
  cleared: { en: "Cleared!", zh: "全部消完！" },
  levelCleared: { en: (level: number) => `Level ${level} cleared!`, zh: (n) => `第 ${n} 关通过！` },
  together: { en: "Cleared together!", zh: "合作成功！" },
  timeUp: { en: "Time’s up", zh: "时间到" },
  gaveUp: { en: "Game over", zh: "本局结束" },
  draw: { en: "It’s a draw", zh: "平局" },
  youWin: { en: "You win!", zh: "你赢了！" },
  yourTeamWins: { en: "Your team wins!", zh: "你们队赢了！" },
  youShare: { en: "You share first place!", zh: "你并列第一！" },
  wins: { en: (name: string) => `${name} wins`, zh: (name) => `${name} 获胜` },
  share: { en: (names: string) => `${names} share first place`, zh: (names) => `${names}并列第一` },
  penalties: {
    en: (ms: number) => `includes ${ms / 1000} s of penalties`,
    zh: (ms) => `含罚时 ${ms / 1000} 秒`,
  },
  place: { en: (place: number) => `Place ${place}`, zh: (place) => `第 ${place} 名` },
  left: { en: "Left the room", zh: "已离开" },
  wantsRematch: { en: "Wants a rematch", zh: "想再来一局" },
  satOut: { en: "Sat this one out", zh: "本局没有参加" },
  joined: { en: "Just joined", zh: "刚加入" },
  rating: { en: "Rating", zh: "等级分" },

  flagged: {
    en: "This run looks too fast and even for a person, so it waits off the leaderboard until the site’s operator has checked it.",
    zh: "这次成绩快得不太像真人，暂不上榜，等站点管理员核实后再计入。",
  },
  newBest: { en: "New personal best!", zh: "刷新个人纪录！" },
  best: {
    en: (time: string) => `Your best is still ${time}`,
    zh: (time) => `个人纪录仍是 ${time}`,
  },
  rank: {
    en: (rank: number, total: number) => `Rank ${rank} of ${total}`,
    zh: (rank, total) => `第 ${rank} 名，共 ${total} 人`,
  },
  beatGhost: {
    en: (by: string) => `You beat the ghost by ${by} s!`,
    zh: (by) => `比幽灵快 ${by} 秒！`,
  },
  lostToGhost: {
    en: (by: string) => `The ghost won by ${by} s.`,
    zh: (by) => `比幽灵慢 ${by} 秒。`,
  },
  nextStar: {
    en: (time: string) => `Clear it within ${time} for another star.`,
    zh: (time) => `在 ${time} 内消完，可再得一颗星。`,
  },
  campaignDone: { en: "That was the last level. Bravo!", zh: "这是最后一关，恭喜通关！" },

  again: { en: "Play again", zh: "再玩一局" },
  retry: { en: "Try again", zh: "再试一次" },
  practise: { en: "Practise this board", zh: "再练一次" },
  newBoard: { en: "New board", zh: "换一局" },
  raceGhost: { en: "Race this run", zh: "挑战这次成绩" },
  nextLevel: { en: "Next level", zh: "下一关" },
  levels: { en: "All levels", zh: "全部关卡" },
  rematch: { en: "Rematch", zh: "再来一局" },
  unratedRematch: { en: "Rematch, unrated", zh: "再来一局（不计分）" },
  startWithout: { en: "Start without those who are away", zh: "不等离开的人，直接开始" },
  waiting: { en: "Waiting for the others…", zh: "等待其他玩家…" },
  invite: { en: "Invite someone new", zh: "邀请新玩家" },
  lobby: { en: "Change the game", zh: "更改设置" },
  search: { en: "New rival", zh: "换个对手" },
  replay: { en: "Replay", zh: "回放" },
  home: { en: "Home", zh: "首页" },
});
