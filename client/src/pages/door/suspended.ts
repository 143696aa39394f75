import { knownIdentity } from "../../api/identity.ts";
import { checkPresence } from "../../api/presence.ts";
import { isSuspended } from "../../api/suspension.ts";
import { h } from "../../base/dom.ts";
import { type Page, staysCurrent } from "../../base/navigation.ts";
import { playerName } from "../../parts/names.ts";
import { downloadGames } from "../../parts/own-data/download.ts";
import { erasePlayer } from "../../parts/own-data/erase.ts";
import { button } from "../../ui/buttons.ts";
import { complain, toast } from "../../ui/toast.ts";
import { showCard } from "./card.ts";
import { t as ownText } from "./suspended-text.ts";
import { t } from "./text.ts";

export const suspendedPage: Page = (context) => {
  const [{ signal }, me] = [context, knownIdentity()];
  // The player can be lost while this page's script is being fetched. Another page then follows.
  if (!me) return;
  context.onStale(staysCurrent);
  async function check(): Promise<void> {
    await checkPresence();
    if (isSuspended(knownIdentity()?.token)) toast(t.stillSuspended, "lock");
  }
  const banNote = () => h("p", { class: "muted" }, ownText.banStays);
  showCard(
    context,
    t.suspended,
    t.suspendedDetail(playerName(me)),
    button("retry", t.checkAgain, check),
    button("download", ownText.download, () => downloadGames(signal)),
    button("trash", ownText.erase, () => erasePlayer(me, signal, banNote()).catch(complain)),
    banNote(),
  );
};
