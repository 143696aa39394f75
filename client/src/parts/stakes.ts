/** Why a game does not count, in the same words before it and after it. */

import type { Standing, Uncounted } from "../api/types.ts";
import { t } from "../base/i18n.ts";

/** Nothing for a game that counts, or of a kind that never does. */
export function whyUncounted(reason: Uncounted | null): string | undefined {
  return reason && reason !== "not_cleared" ? t(`uncounted-${reason}`) : undefined;
}

/** The same for a finished run. */
export function whyUnranked({
  unranked_reason,
  flagged,
}: Pick<Standing, "unranked_reason" | "flagged">): string | undefined {
  return flagged ? t("result-flagged") : whyUncounted(unranked_reason);
}
