/** Moving an identity between devices, and erasing it. */

import { call } from "../../api/http.ts";
import { identity, setIdentity } from "../../api/identity.ts";
import type { Player } from "../../api/types.ts";
import { apiAt, pageAt } from "../../base/addresses.ts";
import { h } from "../../base/dom.ts";
import { navigate } from "../../base/navigation.ts";
import { carryingLink } from "../../parts/carried-identity.ts";
import { playerName } from "../../parts/names.ts";
import { qrCode, shareLink } from "../../parts/share/link.ts";
import { confirmAction, openDialog } from "../../ui/dialog.ts";
import { icon } from "../../ui/icons.ts";
import { complain, toast } from "../../ui/toast.ts";
import { t } from "./text.ts";

export function accountCard(shown: Player, signal: AbortSignal): HTMLElement {
  async function carry(): Promise<void> {
    const url = await carryingLink(pageAt.ownProfile);
    openDialog(t.carry, [h("p", {}, t.carryDetail), qrCode(url), shareLink(url)], signal);
  }

  async function erase(): Promise<void> {
    const question = {
      title: t.eraseTitle(playerName(shown)),
      detail: t.eraseDetail,
      action: t.eraseAction,
    };
    if (!(await confirmAction(question, signal))) return;
    await call(apiAt.meIf(shown.id), { method: "DELETE", token: (await identity()).token });
    setIdentity(undefined);
    navigate(pageAt.home, { replace: true });
    toast(t.erased, "check");
  }

  return h(
    "section",
    { class: "card stack" },
    h("div", {}, h("h2", {}, t.account), h("p", { class: "muted" }, t.accountDetail)),
    h(
      "div",
      { class: "row wrap spread" },
      h("button", { class: "button", onclick: () => carry().catch(complain) }, icon("qr"), t.carry),
      h(
        "button",
        { class: "button quiet", onclick: () => erase().catch(complain) },
        icon("trash"),
        t.erase,
      ),
    ),
  );
}
