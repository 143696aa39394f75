import { pageAt } from "../../base/addresses.ts";
import { h } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { navigate } from "../../base/navigation.ts";
import { codeInput, field } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { faultLine, submitHandler } from "../../ui/form.ts";
import { explainCodeFailure, switchByCode } from "./switching.ts";

/** Takes either kind of code, or a link with one in it, and by default leads to that player's profile. */
export function openCodeForm(signal?: AbortSignal, onSwitched = openOwnProfile): void {
  const input = codeInput();
  const fault = faultLine(input);
  const go = h("button", { class: "button primary" }, t("devices-go"));

  async function send(): Promise<void> {
    if (!(await switchByCode(input.value.replace(/.*#code=/, ""), signal))) return;
    dialog.close();
    onSwitched();
  }

  const onsubmit = submitHandler(go, send, (error) => fault.show(explainCodeFailure(error)));
  const form = h(
    "form",
    { class: "stack", onsubmit },
    field(t("devices-code"), input),
    fault.element,
    go,
  );
  const dialog = openDialog(
    t("devices-enter-code"),
    [h("p", {}, t("devices-enter-detail")), form],
    signal,
  );
  input.focus();
}

function openOwnProfile(): void {
  navigate(pageAt.ownProfile, { replace: location.pathname === pageAt.ownProfile });
}
