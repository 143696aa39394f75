import type { Player } from "../api/types.ts";
import { h } from "../base/dom.ts";
import { site } from "../base/site.ts";
import { openCodeForm } from "../parts/devices/code-form.ts";
import { t as deviceText } from "../parts/devices/text.ts";
import { playerName } from "../parts/names.ts";
import { openDialog } from "../ui/dialog.ts";
import { t } from "./text.ts";

/** Tells someone whom the server no longer knows why they are a new player. */
export function explainFreshStart(forgotten: Player): void {
  const ok = h("button", { class: "button primary", autofocus: true }, t.ok);
  const onclick = () => {
    dialog.close();
    openCodeForm();
  };
  const withCode = h("button", { class: "button", type: "button", onclick }, deviceText.enterCode);
  const dialog = openDialog(t.newStart, [
    h("p", {}, t.forgotten(playerName(forgotten)) + (site.members_only ? "" : t.asNewPlayer)),
    h("form", { class: "row end", method: "dialog" }, withCode, ok),
  ]);
}
