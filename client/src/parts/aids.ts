import { defineText } from "../base/i18n.ts";

export const aidName = defineText({
  hint: { en: "Hint", zh: "提示" },
  shuffle: { en: "Shuffle", zh: "重排" },
  undo: { en: "Undo", zh: "撤销" },
  check: { en: "Check", zh: "检查" },
  rewind: { en: "Rewind", zh: "回溯" },
  pause: { en: "Pause", zh: "暂停" },
});
