/** What stands in place of every page once the tab has lost its player: why, and the ways to go on. */

import { knownIdentity, watchIdentity } from "../api/identity.ts";
import { noteChoice, refusedPlayer } from "../api/lost-player.ts";
import { type Child, h } from "../base/dom.ts";
import { t } from "../base/i18n.ts";
import { type Page, redraw, setTitle } from "../base/navigation.ts";
import { render } from "../base/render.ts";
import { site } from "../base/site.ts";
import { openCodeForm } from "../parts/devices/code-form.ts";
import { followCarriedLink } from "../parts/devices/switching.ts";
import { playerName } from "../parts/names.ts";
import { signOnButton } from "../parts/sign-on.ts";
import { button } from "../ui/buttons.ts";
import { makeWayFor } from "../ui/make-way.ts";
import { emptyState } from "../ui/states.ts";

export const freshStartPage: Page = async ({ root, signal, onStale }) => {
  const card = h("div", { class: "card stack fresh-start" });
  // Another tab may choose first, which changes what this one can offer.
  const draw = () => render(card, [refusedPlayer(), knownIdentity()], () => content(signal));
  onStale(draw);
  watchIdentity(draw, signal);
  setTitle(t("app-signed-out"));
  makeWayFor("door", signal);
  draw();
  root.append(card);
  await followCarriedLink(signal);
};

function content(signal: AbortSignal): Child[] {
  const [refused, current] = [refusedPlayer(), knownIdentity()];
  const detail = refused
    ? t("app-forgotten", { name: playerName(refused) })
    : t("app-lost-in-other-tab");
  const withoutPlayer = site.members_only ? t("app-get-in-again") : t("app-go-on-as-guest");
  const goOn = () => {
    noteChoice(current?.id);
    redraw();
  };
  return [
    emptyState({ title: t("app-signed-out"), detail, level: "h1" }),
    button(
      "person",
      current ? t("app-go-on-as", { name: playerName(current) }) : withoutPlayer,
      goOn,
      "button primary",
    ),
    button("key", t("devices-enter-code"), () => openCodeForm(signal, redraw)),
    !current && signOnButton(),
  ];
}
