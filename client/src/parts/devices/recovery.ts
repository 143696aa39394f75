/** The recovery code, and the one time that it is offered unasked. */

import { failedWith } from "../../api/http.ts";
import { callAsPlayer, identity, knownIdentity } from "../../api/identity.ts";
import type { DeviceList, NewCode } from "../../api/types.ts";
import { apiAt, inFull, pageAt } from "../../base/addresses.ts";
import { h } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { recall, store } from "../../base/storage.ts";
import { button } from "../../ui/buttons.ts";
import { copy } from "../../ui/clipboard.ts";
import { confirmAction, openDialog } from "../../ui/dialog.ts";
import { playerName } from "../names.ts";

const offerKey = () => `recovery-offer.${knownIdentity()?.id}`;

/** A second request would offer to replace the code that the first is about to show. */
let isMaking = false;

/** Makes a code and shows it. If the player has one already, it asks before it replaces that. */
export async function openRecoveryCode(signal?: AbortSignal): Promise<void> {
  if (isMaking) return;
  isMaking = true;
  const made = await makeCode(signal).finally(() => {
    isMaking = false;
  });
  closeRecoveryOffer();
  if (made) await showCode(made, signal);
}

/** Only the server knows whether there is a code, since another device can make one at any time. */
async function makeCode(signal?: AbortSignal): Promise<NewCode | undefined> {
  const make = (replace: boolean) =>
    callAsPlayer<NewCode>(apiAt.myRecoveryCode(replace), { method: "POST" });
  try {
    return await make(false);
  } catch (error) {
    if (!failedWith(error, "conflict")) throw error;
    const question = {
      title: t("devices-replace-title"),
      detail: t("devices-replace-detail"),
      action: t("devices-replace"),
    };
    return !signal?.aborted && (await confirmAction(question, signal)) ? make(true) : undefined;
  }
}

async function showCode({ code }: NewCode, signal?: AbortSignal): Promise<void> {
  const content = [
    h("p", {}, t("devices-recovery-detail", { name: playerName(await identity()) })),
    h("strong", { class: "secret-code number recovery-code", translate: "no" }, code),
    h("small", { class: "muted" }, t("devices-recovery-use", { site: inFull(pageAt.home) })),
    h(
      "div",
      { class: "row end" },
      button("copy", t("devices-copy"), () => copy(code)),
      button("check", t("devices-saved"), () => dialog.close(), "button primary"),
    ),
  ];
  const dialog = openDialog(t("devices-recovery"), content, signal);
}

/** The player has just earned something that they would miss. */
export function prepareRecoveryOffer(): void {
  if (!recall(offerKey())) store(offerKey(), "due");
}

/** Whether to show an offer that is due. It ends for good if the player turns out to have a code. */
export async function checkRecoveryOffer(): Promise<boolean> {
  if (!isRecoveryOfferDue()) return false;
  const list = await callAsPlayer<DeviceList>(apiAt.myDevices).catch(() => undefined);
  if (list?.recovery_code_created_at) closeRecoveryOffer();
  return list !== undefined && isRecoveryOfferDue();
}

export function isRecoveryOfferDue(): boolean {
  return recall(offerKey()) === "due";
}

export function closeRecoveryOffer(): void {
  store(offerKey(), "closed");
}
