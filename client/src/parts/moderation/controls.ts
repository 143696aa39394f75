/** What any page can offer a player to report, and an admin to do. */

import { bulletin, watchBulletin } from "../../api/bulletin.ts";
import { callAsPlayer } from "../../api/identity.ts";
import { isAdmin, watchPresence } from "../../api/presence.ts";
import type { Act, ActDone } from "../../api/types.ts";
import { apiAt } from "../../base/addresses.ts";
import { type Child, h } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { render, show } from "../../base/render.ts";
import { button } from "../../ui/buttons.ts";
import { confirmAction } from "../../ui/dialog.ts";
import { complain, toast } from "../../ui/toast.ts";

export function perform(act: Act): Promise<ActDone> {
  return callAsPlayer<ActDone>(apiAt.acts(), { body: act });
}

/** A row that follows the viewer's rights, which may be known only after the page is drawn. */
export function moderationRow(
  content: { forAdmin(): Child[]; forPlayer?: () => Child },
  signal: AbortSignal,
): HTMLElement {
  const element = h("div", { class: "row wrap center" });
  function draw(): void {
    render(element, [isAdmin(), bulletin().takes_reports], ([admin, takesReports]) =>
      admin ? content.forAdmin() : [takesReports && content.forPlayer?.()],
    );
    show(element, element.hasChildNodes());
  }
  watchPresence(draw, signal);
  watchBulletin(draw, signal);
  draw();
  return element;
}

type Subject = { player_id: string } | { game_id: string } | { set_id: string };

export function reportButton(subject: Subject, signal: AbortSignal): HTMLElement {
  const kind = "player_id" in subject ? "name" : "game_id" in subject ? "run" : "set";
  const title = t(`moderation-report-${kind}`);
  return button("warning", title, () => report(subject, title, signal), "button quiet small");
}

/** Asks first, under `title`, and says how it went. */
export async function report(subject: Subject, title: string, signal: AbortSignal): Promise<void> {
  const question = {
    title,
    detail: t("moderation-report-detail"),
    action: t("moderation-report"),
    isSafe: true,
  };
  if (!(await confirmAction(question, signal))) return;
  await callAsPlayer(apiAt.reports, { body: subject }).then(
    () => toast(t("moderation-reported"), "check"),
    complain,
  );
}
