import { explain, failedWith } from "../api/http.ts";
import { knownIdentity, rename } from "../api/identity.ts";
import { h } from "../base/dom.ts";
import { t } from "../base/i18n.ts";
import { iconButton } from "../ui/buttons.ts";
import { field } from "../ui/controls.ts";
import { openDialog } from "../ui/dialog.ts";
import { faultLine } from "../ui/form.ts";

export function nameInput(value: string): HTMLInputElement {
  const input = h("input", { class: "input", value, required: true, dir: "auto" });
  input.setAttribute("autocomplete", "nickname");
  return input;
}

export function whyNameFailed(error: unknown): string {
  return failedWith(error, "bad_request") ? t("rename-bad-name") : explain(error);
}

/**
 * A form for the player's name, whose button says `action`. It passes a changed name to `send`.
 * The server tells the player's rooms of the change.
 */
export function nameForm(
  onSaved: () => unknown,
  action = t("rename-save"),
  send = rename,
): HTMLFormElement {
  const input = nameInput(knownIdentity()?.name ?? "");
  const fault = faultLine(input);
  const save = (event: Event) => {
    event.preventDefault();
    const isChanged = input.value !== knownIdentity()?.name;
    (isChanged ? send(input.value) : Promise.resolve())
      .then(fault.clear)
      .then(onSaved, (error) => fault.show(whyNameFailed(error)));
  };
  const button = h("button", { class: "button primary" }, action);
  return h(
    "form",
    { class: "inline-form", onsubmit: save },
    field(t("rename-name"), input),
    button,
    fault.element,
  );
}

export function renameDialog(signal?: AbortSignal): void {
  const dialog = openDialog(t("rename-title"), [nameForm(() => dialog.close())], signal);
  dialog.querySelector("input")?.select();
}

export function renameButton(onclick: () => void): HTMLButtonElement {
  return iconButton("edit", t("rename-title"), onclick);
}
