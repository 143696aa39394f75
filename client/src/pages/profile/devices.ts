/** The devices that are this player's, and the ways to add one. */

import { explain } from "../../api/http.ts";
import { callAsPlayer, giveUpIdentity } from "../../api/identity.ts";
import type { Device, DeviceList, Player } from "../../api/types.ts";
import { apiAt, pageAt } from "../../base/addresses.ts";
import { type Child, h, island } from "../../base/dom.ts";
import { formatDate, formatMoment } from "../../base/format.ts";
import { t } from "../../base/i18n.ts";
import { navigate } from "../../base/navigation.ts";
import { render, renderList, show, write } from "../../base/render.ts";
import { site } from "../../base/site.ts";
import { openCodeForm } from "../../parts/devices/code-form.ts";
import { linkCode } from "../../parts/devices/link-code.ts";
import { openRecoveryCode } from "../../parts/devices/recovery.ts";
import { signOnButton } from "../../parts/sign-on.ts";
import { button } from "../../ui/buttons.ts";
import { confirmAction, openDialog } from "../../ui/dialog.ts";
import { icon } from "../../ui/icons.ts";
import { complain, toast } from "../../ui/toast.ts";
import { cutOff, offerNewCode } from "./cut-off.ts";

const POLL_MS = 2000;

export function devicesCard(shown: Player, signal: AbortSignal): HTMLElement {
  const list = h("ul", { class: "row-list" });
  const recovery = h("p", { class: "muted" });
  const signOn = h("div", { class: "row", hidden: true });
  let known: DeviceList | undefined;
  let isRemoving = false;

  async function read(): Promise<DeviceList> {
    known = await callAsPlayer<DeviceList>(apiAt.myDevices, { signal });
    // The first release did not record a player's browser.
    for (const device of known.devices) device.label ||= t("cut-off-unknown-device");
    const made = known.recovery_code_created_at;
    const rows = known.devices.map((device) => ({ ...device, last_used_at: lastUse(device) }));
    renderList(list, rows, ({ id }) => id, row);
    write(
      recovery,
      made ? t("account-has-recovery", { date: formatDate(made) }) : t("account-no-recovery"),
    );
    show(signOn, Boolean(site.sign_on));
    render(signOn, known.signed_on, signOnState);
    return known;
  }

  async function refresh(): Promise<void> {
    await read().catch((error) => write(recovery, explain(error)));
  }

  function row(device: Device): HTMLElement {
    const action = device.current ? t("account-sign-out") : t("cut-off-button");
    const props = {
      class: "button small",
      "aria-label": `${action}: ${device.label}`,
      onclick: () => removeOnce(device.id),
    };
    const words = [
      h("strong", { class: "truncate" }, device.label),
      h("small", { class: "muted" }, device.last_used_at),
    ];
    return h(
      "li",
      { class: "row" },
      icon("screen"),
      h("div", {}, ...words),
      h("button", props, action),
    );
  }

  /** On a slow line, a second tap must not open a second question. */
  async function removeOnce(id: string): Promise<void> {
    if (isRemoving) return;
    isRemoving = true;
    await remove(id).catch((error) => {
      complain(error);
      refresh();
    });
    isRemoving = false;
  }

  /** What will end is read afresh, since the other device may have been busy after this page was drawn. */
  async function remove(id: string): Promise<void> {
    const before = await read();
    const device = before.devices.find((device) => device.id === id);
    if (!device) return toast(t("cut-off-already-gone"), "check");
    if (device.current) return signOut(device, before);
    if (await cutOff(device, before, signal))
      offerNewCode(device, await read(), makeRecoveryCode, signal);
  }

  async function signOut({ id }: Device, list: DeviceList): Promise<void> {
    const isLast = list.devices.length === 1 && !list.recovery_code_created_at && !list.signed_on;
    const detail = isLast ? t("account-sign-out-last") : t("account-sign-out-detail");
    if (
      !(await confirmAction(
        { title: t("account-sign-out-title"), detail, action: t("account-sign-out") },
        signal,
      ))
    )
      return;
    await callAsPlayer(apiAt.myDevice(id), { method: "DELETE" });
    giveUpIdentity(shown);
    navigate(pageAt.home, { replace: true });
  }

  function signOnState(isSignedOn: boolean): Child[] {
    if (!isSignedOn) return [signOnButton()];
    const props = { class: "button small", onclick: () => disconnect().catch(complain) };
    const words = h("p", {}, t("account-signed-on", { provider: island(site.sign_on ?? "") }));
    return [icon("shield"), words, h("button", props, t("account-disconnect"))];
  }

  async function disconnect(): Promise<void> {
    const question = {
      title: t("account-disconnect-title"),
      detail: t("account-disconnect-detail"),
      action: t("account-disconnect"),
    };
    if (!(await confirmAction(question, signal))) return;
    await callAsPlayer(apiAt.myAccount, { method: "DELETE" }).finally(refresh);
  }

  /** It closes by itself once the other device is in. */
  function link(): void {
    const life = new AbortController();
    const content = [
      h("p", {}, t("account-link-detail")),
      linkCode(pageAt.ownProfile, life.signal),
    ];
    const dialog = openDialog(t("account-link"), content, signal);
    const poll = setInterval(async () => {
      const before = known?.devices.map(({ id }) => id);
      await refresh();
      const added = before && known?.devices.find(({ id }) => !before.includes(id));
      if (!added || !dialog.open) return;
      dialog.close();
      toast(t("account-linked", { label: added.label }), "check");
    }, POLL_MS);
    dialog.addEventListener("close", () => {
      life.abort();
      clearInterval(poll);
    });
  }

  function makeRecoveryCode(): void {
    openRecoveryCode(signal).then(refresh, complain);
  }

  refresh();
  return h(
    "section",
    { class: "card stack" },
    h(
      "div",
      {},
      h("h2", {}, t("account-devices")),
      h("p", { class: "muted" }, t("account-devices-detail")),
    ),
    h(
      "div",
      { class: "row wrap" },
      button("qr", t("account-link"), link),
      button("edit", t("devices-enter-code"), () => openCodeForm(signal)),
      button("key", t("account-recovery"), makeRecoveryCode),
    ),
    signOn,
    recovery,
    list,
  );
}

function lastUse({ current, last_used_at }: Device): string {
  return current
    ? t("account-this-device")
    : t("account-last-used", { when: formatMoment(last_used_at) });
}
