import { defineText } from "../i18n.ts";

export const t = defineText({
  streak: { en: (days: number) => `${days}-day streak`, zh: (days) => `连续 ${days} 天` },
  title: {
    en: (date: string) => `Lianliankan daily ${date}`,
    zh: (date) => `连连看每日挑战 ${date}`,
  },
  cleared: { en: (time: string) => `Cleared in ${time}`, zh: (time) => `用时 ${time} 消完` },
  left: { en: (tiles: number) => `${tiles} tiles left`, zh: (tiles) => `还剩 ${tiles} 张牌` },
  copy: { en: "Copy result", zh: "复制成绩" },
});
