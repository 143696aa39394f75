/** Beside a run's replay: a player's way to report it, and an admin's to rank or remove it. */

import { knownIdentity } from "../../api/identity.ts";
import type { StoredGame } from "../../api/types.ts";
import { pageAt } from "../../base/addresses.ts";
import type { Child } from "../../base/dom.ts";
import { goBack } from "../../base/navigation.ts";
import { moderationRow, perform, reportButton } from "../../parts/moderation/controls.ts";
import { t } from "../../parts/moderation/text.ts";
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
    toast(t.done, "check");
  }

  const isOthers = run.player?.id !== knownIdentity()?.id;
  return moderationRow(
    {
      forAdmin: () => [
        run.flagged &&
          button("check", t.clearRun, () =>
            decide("clear_run", t.clearRun, t.clearDetail).catch(complain),
          ),
        button("trash", t.removeRun, () =>
          decide("remove_run", t.removeRun, t.removeDetail).catch(complain),
        ),
      ],
      forPlayer: () => run.ranked && isOthers && reportButton({ game_id: id }, signal),
    },
    signal,
  );
}
