/** Several pupils on one device. Each is a separate player, and the device stores those who are waiting for a turn. */

import { call } from "../../../api/http.ts";
import { knownIdentity, setIdentity } from "../../../api/identity.ts";
import type { Identity } from "../../../api/types.ts";
import { apiAt } from "../../../base/addresses.ts";
import { type Child, fill, h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { redraw } from "../../../base/navigation.ts";
import { site } from "../../../base/site.ts";
import { recallJson, store } from "../../../base/storage.ts";
import { playerName } from "../../../parts/names.ts";
import { button, iconButton } from "../../../ui/buttons.ts";
import { confirmAction, openDialog } from "../../../ui/dialog.ts";
import { submitHandler } from "../../../ui/form.ts";
import { icon } from "../../../ui/icons.ts";
import { complain } from "../../../ui/toast.ts";

const KEY = "waiting-pupils";
/** Enough for a whole class. */
const MOST = 60;

export function waitingPupils(): Identity[] {
  const all = recallJson<Identity[]>(KEY, Array.isArray) ?? [];
  return all.filter(({ id }) => id !== knownIdentity()?.id);
}

export function openTurns(signal: AbortSignal): void {
  const row = (pupil: Identity) =>
    h(
      "li",
      { class: "row" },
      button("person", playerName(pupil), () => giveTurnTo(pupil)),
      iconButton("close", t("homework-forget-pupil", { name: playerName(pupil) }), () =>
        forget(pupil),
      ),
    );
  async function forget(pupil: Identity): Promise<void> {
    const title = t("homework-forget-pupil", { name: playerName(pupil) });
    if (
      !(await confirmAction(
        { title, detail: t("homework-forget-detail"), action: t("homework-forget") },
        signal,
      ))
    )
      return;
    store(KEY, JSON.stringify(waitingPupils().filter(({ id }) => id !== pupil.id)));
    fill(list, ...waitingPupils().map(row));
  }
  const list = h("ul", { class: "stack homework-pupils" }, ...waitingPupils().map(row));
  openDialog(
    t("homework-switch"),
    [
      h("p", { class: "muted" }, t("homework-switch-detail")),
      list,
      newPupilButton(t("homework-new-pupil")),
    ],
    signal,
  );
}

/** Nothing on a members-only site, where a new player needs an invitation. */
export function newPupilButton(label: string): Child {
  if (site.members_only) return undefined;
  const element = h("button", { class: "button gold" }, icon("plus"), label);
  element.onclick = submitHandler(
    element,
    async () => giveTurnTo(await call<Identity>(apiAt.players, { body: {} })),
    complain,
  );
  return element;
}

/** The current pupil is kept off the stored list, so that signing out or erasing leaves no token behind. */
function giveTurnTo(pupil: Identity): void {
  const others = [knownIdentity() ?? [], waitingPupils()]
    .flat()
    .filter(({ id }) => id !== pupil.id);
  store(KEY, JSON.stringify(others.slice(0, MOST)));
  setIdentity(pupil);
  redraw();
}
