/** Why a game does not count, in the same words before it and after it. */

import type { Uncounted } from "../../api/types.ts";
import { defineText } from "../../base/i18n.ts";

const uncountedText = defineText<Record<Exclude<Uncounted, "not_cleared">, string>>({
  custom_settings: { en: "Not ranked: the rules were changed.", zh: "不计排名：规则有改动。" },
  known_deal: { en: "Not ranked: this deal was already known.", zh: "不计排名：这副牌已经见过。" },
  paused: { en: "Not ranked: the game was paused.", zh: "不计排名：中途暂停过。" },
  interrupted: {
    en: "Doesn’t count: the server restarted or had trouble.",
    zh: "不计成绩：服务器中途重启或出过故障。",
  },
  too_fast: { en: "Not ranked: faster than hands can be.", zh: "不计排名：速度快得不像真人。" },
  rematch: {
    en: "Not rated: only a match’s first game is.",
    zh: "不计等级分：只有匹配后的第一局才计分。",
  },
  bot: { en: "Not rated: your opponent is a bot.", zh: "不计等级分：对手是机器人。" },
});

/** Nothing for a game that counts, or of a kind that never does. */
export function whyUncounted(reason: Uncounted | null): string | undefined {
  return reason && reason !== "not_cleared" ? uncountedText[reason] : undefined;
}
