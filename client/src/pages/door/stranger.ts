import { h } from "../../base/dom.ts";
import { type Page, redraw, staysCurrent } from "../../base/navigation.ts";
import { site } from "../../base/site.ts";
import { openCodeForm } from "../../parts/devices/code-form.ts";
import { followCarriedLink } from "../../parts/devices/switching.ts";
import { signOnButton } from "../../parts/sign-on.ts";
import { button } from "../../ui/buttons.ts";
import { openDialog } from "../../ui/dialog.ts";
import { showCard } from "./card.ts";
import { joinForm } from "./form.ts";
import { t } from "./text.ts";

/** It stands at whichever address was asked for, so that whoever gets in is where they meant to go. */
export const strangerPage: Page = async (context) => {
  const { signal, onStale } = context;
  onStale(staysCurrent);
  const paste = () => openDialog(t.haveInvitation, [joinForm(undefined, redraw)], signal);
  showCard(
    context,
    t.membersOnly,
    site.sign_on ? t.signOnOrAsk : t.ask,
    signOnButton("button primary"),
    button("link", t.haveInvitation, paste, site.sign_on ? "button" : "button primary"),
    h("p", { class: "muted" }, t.memberElsewhere),
    button("key", t.enterCode, () => openCodeForm(signal, redraw)),
  );
  await followCarriedLink(signal);
};
