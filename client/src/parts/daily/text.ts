import { defineText } from "../../base/i18n.ts";

export const t = defineText({
  streak: { en: (days: number) => `${days}-day streak`, zh: (days) => `连续 ${days} 天` },
  title: {
    en: (date: string) => `Lianliankan daily ${date}`,
    zh: (date) => `连连看每日挑战 ${date}`,
  },
  cleared: { en: (time: string) => `Cleared in ${time}`, zh: (time) => `用时 ${time} 消完` },
  copy: { en: "Copy result", zh: "复制成绩" },
  closed: { en: "No peeking!", zh: "不许偷看！" },
  closedDetail: {
    en: "This is today’s daily board. You can watch it once you’ve had your own try, or tomorrow.",
    zh: "这是今天的每日挑战。自己玩过之后，或者到了明天，就能观看了。",
  },
  play: { en: "Play today’s board", zh: "开始今日挑战" },
});
