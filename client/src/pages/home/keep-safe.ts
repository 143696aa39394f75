import { type Child, h } from "../../base/dom.ts";
import {
  closeRecoveryOffer,
  isRecoveryOfferDue,
  openRecoveryCode,
} from "../../parts/devices/recovery.ts";
import { button, dismissButton } from "../../ui/buttons.ts";
import { complain } from "../../ui/toast.ts";
import { t } from "./text.ts";

/** For someone who is back from a game that earned them something. Either answer ends it for good. */
export function recoveryOffer(signal: AbortSignal): Child {
  if (!isRecoveryOfferDue()) return undefined;
  const decline = () => {
    closeRecoveryOffer();
    element.remove();
  };
  const take = () => openRecoveryCode(signal).then(() => element.remove(), complain);
  const element = h(
    "aside",
    { class: "card row keep-safe", "aria-label": t.getCode },
    h("p", {}, t.keepSafe),
    button("key", t.getCode, take, "button gold small"),
    dismissButton(t.noThanks, decline),
  );
  return element;
}
