import { defineText } from "../../base/i18n.ts";

export const t = defineText({
  title: { en: "Levels", zh: "闯关" },
  basics: { en: "First steps", zh: "初出茅庐" },
  gravity: { en: "On the move", zh: "随波逐流" },
  shapes: { en: "The gallery", zh: "千姿百态" },
  walls: { en: "Brick by brick", zh: "铜墙铁壁" },
  fenced: { en: "No way round", zh: "无路可绕" },
  play: { en: (level: number) => `Play level ${level}`, zh: (level) => `挑战第 ${level} 关` },
  resume: { en: (level: number) => `Continue level ${level}`, zh: (level) => `继续第 ${level} 关` },
  locked: { en: "Locked", zh: "未解锁" },
  opensAfter: {
    en: (level: number) => `Win level ${level} to open this one.`,
    zh: (level) => `通过第 ${level} 关即可解锁。`,
  },
  anyWin: { en: "Any win", zh: "通关" },
  best: { en: (time: string) => `Your best: ${time}`, zh: (time) => `个人最佳：${time}` },
  bonus: { en: "Each link adds 2 seconds to the clock.", zh: "每消一对，加时 2 秒。" },
});
