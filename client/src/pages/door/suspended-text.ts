import { defineText } from "../../base/i18n.ts";

export const t = defineText({
  download: { en: "Download my games", zh: "下载我的对局" },
  erase: { en: "Erase me", zh: "注销账号" },
  banStays: {
    en: "Erasing your player does not lift a ban.",
    zh: "注销账号不会解除封禁。",
  },
});
