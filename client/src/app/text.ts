import { defineText } from "../base/i18n.ts";

export const t = defineText({
  name: { en: "Lianliankan", zh: "连连看" },
  navigation: { en: "Main", zh: "主导航" },
  play: { en: "Play", zh: "开玩" },
  levels: { en: "Levels", zh: "闯关" },
  leaderboard: { en: "Leaderboard", zh: "排行榜" },
  howToPlay: { en: "How to play", zh: "玩法" },
  profile: { en: "Your profile", zh: "我的主页" },
  artCredit: { en: "Pets and fruit by ", zh: "宠物与果蔬图案来自 " },
  forgotten: {
    en: (name: string) =>
      `This device no longer knows ${name}: it was cut off, or the player was erased.`,
    zh: (name) => `这台设备已被移除，或者账号已注销，所以不能再用“${name}”了。`,
  },
  asNewPlayer: { en: " You start as a new player.", zh: "你将以新玩家的身份开始。" },
  renamed: {
    en: (name: string) => `An admin has changed your name to ${name}.`,
    zh: (name) => `管理员已把你的昵称改为“${name}”。`,
  },
  notice: { en: "Notice", zh: "公告" },
  hideNotice: { en: "Hide this notice", zh: "收起公告" },
  newStart: { en: "A fresh start", zh: "全新开始" },
  ok: { en: "OK", zh: "知道了" },
  api: { en: "API", zh: "API 文档" },
});
