/** What only a player's own profile has. */

import type { Player } from "../../api/types.ts";
import { h } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { erasePlayer } from "../../parts/own-data/erase.ts";
import { button } from "../../ui/buttons.ts";
import { complain } from "../../ui/toast.ts";
import { devicesCard } from "./devices.ts";
import { rivalChoices } from "./rivals.ts";

export function accountCard(shown: Player, signal: AbortSignal): HTMLElement {
  const erase = button("trash", t("profile-erase"), () =>
    erasePlayer(shown, signal).catch(complain),
  );
  return h(
    "div",
    { class: "stack" },
    devicesCard(shown, signal),
    rivalChoices(signal),
    h("div", { class: "row center" }, erase),
  );
}
