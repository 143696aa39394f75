/** Where an invitation's link leads, and an admin's. Opening one spends nothing. */

import { failedWith } from "../../api/http.ts";
import { callAsPlayer, knownIdentity, restoreIdentity } from "../../api/identity.ts";
import { checkPresence } from "../../api/presence.ts";
import type { InvitationPreview, Player } from "../../api/types.ts";
import { apiAt, pageAt } from "../../base/addresses.ts";
import { h, island } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { navigate, type Page, type PageContext, staysCurrent } from "../../base/navigation.ts";
import { site } from "../../base/site.ts";
import { previewInvitation, whyCodeFailed } from "../../parts/codes/follow.ts";
import { readCode } from "../../parts/codes/read.ts";
import { playerName } from "../../parts/names.ts";
import { link } from "../../ui/buttons.ts";
import { faultLine, submitHandler } from "../../ui/form.ts";
import { icon } from "../../ui/icons.ts";
import { loadingState } from "../../ui/states.ts";
import { toast } from "../../ui/toast.ts";
import { showCard } from "./card.ts";
import { joinForm } from "./form.ts";

export const joinPage: Page = async (context) => {
  const code = location.hash ? readCode(location.hash, "invitation").code : undefined;
  context.root.append(loadingState());
  // A browser may have lost its player to Safari, or be holding on to one who has been removed.
  await restoreIdentity();
  await checkPresence();
  const preview = code === undefined ? { makes_admin: false } : await lookUp(code, context.signal);
  if (context.signal.aborted) return;
  context.onStale(staysCurrent);
  const [me, makesAdmin] = [knownIdentity(), preview?.makes_admin];
  const goOn = () => navigate(makesAdmin ? pageAt.console() : pageAt.home, { replace: true });
  // A member who opens their own spent invitation again only needs to be let in.
  if (!preview && (!me || location.hash.startsWith("#admin="))) {
    showCard(
      context,
      t("door-dead-title"),
      t("door-dead"),
      link("home", t("challenge-home"), pageAt.home, "button"),
    );
  } else if (!me) {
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

/** Undefined if the invitation is no good. */
function lookUp(code: string, signal: AbortSignal): Promise<InvitationPreview | undefined> {
  return previewInvitation(code, signal).catch((error) => {
    if (failedWith(error, "forbidden")) return undefined;
    throw error;
  });
}

function offerRights(context: PageContext, me: Player, invitation: string, goOn: () => void): void {
  const fault = faultLine();
  const take = h(
    "button",
    { class: "button primary" },
    icon("shield"),
    t("door-as-player", { name: playerName(me) }),
  );
  const send = () => callAsPlayer(apiAt.myAdminRights, { body: { invitation } }).then(goOn);
  take.onclick = submitHandler(take, send, (error) =>
    fault.show(whyCodeFailed({ kind: "invitation", code: invitation }, error)),
  );
  showCard(context, t("door-become-admin"), t("door-admin-detail"), fault.element, take);
}
