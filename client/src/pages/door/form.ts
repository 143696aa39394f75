import { call, failedWith } from "../../api/http.ts";
import { setIdentity } from "../../api/identity.ts";
import type { Identity } from "../../api/types.ts";
import { apiAt } from "../../base/addresses.ts";
import { type Child, h } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { followCode, whyCodeFailed } from "../../parts/codes/follow.ts";
import { readCode } from "../../parts/codes/read.ts";
import { nameInput, whyNameFailed } from "../../parts/rename.ts";
import { signOnButton } from "../../parts/sign-on.ts";
import { button } from "../../ui/buttons.ts";
import { codeInput, field } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { faultLine, submitHandler } from "../../ui/form.ts";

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
  const typed = () => readCode(code ?? pasted.value, "invitation");
  const invitation = () => typed().code;
  const fault = faultLine();
  const join = h("button", { class: "button primary" }, t("door-join"));

  async function send(): Promise<void> {
    if (typed().kind !== "invitation") return followCode(typed(), undefined, onJoined);
    const body = { invitation: invitation(), name: name.value };
    setIdentity(await call<Identity>(apiAt.players, { body }));
    onJoined();
  }

  const onsubmit = submitHandler(join, send, (error) =>
    fault.show(
      typed().kind === "invitation" && failedWith(error, "bad_request")
        ? whyNameFailed(error)
        : whyCodeFailed(typed(), error),
    ),
  );
  // Only an invitation makes a new player, who needs a name.
  pasted.oninput = () => {
    name.required = typed().kind === "invitation";
  };
  const link = code === undefined && field(t("door-link"), pasted);
  return [
    h("form", { class: "stack", onsubmit }, link, field(t("door-name"), name), fault.element, join),
    next !== undefined && signOnButton("button", next, invitation),
  ];
}
