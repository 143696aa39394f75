import { h, topLayer } from "../base/dom.ts";
import { t } from "../base/i18n.ts";
import { toast } from "./toast.ts";

/**
 * Copies `text` and says so; call it straight from a click. It uses `execCommand` because
 * `navigator.clipboard` does not exist over plain HTTP, which is how a LAN serves the game.
 */
export function copy(text: string): void {
  const focused = document.activeElement;
  const source = h("textarea", { class: "visually-hidden", value: text, readOnly: true });
  topLayer().append(source);
  source.focus({ preventScroll: true });
  source.setSelectionRange(0, text.length);
  if (document.execCommand("copy")) toast(t("ui-copied"), "check");
  else toast(t("ui-not-copied"), "warning");
  source.remove();
  if (focused instanceof HTMLElement) focused.focus();
}
