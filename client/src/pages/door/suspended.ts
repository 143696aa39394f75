import { knownIdentity } from "../../api/identity.ts";
import { checkPresence } from "../../api/presence.ts";
import { isSuspended } from "../../api/suspension.ts";
import { h } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { type Page, staysCurrent } from "../../base/navigation.ts";
import { download } from "../../parts/download.ts";
import { playerName } from "../../parts/names.ts";
import { erasePlayer } from "../../parts/own-data/erase.ts";
import { button } from "../../ui/buttons.ts";
import { complain, toast } from "../../ui/toast.ts";
import { showCard } from "./card.ts";

export const suspendedPage: Page = (context) => {
  const [{ signal }, me] = [context, knownIdentity()];
  // The player can be lost while this page's script is being fetched. Another page then follows.
  if (!me) return;
  context.onStale(staysCurrent);
  async function check(): Promise<void> {
    await checkPresence();
    if (isSuspended(knownIdentity()?.token)) toast(t("door-still-suspended"), "lock");
  }
  const banNote = () => h("p", { class: "muted" }, t("suspended-ban-stays"));
  showCard(
    context,
    t("door-suspended"),
    t("door-suspended-detail", { name: playerName(me) }),
    button("retry", t("door-check-again"), check),
    button("download", t("suspended-download"), () => download({ file: "games" })),
    button("trash", t("suspended-erase"), () => erasePlayer(me, signal, banNote()).catch(complain)),
    banNote(),
  );
};
