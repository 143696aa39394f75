/** Why a game does not count, in the same words before it and after it. */

import type { Uncounted } from "../../api/types.ts";
import { t } from "../../base/i18n.ts";

/** Nothing for a game that counts, or of a kind that never does. */
export function whyUncounted(reason: Uncounted | null): string | undefined {
  return reason && reason !== "not_cleared" ? t(`uncounted-${reason}`) : undefined;
}
