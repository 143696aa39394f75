import type { StoredGame } from "../api/types.ts";
import { t } from "../base/i18n.ts";

/** Why a game has no moves to show. */
export function whyNoReplay({ replay_expired }: StoredGame): string {
  return replay_expired ? t("no-replay-expired") : t("no-replay-no-links");
}
