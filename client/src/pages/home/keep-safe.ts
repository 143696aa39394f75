import { h } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import {
  checkRecoveryOffer,
  closeRecoveryOffer,
  isRecoveryOfferDue,
  openRecoveryCode,
} from "../../parts/devices/recovery.ts";
import { button, dismissButton } from "../../ui/buttons.ts";
import { complain } from "../../ui/toast.ts";

/** For someone who is back from a game that earned them something. Either answer ends it for good. */
export function recoveryOffer(
  signal: AbortSignal,
): { element: HTMLElement; refresh(): Promise<void> } | undefined {
  if (!isRecoveryOfferDue()) return undefined;
  const decline = () => {
    closeRecoveryOffer();
    element.remove();
  };
  const take = () => openRecoveryCode(signal).then(refresh, complain);
  // It keeps its place unseen until the server has said that no other device has made a code.
  const element = h(
    "aside",
    { class: "card row keep-safe unconfirmed", "aria-label": t("home-get-code") },
    h("p", {}, t("home-keep-safe")),
    button("key", t("home-get-code"), take, "button gold small"),
    dismissButton(t("home-no-thanks"), decline),
  );

  async function refresh(): Promise<void> {
    if (await checkRecoveryOffer()) element.classList.remove("unconfirmed");
    else element.remove();
  }

  return { element, refresh };
}
