/** What is waiting for an admin. A run is judged beside its replay. */

import type { FlaggedRun, Queue, Report } from "../../api/types.ts";
import { apiAt, pageAt } from "../../base/addresses.ts";
import { island } from "../../base/dom.ts";
import { formatMoment, formatTime } from "../../base/format.ts";
import { t } from "../../base/i18n.ts";
import { playerName } from "../../parts/names.ts";
import type { Desk, Tab } from "./desk.ts";
import { listCard, listRow, smallButton, smallLink } from "./list.ts";
import { manageButton } from "./player.ts";

export function reportsTab(desk: Desk): Tab {
  const reports = listCard(t("console-no-reports"), subjectOf, (report) => reportRow(report, desk));
  const flagged = listCard(
    t("console-no-flagged"),
    ({ game_id }: FlaggedRun) => game_id,
    flaggedRow,
  );
  return {
    content: [reports.element, flagged.element],
    async refresh() {
      const queue = await desk.read<Queue>(apiAt.queue);
      reports.draw(t("console-reports"), queue.reports);
      flagged.draw(t("console-flagged"), queue.flagged_runs);
    },
  };
}

function subjectOf({ game_id, set_id, player }: Report): string {
  return game_id ?? set_id ?? player.id;
}

function reportRow(report: Report, desk: Desk): HTMLElement {
  const dismiss = smallButton(t("console-dismiss"), () =>
    desk.act({ type: "dismiss_report", id: subjectOf(report) }),
  );
  if (report.set_id) return setRow(report, report.set_id, dismiss);
  const { player, game_id, name, reporters, first_reported_at } = report;
  const since =
    !game_id && name !== player.name && t("console-now-called", { name: playerName(player) });
  return listRow(
    game_id
      ? t("console-run-of", { name: playerName(player) })
      : t("console-name-of", { name: island(name) }),
    [t("console-reporters", { count: reporters }), formatMoment(first_reported_at), since]
      .filter(Boolean)
      .join(" · "),
    game_id ? smallLink(t("console-replay"), pageAt.replay(game_id)) : manageButton(player, desk),
    dismiss,
  );
}

/** A set is approved or removed on its own page, where it can be seen. */
function setRow(
  { player, wants_approval, reporters, first_reported_at }: Report,
  set: string,
  dismiss: HTMLElement,
): HTMLElement {
  const count = reporters - Number(wants_approval);
  const detail = [
    wants_approval && t("console-wants-approval"),
    count > 0 && t("console-reporters", { count }),
    formatMoment(first_reported_at),
  ];
  return listRow(
    t("console-set-of", { name: playerName(player) }),
    detail.filter(Boolean).join(" · "),
    smallLink(t("console-see-set"), pageAt.set(set)),
    dismiss,
  );
}

function flaggedRow({ game_id, player, board, time_ms, finished_at }: FlaggedRun): HTMLElement {
  const detail = [
    board && t(`ranking-name-${board}`),
    time_ms && formatTime(time_ms),
    formatMoment(finished_at),
  ];
  return listRow(
    playerName(player),
    detail.filter(Boolean).join(" · "),
    smallLink(t("console-replay"), pageAt.replay(game_id)),
  );
}
