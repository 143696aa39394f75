/** Where an invitation's link leads, and an admin's. Opening one spends nothing. */

import { callAsPlayer, knownIdentity, restoreIdentity } from "../../api/identity.ts";
import { checkPresence } from "../../api/presence.ts";
import type { Player } from "../../api/types.ts";
import { apiAt, pageAt } from "../../base/addresses.ts";
import { h, island } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { navigate, type Page, type PageContext, staysCurrent } from "../../base/navigation.ts";
import { site } from "../../base/site.ts";
import { playerName } from "../../parts/names.ts";
import { faultLine, submitHandler } from "../../ui/form.ts";
import { icon } from "../../ui/icons.ts";
import { loadingState } from "../../ui/states.ts";
import { toast } from "../../ui/toast.ts";
import { showCard } from "./card.ts";
import { codeIn, joinForm, whyLinkFailed } from "./form.ts";

export const joinPage: Page = async (context) => {
  const code = location.hash ? codeIn(location.hash) : undefined;
  const makesAdmin = location.hash.startsWith("#admin=");
  context.root.append(loadingState());
  // A browser may have lost its player to Safari, or be holding on to one who has been removed.
  await restoreIdentity();
  await checkPresence();
  if (context.signal.aborted) return;
  context.onStale(staysCurrent);
  const me = knownIdentity();
  const goOn = () => navigate(makesAdmin ? pageAt.console() : pageAt.home, { replace: true });
  if (!me) {
    const title = makesAdmin
      ? t("door-become-admin")
      : t("door-invited", { site: island(site.name ?? t("door-game")) });
    const form = joinForm(code, goOn, makesAdmin ? undefined : pageAt.home);
    showCard(context, title, makesAdmin ? t("door-admin-detail") : t("door-pick-name"), ...form);
  } else if (makesAdmin && code) {
    offerRights(context, me, code, goOn);
  } else {
    goOn();
    toast(t("door-already-in", { name: playerName(me) }), "check");
  }
};

function offerRights(context: PageContext, me: Player, invitation: string, goOn: () => void): void {
  const fault = faultLine();
  const take = h(
    "button",
    { class: "button primary" },
    icon("shield"),
    t("door-as-player", { name: playerName(me) }),
  );
  const send = () => callAsPlayer(apiAt.myAdminRights, { body: { invitation } }).then(goOn);
  take.onclick = submitHandler(take, send, (error) => fault.show(whyLinkFailed(error)));
  showCard(context, t("door-become-admin"), t("door-admin-detail"), fault.element, take);
}
