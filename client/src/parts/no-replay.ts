import type { StoredGame } from "../api/types.ts";
import { defineText } from "../base/i18n.ts";

const t = defineText({
  noLinks: { en: "No player made a link in this game.", zh: "这一局没有玩家消过牌。" },
  expired: {
    en: "This site keeps replays only for a time, and this one has expired. Its result stands.",
    zh: "本站的回放只保留一段时间，这一局的已经过期。成绩仍然有效。",
  },
});

/** Why a game has no moves to show. */
export function whyNoReplay({ replay_expired }: StoredGame): string {
  return replay_expired ? t.expired : t.noLinks;
}
