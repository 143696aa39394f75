import { explain, failedWith } from "../api/http.ts";
import { knownIdentity, rename } from "../api/identity.ts";
import { h } from "../base/dom.ts";
import { t } from "../base/i18n.ts";
import { iconButton } from "../ui/buttons.ts";
import { field } from "../ui/controls.ts";
import { openDialog } from "../ui/dialog.ts";
import { faultLine, submitHandler } from "../ui/form.ts";

export function nameInput(value: string): HTMLInputElement {
  const input = h("input", { class: "input", value, required: true, dir: "auto" });
  input.setAttribute("autocomplete", "nickname");
  return input;
}

export function whyNameFailed(error: unknown): string {
  return failedWith(error, "bad_request") ? t("rename-bad-name") : explain(error);
}

interface NameFormOptions {
  /** What the button says. */
  action?: string;
  /** What the box holds at first. */
  name?: string;
  /** Called only if the name has changed. */
  send?: (name: string) => Promise<unknown>;
}

/** A form for the player's name. The server tells the player's rooms of a change. */
export function nameForm(
  onSaved: () => unknown,
  { action = t("rename-save"), name = knownIdentity()?.name, send = rename }: NameFormOptions = {},
): HTMLFormElement {
  const input = nameInput(name ?? "");
  const fault = faultLine(input);
  const button = h("button", { class: "button primary" }, action);
  async function save(): Promise<void> {
    if (input.value !== knownIdentity()?.name) await send(input.value);
    fault.clear();
    await onSaved();
  }
  const onsubmit = submitHandler(button, save, (error) => fault.show(whyNameFailed(error)));
  return h(
    "form",
    { class: "inline-form", onsubmit },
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
