/** Reporting one of the names that a screen shows. It takes a button, a choice and a confirmation. */

import { bulletin, watchBulletin } from "../../api/bulletin.ts";
import { knownIdentity } from "../../api/identity.ts";
import type { Player } from "../../api/types.ts";
import { h } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { show, type View } from "../../base/render.ts";
import { avatar } from "../../ui/avatar.ts";
import { button } from "../../ui/buttons.ts";
import { openDialog } from "../../ui/dialog.ts";
import { hasProfile, playerName } from "../names.ts";
import { report } from "./controls.ts";

/** Ends the dialogs that are open for a report. */
let reporting: AbortController | undefined;

/** A player without a name has been erased, or an organiser has hidden the name. */
export function canBeReported(player: Player): boolean {
  const isOwn = player.id === knownIdentity()?.id;
  return bulletin().takes_reports && player.name !== "" && hasProfile(player) && !isOwn;
}

/** Hidden while none of the `shown` players can be reported. */
export function reportNamesButton(shown: () => Player[], signal: AbortSignal): View {
  const onclick = () => chooseNameToReport(shown(), signal);
  const element = button(
    "warning",
    t("moderation-report-a-name"),
    onclick,
    "button quiet small report-names",
  );
  const draw = () => show(element, shown().some(canBeReported));
  watchBulletin(draw, signal);
  return { element, draw };
}

/**
 * The list stays as it was when it opened. So no row moves under a finger, and a player who leaves
 * the room can still be reported.
 */
export function chooseNameToReport(shown: Player[], screen: AbortSignal): void {
  stopReporting();
  reporting = new AbortController();
  const { signal } = reporting;
  screen.addEventListener("abort", stopReporting, { signal });
  const players = shown.filter(canBeReported);
  const [first] = players;
  if (!first) return;
  if (players.length === 1) return void reportName(first, signal);

  function row(player: Player): HTMLElement {
    const name = playerName(player);
    const onclick = () => {
      dialog.close();
      reportName(player, signal);
    };
    const props = {
      class: "button small",
      "aria-label": t("moderation-report-of", { name }),
      onclick,
    };
    const words = h("div", {}, h("strong", { class: "truncate" }, name));
    return h(
      "li",
      { class: "row" },
      avatar(player),
      words,
      h("button", props, t("moderation-report")),
    );
  }

  const list = h("ul", { class: "row-list single" }, ...players.map(row));
  const dialog = openDialog(t("moderation-report-a-name"), [list], signal);
}

export function stopReporting(): void {
  reporting?.abort();
}

function reportName(player: Player, signal: AbortSignal): Promise<void> {
  return report(
    { player_id: player.id },
    t("moderation-report-name-title", { name: playerName(player) }),
    signal,
  );
}
