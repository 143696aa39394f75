import { defineText } from "../../base/i18n.ts";

/** Wording that several parts of the room page share. */
export const t = defineText({
  ghostRace: { en: "Ghost race", zh: "挑战影子" },
  sameDeal: { en: "Retry this deal", zh: "重玩这副牌" },
  away: { en: "Away", zh: "暂离" },
  /** The unit after a number of tiles. */
  left: { en: "left", zh: "张" },
  notSent: { en: "Not sent: there’s no connection.", zh: "连接已断开，操作未能发出。" },
  you: { en: "You", zh: "你" },
});
