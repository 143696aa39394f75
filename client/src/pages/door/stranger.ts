import { h } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { type Page, redraw, staysCurrent } from "../../base/navigation.ts";
import { site } from "../../base/site.ts";
import { openCodeForm } from "../../parts/devices/code-form.ts";
import { followCarriedLink } from "../../parts/devices/switching.ts";
import { signOnButton } from "../../parts/sign-on.ts";
import { button } from "../../ui/buttons.ts";
import { showCard } from "./card.ts";
import { invitationButton } from "./form.ts";

/** It stands at whichever address was asked for, so that whoever gets in is where they meant to go. */
export const strangerPage: Page = async (context) => {
  const { signal, onStale } = context;
  onStale(staysCurrent);
  const here = location.pathname + location.search;
  showCard(
    context,
    t("door-members-only"),
    site.sign_on ? t("door-sign-on-or-ask") : t("door-ask"),
    signOnButton("button primary"),
    invitationButton(site.sign_on ? "button" : "button primary", redraw, signal, here),
    h("p", { class: "muted" }, t("door-member-elsewhere")),
    button("key", t("door-enter-code"), () => openCodeForm(signal, redraw)),
  );
  await followCarriedLink(signal);
};
