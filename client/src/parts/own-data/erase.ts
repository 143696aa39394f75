/** Erasing one's own player. */

import { callAsPlayer, giveUpIdentity } from "../../api/identity.ts";
import type { Player } from "../../api/types.ts";
import { apiAt, pageAt } from "../../base/addresses.ts";
import type { Child } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { navigate } from "../../base/navigation.ts";
import { confirmAction } from "../../ui/dialog.ts";
import { toast } from "../../ui/toast.ts";
import { playerName } from "../names.ts";

/** Asks first, with any `extra` warning. It erases nobody but the player who is `shown`. */
export async function erasePlayer(
  shown: Player,
  signal: AbortSignal,
  extra?: Child,
): Promise<void> {
  const title = t("own-data-erase-title", { name: playerName(shown) });
  const question = {
    title,
    detail: t("own-data-erase-detail"),
    extra,
    action: t("own-data-erase-action"),
  };
  if (!(await confirmAction(question, signal))) return;
  await callAsPlayer(apiAt.meIf(shown.id), { method: "DELETE" });
  giveUpIdentity(shown);
  navigate(pageAt.home, { replace: true });
  toast(t("own-data-erased"), "check");
}
