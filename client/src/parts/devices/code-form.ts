import { pageAt } from "../../base/addresses.ts";
import { h } from "../../base/dom.ts";
import { navigate } from "../../base/navigation.ts";
import { setAttribute, write } from "../../base/render.ts";
import { codeInput, field } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { explainCodeFailure, switchByCode } from "./switching.ts";
import { t } from "./text.ts";

/** Takes either kind of code, or a link with one in it, and by default leads to that player's profile. */
export function openCodeForm(signal?: AbortSignal, onSwitched = openOwnProfile): void {
  const input = codeInput();
  const fault = h("p", { class: "error", role: "alert" });
  const go = h("button", { class: "button primary" }, t.go);
  const showFault = (message: string) => {
    write(fault, message);
    setAttribute(input, "aria-invalid", Boolean(message));
  };
  input.oninput = () => showFault("");

  async function onsubmit(event: Event): Promise<void> {
    event.preventDefault();
    go.disabled = true;
    try {
      if (!(await switchByCode(input.value.replace(/.*#code=/, ""), signal))) return;
      dialog.close();
      onSwitched();
    } catch (error) {
      showFault(explainCodeFailure(error));
    } finally {
      go.disabled = false;
    }
  }

  const form = h("form", { class: "stack", onsubmit }, field(t.code, input), fault, go);
  const dialog = openDialog(t.enterCode, [h("p", {}, t.enterDetail), form], signal);
  input.focus();
}

function openOwnProfile(): void {
  navigate(pageAt.ownProfile, { replace: location.pathname === pageAt.ownProfile });
}
