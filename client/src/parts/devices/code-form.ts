import { h } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { codeInput, field } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { faultLine, submitHandler } from "../../ui/form.ts";
import { followCode, whyCodeFailed } from "../codes/follow.ts";
import { readCode } from "../codes/read.ts";

/** Asks for a link code or a recovery code, and by default leads to that player's profile. */
export function openCodeForm(signal?: AbortSignal, onSwitched?: () => void): void {
  const input = codeInput();
  const fault = faultLine(input);
  const go = h("button", { class: "button primary" }, t("devices-go"));

  const code = () => readCode(input.value, "device");
  const onsubmit = submitHandler(
    go,
    () => followCode(code(), signal, onSwitched),
    (error) => fault.show(whyCodeFailed(code(), error)),
  );
  const form = h(
    "form",
    { class: "stack", onsubmit },
    field(t("devices-code"), input),
    fault.element,
    go,
  );
  openDialog(t("devices-enter-code"), [h("p", {}, t("devices-enter-detail")), form], signal);
  input.focus();
}
