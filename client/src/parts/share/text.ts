import { defineText } from "../../base/i18n.ts";

export const t = defineText({
  link: { en: "Link", zh: "链接" },
  copyLink: { en: "Copy link", zh: "复制链接" },
  share: { en: "Share", zh: "分享" },
  qrCode: { en: "QR code of the link", zh: "链接的二维码" },
});
