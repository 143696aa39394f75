import type { Cause } from "../../api/types.ts";
import { defineText } from "../../base/i18n.ts";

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
  hint: { en: "Hint", zh: "提示" },
  speed: { en: "Speed", zh: "速度" },
  ghost: { en: "Race this run", zh: "挑战这个成绩" },
  sameDeal: { en: "Play this deal", zh: "玩这副牌" },
  unranked: { en: "The same deal, unranked.", zh: "同一副牌，不计排名。" },
  score: { en: "Score", zh: "得分" },
  notKept: { en: "Nothing to replay", zh: "没有可回放的内容" },
  missing: { en: "No such game", zh: "找不到这场对局" },
});
