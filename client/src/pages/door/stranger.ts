import { h } from "../../base/dom.ts";
import { type Page, redraw, staysCurrent } from "../../base/navigation.ts";
import { site } from "../../base/site.ts";
import { openCodeForm } from "../../parts/devices/code-form.ts";
import { followCarriedLink } from "../../parts/devices/switching.ts";
import { signOnButton } from "../../parts/sign-on.ts";
import { button } from "../../ui/buttons.ts";
import { showCard } from "./card.ts";
import { invitationButton } from "./form.ts";
import { t } from "./text.ts";

/** It stands at whichever address was asked for, so that whoever gets in is where they meant to go. */
export const strangerPage: Page = async (context) => {
  const { signal, onStale } = context;
  onStale(staysCurrent);
  const here = location.pathname + location.search;
  showCard(
    context,
    t.membersOnly,
    site.sign_on ? t.signOnOrAsk : t.ask,
    signOnButton("button primary"),
    invitationButton(site.sign_on ? "button" : "button primary", redraw, signal, here),
    h("p", { class: "muted" }, t.memberElsewhere),
    button("key", t.enterCode, () => openCodeForm(signal, redraw)),
  );
  await followCarriedLink(signal);
};
