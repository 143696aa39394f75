/** A player in the console's lists, and all that can be done to them. */

import { knownIdentity } from "../../api/identity.ts";
import type { Act, ManagedPlayer } from "../../api/types.ts";
import { pageAt } from "../../base/addresses.ts";
import { h, island } from "../../base/dom.ts";
import { formatDate } from "../../base/format.ts";
import { paragraph, t } from "../../base/i18n.ts";
import { site } from "../../base/site.ts";
import { perform } from "../../parts/moderation/controls.ts";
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
  return smallButton(t("moderation-manage"), () => manage(player, desk));
}

function statusOf({ admin, suspended, created_at, accounts }: ManagedPlayer): string {
  const linked = accounts.map(({ label, subject }) =>
    t("console-signs-on-as", { account: island(label ?? subject) }),
  );
  return [
    admin && t("console-admin"),
    suspended && t("console-suspended"),
    t("console-since", { date: formatDate(created_at) }),
    ...linked,
  ]
    .filter(Boolean)
    .join(" · ");
}

function withSignOn(detail: string, aboutAccounts: string): string {
  return site.sign_on ? paragraph([detail, aboutAccounts]) : detail;
}

function manage(player: ManagedPlayer, desk: Desk): void {
  const { id, admin, suspended } = player;
  const name = playerName(player);

  /** With a `detail`, it asks first. */
  function offer(type: PlayerAct, icon: IconName, action: string, detail?: string): HTMLElement {
    return button(icon, action, () => {
      dialog.close();
      desk.act(
        { type, id },
        detail ? { title: t("console-act-on", { action, name }), detail, action } : undefined,
      );
    });
  }

  const offers = [
    suspended
      ? offer("reinstate_player", "undo", t("console-reinstate"))
      : offer(
          "suspend_player",
          "block",
          t("console-suspend"),
          withSignOn(t("console-suspend-detail"), t("console-suspend-bans")),
        ),
    admin
      ? offer("dismiss_admin", "shield", t("console-dismiss-admin"), t("console-dismiss-detail"))
      : offer("make_admin", "shield", t("console-make-admin"), t("console-make-admin-detail")),
    offer(
      "remove_player",
      "trash",
      t("console-remove"),
      withSignOn(
        t("console-remove-player-detail"),
        suspended ? t("console-ban-stays") : t("console-no-ban"),
      ),
    ),
  ];
  const profile = link("person", t("console-profile"), pageAt.profile(id), "button");
  const buttons = h(
    "div",
    { class: "columns console-offers" },
    profile,
    ...(id === knownIdentity()?.id ? [] : offers),
  );
  const renamed = () => {
    dialog.close();
    toast(t("moderation-done"), "check");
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
  const input = nameInput(t("console-plain-name", { mark: id.slice(0, 4).toUpperCase() }));
  const fault = faultLine();
  const save = h("button", { class: "button primary" }, t("console-rename"));
  const send = () => perform({ type: "rename_player", id, name: input.value }).then(onRenamed);
  const onsubmit = submitHandler(save, send, (error) => fault.show(whyNameFailed(error)));
  return h(
    "form",
    { class: "inline-form", onsubmit },
    field(t("console-new-name"), input),
    save,
    fault.element,
  );
}
