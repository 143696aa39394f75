import type { Cause } from "../api/types.ts";
import { defineText } from "../i18n.ts";

export const causeText = defineText<Record<Cause, string>>({
  shuffle: { en: "Shuffled", zh: "重排" },
  dead_board: { en: "No links left: shuffled", zh: "无牌可消，自动重排" },
  undo: { en: "Undone", zh: "撤销" },
  item: { en: "Item used", zh: "使用道具" },
});

export const t = defineText({
  title: { en: "Replay", zh: "回放" },
  play: { en: "Play", zh: "播放" },
  pause: { en: "Pause", zh: "暂停" },
  position: { en: "Position", zh: "进度" },
  move: {
    en: (move: number, of: number) => `Move ${move} of ${of}`,
    zh: (move, of) => `第 ${move} 步，共 ${of} 步`,
  },
  speed: { en: "Speed", zh: "速度" },
  share: { en: "Share", zh: "分享" },
  ghost: { en: "Race this ghost", zh: "挑战这个成绩" },
  sameDeal: { en: "Play this deal", zh: "玩同一局" },
  unranked: { en: "The same deal, unranked.", zh: "同样的牌面，不计排名。" },
  place: { en: (place: number) => `No. ${place}`, zh: (place) => `第 ${place} 名` },
  left: { en: (tiles: number) => `${tiles} tiles left`, zh: (tiles) => `剩 ${tiles} 张` },
  resigned: { en: "Gave up", zh: "认输" },
  idle: { en: "Too slow", zh: "超时出局" },
  score: { en: "Score", zh: "得分" },
  closed: { en: "No peeking!", zh: "不许偷看！" },
  closedDetail: {
    en: "This is today’s daily board. The replay opens once you have played it, or tomorrow.",
    zh: "这是今天的每日挑战。自己玩过之后，或者到了明天，就能看回放了。",
  },
  playDaily: { en: "Play today’s board", zh: "去玩今日挑战" },
  missing: { en: "No such game", zh: "找不到这局游戏" },
});
