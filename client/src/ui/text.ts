import { defineText } from "../base/i18n.ts";

export const t = defineText({
  close: { en: "Close", zh: "关闭" },
  cancel: { en: "Cancel", zh: "取消" },
  copied: { en: "Copied", zh: "已复制" },
  notCopied: { en: "Could not copy. Select the text instead.", zh: "复制失败，请手动选择文字。" },
  loading: { en: "Loading…", zh: "加载中…" },
  errorTitle: { en: "That didn’t work", zh: "出了点问题" },
  retry: { en: "Try again", zh: "重试" },
  notFoundTitle: { en: "Nothing matches this link", zh: "这个链接连不上" },
  notFoundDetail: { en: "It may be mistyped or out of date.", zh: "地址可能有误，或者已经失效。" },
  home: { en: "Back to home", zh: "返回首页" },
});
