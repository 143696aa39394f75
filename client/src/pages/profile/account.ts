/** What only a player's own profile has. */

import { call } from "../../api/http.ts";
import { giveUpIdentity, identity } from "../../api/identity.ts";
import type { Player } from "../../api/types.ts";
import { apiAt, pageAt } from "../../base/addresses.ts";
import { h } from "../../base/dom.ts";
import { navigate } from "../../base/navigation.ts";
import { playerName } from "../../parts/names.ts";
import { button } from "../../ui/buttons.ts";
import { confirmAction } from "../../ui/dialog.ts";
import { complain, toast } from "../../ui/toast.ts";
import { devicesCard } from "./devices.ts";
import { rivalChoices } from "./rivals.ts";
import { t } from "./text.ts";

export function accountCard(shown: Player, signal: AbortSignal): HTMLElement {
  async function erase(): Promise<void> {
    const question = {
      title: t.eraseTitle(playerName(shown)),
      detail: t.eraseDetail,
      action: t.eraseAction,
    };
    if (!(await confirmAction(question, signal))) return;
    await call(apiAt.meIf(shown.id), { method: "DELETE", token: (await identity()).token });
    giveUpIdentity(shown);
    navigate(pageAt.home, { replace: true });
    toast(t.erased, "check");
  }

  const eraseButton = button("trash", t.erase, () => erase().catch(complain), "button");
  return h(
    "div",
    { class: "stack" },
    devicesCard(shown, signal),
    rivalChoices(signal),
    h("div", { class: "row center" }, eraseButton),
  );
}
