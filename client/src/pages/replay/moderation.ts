/** Beside a run's replay: a player's way to report it, and an admin's to rank or remove it. */

import { knownIdentity } from "../../api/identity.ts";
import type { StoredGame } from "../../api/types.ts";
import { pageAt } from "../../base/addresses.ts";
import type { Child } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { goBack } from "../../base/navigation.ts";
import { moderationRow, perform, reportButton } from "../../parts/moderation/controls.ts";
import { button } from "../../ui/buttons.ts";
import { confirmAction } from "../../ui/dialog.ts";
import { complain, toast } from "../../ui/toast.ts";

export function runControls({ id, standings: [run] }: StoredGame, signal: AbortSignal): Child {
  if (!run?.ranked && !run?.flagged) return undefined;

  async function decide(
    type: "clear_run" | "remove_run",
    title: string,
    detail: string,
  ): Promise<void> {
    if (
      !(await confirmAction({ title, detail, action: title, isSafe: type === "clear_run" }, signal))
    )
      return;
    await perform({ type, id });
    goBack(pageAt.console({ tab: "reports" }));
    toast(t("moderation-done"), "check");
  }

  const isOthers = run.player?.id !== knownIdentity()?.id;
  return moderationRow(
    {
      forAdmin: () => [
        run.flagged &&
          button("check", t("moderation-clear-run"), () =>
            decide("clear_run", t("moderation-clear-run"), t("moderation-clear-detail")).catch(
              complain,
            ),
          ),
        button("trash", t("moderation-remove-run"), () =>
          decide("remove_run", t("moderation-remove-run"), t("moderation-remove-detail")).catch(
            complain,
          ),
        ),
      ],
      forPlayer: () => run.ranked && isOthers && reportButton({ game_id: id }, signal),
    },
    signal,
  );
}
