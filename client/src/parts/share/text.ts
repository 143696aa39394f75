import { defineText } from "../../base/i18n.ts";

export const t = defineText({
  link: { en: "Link", zh: "链接" },
  copyLink: { en: "Copy link", zh: "复制链接" },
  share: { en: "Share", zh: "分享" },
  onlyHere: {
    en: "This address works only on this computer. To invite others, open the game by one that they can reach.",
    zh: "这个地址只在本机有效。要邀请别人，请改用对方能访问的地址打开游戏。",
  },
  qrCode: { en: "QR code of the link", zh: "链接的二维码" },
});
