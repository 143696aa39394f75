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
  signedOut: { en: "You are signed out", zh: "你已退出登录" },
  forgotten: {
    en: (name: string) =>
      `This device no longer knows ${name}. The player was erased or removed, or this device was cut off from the player.`,
    zh: (name) =>
      `这台设备不能再使用“${name}”了。这个账号已注销或被删除，或者这台设备已从账号中移除。`,
  },
  lostInOtherTab: {
    en: "The player that this tab used has been signed out, erased or removed.",
    zh: "这个标签页使用的账号已退出登录、已注销或被删除。",
  },
  goOnAsGuest: { en: "Go on as a new guest", zh: "以新玩家的身份继续" },
  goOnAs: { en: (name: string) => `Go on as ${name}`, zh: (name) => `以“${name}”的身份继续` },
  getInAgain: { en: "Join the site again", zh: "重新加入本站" },
  renamed: {
    en: (name: string) => `An admin has changed your name to ${name}.`,
    zh: (name) => `管理员已把你的昵称改为“${name}”。`,
  },
  notice: { en: "Notice", zh: "公告" },
  hideNotice: { en: "Hide this notice", zh: "收起公告" },
  api: { en: "API", zh: "API 文档" },
});
