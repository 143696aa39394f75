/** The recovery code, and the one time that it is offered unasked. */

import { callAsPlayer, identity, knownIdentity } from "../../api/identity.ts";
import type { DeviceList, NewCode } from "../../api/types.ts";
import { apiAt, inFull, pageAt } from "../../base/addresses.ts";
import { h } from "../../base/dom.ts";
import { recall, store } from "../../base/storage.ts";
import { button } from "../../ui/buttons.ts";
import { copy } from "../../ui/clipboard.ts";
import { openDialog } from "../../ui/dialog.ts";
import { playerName } from "../names.ts";
import { t } from "./text.ts";

const offerKey = () => `recovery-offer.${knownIdentity()?.id}`;

/** Makes a code, in place of any earlier one, and shows it. */
export async function openRecoveryCode(signal?: AbortSignal): Promise<void> {
  const { code } = await callAsPlayer<NewCode>(apiAt.myRecoveryCode, { method: "POST" });
  closeRecoveryOffer();
  const content = [
    h("p", {}, t.recoveryDetail(playerName(await identity()))),
    h("strong", { class: "secret-code number recovery-code", translate: "no" }, code),
    h("small", { class: "muted" }, t.recoveryUse(inFull(pageAt.home))),
    h(
      "div",
      { class: "row end" },
      button("copy", t.copy, () => copy(code)),
      button("check", t.saved, () => dialog.close(), "button primary"),
    ),
  ];
  const dialog = openDialog(t.recovery, content, signal);
}

/** The player has just earned something that they would miss. */
export async function prepareRecoveryOffer(): Promise<void> {
  const key = offerKey();
  if (recall(key)) return;
  const devices = await callAsPlayer<DeviceList>(apiAt.myDevices).catch(() => undefined);
  if (devices) store(key, devices.recovery_code_created_at ? "closed" : "due");
}

export function isRecoveryOfferDue(): boolean {
  return recall(offerKey()) === "due";
}

export function closeRecoveryOffer(): void {
  store(offerKey(), "closed");
}
