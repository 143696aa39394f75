/** Moving an identity between devices, and erasing it. */

import { call, failedWith } from "../../api/http.ts";
import { identity, isToken, knownIdentity, setIdentity } from "../../api/identity.ts";
import type { Player } from "../../api/types.ts";
import { apiAt, inFull, pageAt } from "../../base/addresses.ts";
import { h } from "../../base/dom.ts";
import { setAddress } from "../../base/history.ts";
import { navigate } from "../../base/navigation.ts";
import { playerName } from "../../parts/names.ts";
import { qrCode, shareLink } from "../../parts/share/link.ts";
import { confirmAction, openDialog } from "../../ui/dialog.ts";
import { icon } from "../../ui/icons.ts";
import { complain, toast } from "../../ui/toast.ts";
import { t } from "./text.ts";

/** Out of the address, but kept until the server has answered, so that "Try again" can use it. */
let carried: string | undefined;

/** Takes on the identity in the address's fragment, which a browser never sends to a server. */
export async function adoptCarriedIdentity(signal: AbortSignal): Promise<void> {
  carried = new URLSearchParams(location.hash.slice(1)).get("token") ?? carried;
  const token = carried;
  if (!token) return;
  setAddress(location.pathname, { replace: true });
  const player = await playerOf(token, signal);
  carried = undefined;
  if (!player) return toast(t.deadLink, "warning");
  const current = knownIdentity();
  if (current && current.id !== player.id) {
    const title = t.switchTitle(playerName(player));
    const question = { title, detail: t.switchDetail(playerName(current)), action: t.switchAction };
    if (!(await confirmAction(question, signal))) return;
  }
  setIdentity({ ...player, token });
  toast(t.welcome(playerName(player)), "check");
}

async function playerOf(token: string, signal: AbortSignal): Promise<Player | undefined> {
  try {
    return isToken(token) ? await call<Player>(apiAt.me, { token, signal }) : undefined;
  } catch (error) {
    if (failedWith(error, "unauthorized")) return undefined;
    throw error;
  }
}

export function accountCard(shown: Player, signal: AbortSignal): HTMLElement {
  async function carry(): Promise<void> {
    const { token } = await identity();
    const url = `${inFull(pageAt.ownProfile)}#${new URLSearchParams({ token })}`;
    openDialog(t.carry, [h("p", {}, t.carryDetail), qrCode(url), shareLink(url)], signal);
  }

  async function erase(): Promise<void> {
    const question = {
      title: t.eraseTitle(playerName(shown)),
      detail: t.eraseDetail,
      action: t.eraseAction,
    };
    if (!(await confirmAction(question, signal))) return;
    await call(apiAt.meIf(shown.id), { method: "DELETE", token: (await identity()).token });
    setIdentity(undefined);
    navigate(pageAt.home, { replace: true });
    toast(t.erased, "check");
  }

  return h(
    "section",
    { class: "card stack" },
    h("div", {}, h("h2", {}, t.account), h("p", { class: "muted" }, t.accountDetail)),
    h(
      "div",
      { class: "row wrap spread" },
      h("button", { class: "button", onclick: () => carry().catch(complain) }, icon("qr"), t.carry),
      h(
        "button",
        { class: "button quiet", onclick: () => erase().catch(complain) },
        icon("trash"),
        t.erase,
      ),
    ),
  );
}
