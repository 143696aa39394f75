/** A player in the console's lists, and all that can be done to them. */

import { knownIdentity } from "../../api/identity.ts";
import type { Act, ManagedPlayer } from "../../api/types.ts";
import { pageAt } from "../../base/addresses.ts";
import { h, island } from "../../base/dom.ts";
import { formatDate } from "../../base/format.ts";
import { site } from "../../base/site.ts";
import { perform } from "../../parts/moderation/controls.ts";
import { t as shared } from "../../parts/moderation/text.ts";
import { playerName } from "../../parts/names.ts";
import { nameInput, whyNameFailed } from "../../parts/rename.ts";
import { button, link } from "../../ui/buttons.ts";
import { field } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { faultLine, submitHandler } from "../../ui/form.ts";
import type { IconName } from "../../ui/icons.ts";
import { toast } from "../../ui/toast.ts";
import type { Desk } from "./desk.ts";
import { listCard, listRow, smallButton } from "./list.ts";
import { t } from "./text.ts";

type PlayerAct = Extract<
  Act["type"],
  `${"suspend" | "reinstate" | "remove"}_player` | `${string}_admin`
>;

export function playerCard(empty: string, desk: Desk) {
  const row = (player: ManagedPlayer) =>
    listRow(playerName(player), statusOf(player), manageButton(player, desk));
  return listCard(empty, ({ id }: ManagedPlayer) => id, row);
}

export function manageButton(player: ManagedPlayer, desk: Desk): HTMLElement {
  return smallButton(shared.manage, () => manage(player, desk));
}

function statusOf({ admin, suspended, created_at, accounts }: ManagedPlayer): string {
  const linked = accounts.map(({ label, subject }) => t.signsOnAs(island(label ?? subject)));
  return [admin && t.admin, suspended && t.suspended, t.since(formatDate(created_at)), ...linked]
    .filter(Boolean)
    .join(" · ");
}

function withSignOn(detail: string, aboutAccounts: string): string {
  return site.sign_on ? t.sentences(detail, aboutAccounts) : detail;
}

function manage(player: ManagedPlayer, desk: Desk): void {
  const { id, admin, suspended } = player;
  const name = playerName(player);

  /** With a `detail`, it asks first. */
  function offer(type: PlayerAct, icon: IconName, action: string, detail?: string): HTMLElement {
    return button(icon, action, () => {
      dialog.close();
      desk.act({ type, id }, detail ? { title: t.actOn(action, name), detail, action } : undefined);
    });
  }

  const offers = [
    suspended
      ? offer("reinstate_player", "undo", t.reinstate)
      : offer("suspend_player", "block", t.suspend, withSignOn(t.suspendDetail, t.suspendBans)),
    admin
      ? offer("dismiss_admin", "shield", t.dismissAdmin, t.dismissDetail)
      : offer("make_admin", "shield", t.makeAdmin, t.makeAdminDetail),
    offer(
      "remove_player",
      "trash",
      t.remove,
      withSignOn(t.removePlayerDetail, suspended ? t.banStays : t.noBan),
    ),
  ];
  const profile = link("person", t.profile, pageAt.profile(id), "button");
  const buttons = h(
    "div",
    { class: "columns console-offers" },
    profile,
    ...(id === knownIdentity()?.id ? [] : offers),
  );
  const renamed = () => {
    dialog.close();
    toast(shared.done, "check");
    desk.refresh();
  };
  const dialog = openDialog(
    name,
    [h("p", { class: "muted console-status" }, statusOf(player)), renameForm(id, renamed), buttons],
    desk.signal,
  );
}

/** It offers a harmless name, so that a rude one takes one tap. */
function renameForm(id: string, onRenamed: () => void): HTMLElement {
  const input = nameInput(t.plainName(id.slice(0, 4).toUpperCase()));
  const fault = faultLine();
  const save = h("button", { class: "button primary" }, t.rename);
  const send = () => perform({ type: "rename_player", id, name: input.value }).then(onRenamed);
  const onsubmit = submitHandler(save, send, (error) => fault.show(whyNameFailed(error)));
  return h(
    "form",
    { class: "inline-form", onsubmit },
    field(t.newName, input),
    save,
    fault.element,
  );
}
