import { knownIdentity } from "../../api/identity.ts";
import { checkPresence } from "../../api/presence.ts";
import { isSuspended } from "../../api/suspension.ts";
import { type Page, staysCurrent } from "../../base/navigation.ts";
import { playerName } from "../../parts/names.ts";
import { button } from "../../ui/buttons.ts";
import { toast } from "../../ui/toast.ts";
import { showCard } from "./card.ts";
import { t } from "./text.ts";

export const suspendedPage: Page = (context) => {
  context.onStale(staysCurrent);
  async function check(): Promise<void> {
    await checkPresence();
    if (isSuspended(knownIdentity()?.token)) toast(t.stillSuspended, "lock");
  }
  const detail = t.suspendedDetail(playerName(knownIdentity() ?? null));
  showCard(context, t.suspended, detail, button("retry", t.checkAgain, check));
};
