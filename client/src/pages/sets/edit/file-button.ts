import { h } from "../../../base/dom.ts";
import { type IconName, icon } from "../../../ui/icons.ts";

/** A button that opens the device's picker. The same file can be picked again. */
export function fileButton(
  name: IconName,
  label: string,
  props: { accept?: string; multiple?: boolean },
  onPick: (files: File[]) => void,
): HTMLElement {
  const input = h("input", { type: "file", class: "visually-hidden", ...props });
  input.onchange = () => {
    onPick([...(input.files ?? [])]);
    input.value = "";
  };
  return h("label", { class: "button file-button" }, icon(name), label, input);
}
