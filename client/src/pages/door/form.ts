import { call, explain, failedWith } from "../../api/http.ts";
import { setIdentity } from "../../api/identity.ts";
import type { Identity } from "../../api/types.ts";
import { apiAt } from "../../base/addresses.ts";
import { type Child, h } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { nameInput, whyNameFailed } from "../../parts/rename.ts";
import { signOnButton } from "../../parts/sign-on.ts";
import { button } from "../../ui/buttons.ts";
import { codeInput, field } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { faultLine, submitHandler } from "../../ui/form.ts";

/** The code in an invitation's link, whatever a chat app has put round that. Other text is taken for a code. */
export function codeIn(text: string): string {
  return (
    /#(?:invitation|admin)=((?:\w{5}-){3}\w{5}|[\w-]*)/i.exec(text.normalize("NFKC"))?.[1] ?? text
  );
}

/** Opens a dialog for pasting an invitation. */
export function invitationButton(
  look: string,
  onJoined: () => void,
  signal: AbortSignal,
  next: string,
): HTMLElement {
  const open = () =>
    openDialog(t("door-have-invitation"), joinForm(undefined, onJoined, next), signal);
  return button("link", t("door-have-invitation"), open, look);
}

/**
 * Makes a player by an invitation. Without a `code`, it asks for one.
 * With `next`, the invitation can also be used to sign on, which then leads to that page.
 */
export function joinForm(code: string | undefined, onJoined: () => void, next?: string): Child[] {
  const [pasted, name] = [codeInput(), nameInput("")];
  const invitation = () => code ?? codeIn(pasted.value);
  const fault = faultLine();
  const join = h("button", { class: "button primary" }, t("door-join"));

  async function send(): Promise<void> {
    const body = { invitation: invitation(), name: name.value };
    setIdentity(await call<Identity>(apiAt.players, { body }));
    onJoined();
  }

  const onsubmit = submitHandler(join, send, (error) =>
    fault.show(failedWith(error, "bad_request") ? whyNameFailed(error) : whyLinkFailed(error)),
  );
  const link = code === undefined && field(t("door-link"), pasted);
  return [
    h("form", { class: "stack", onsubmit }, link, field(t("door-name"), name), fault.element, join),
    next !== undefined && signOnButton("button", next, invitation),
  ];
}

export function whyLinkFailed(error: unknown): string {
  return failedWith(error, "forbidden") ? t("door-dead") : explain(error);
}
