import { explain, failedWith } from "../api/http.ts";
import { knownIdentity, rename } from "../api/identity.ts";
import { h, setAttribute } from "../dom.ts";
import { field } from "../ui/controls.ts";
import { openDialog } from "../ui/dialog.ts";
import { t } from "./text.ts";

/** A form for the player's name. Their rooms hear of a change from the server. */
export function nameForm(onSaved: () => void): HTMLFormElement {
  const input = h("input", {
    class: "input",
    value: knownIdentity()?.name ?? "",
    required: true,
    dir: "auto",
  });
  input.setAttribute("autocomplete", "nickname");
  const fault = h("p", { class: "error", role: "alert" });
  const save = (event: Event) => {
    event.preventDefault();
    rename(input.value).then(onSaved, (error) => {
      setAttribute(input, "aria-invalid", true);
      fault.textContent = failedWith(error, "bad_request") ? t.badName : explain(error);
    });
  };
  const button = h("button", { class: "button primary" }, t.save);
  return h("form", { class: "inline-form", onsubmit: save }, field(t.name, input), button, fault);
}

export function renameDialog(signal?: AbortSignal): void {
  const dialog = openDialog(t.rename, [nameForm(() => dialog.close())], signal);
  dialog.querySelector("input")?.select();
}
