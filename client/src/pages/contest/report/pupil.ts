/** One pupil's own mistakes, and the code that lets them back into homework. */

import { explain } from "../../../api/http.ts";
import { callAsPlayer } from "../../../api/identity.ts";
import type { PupilCode, PupilRow, WordReport } from "../../../api/types.ts";
import { apiAt, inFull, pageAt } from "../../../base/addresses.ts";
import { fill, h } from "../../../base/dom.ts";
import { longClock } from "../../../base/format.ts";
import { t } from "../../../base/i18n.ts";
import { dayAndTime } from "../../../parts/contests.ts";
import { shareLink } from "../../../parts/share/link.ts";
import { openDialog } from "../../../ui/dialog.ts";
import { submitHandler } from "../../../ui/form.ts";
import { icon } from "../../../ui/icons.ts";
import { loadingState } from "../../../ui/states.ts";
import { complain } from "../../../ui/toast.ts";
import type { LiveContest } from "../live.ts";
import { realName } from "../marks.ts";
import { wordFindings } from "./findings.ts";

export function openPupil(live: LiveContest, row: PupilRow, signal: AbortSignal): void {
  const { player, time_ms, last_played_at } = row;
  const findings = h("div", { class: "stack report" }, last_played_at && loadingState());
  if (last_played_at)
    callAsPlayer<WordReport>(apiAt.contestReport(live.code, { player: player.id }), {
      signal,
    }).then(
      (report) => fill(findings, ...wordFindings(report)),
      (error) => fill(findings, h("p", { class: "error" }, explain(error))),
    );
  const key = h("button", { class: "button" }, icon("key"), t("report-give-code"));
  key.onclick = submitHandler(
    key,
    async () => {
      const { code } = await callAsPlayer<PupilCode>(apiAt.pupilCode(live.code, player.id), {
        method: "POST",
      });
      const link = inFull(pageAt.homeworkWithCode(code.replaceAll("-", "")));
      key.replaceWith(
        h("p", {}, t("report-code-detail")),
        h("strong", { class: "secret-code number recovery-code", translate: "no" }, code),
        shareLink(link),
      );
    },
    complain,
  );
  const when = last_played_at
    ? t("report-played", { time: longClock(time_ms), when: dayAndTime(last_played_at) })
    : t(`report-status-${row.status}`);
  const dialog = openDialog(
    realName(player),
    [h("p", { class: "muted" }, when), findings, live.isHomework && key],
    signal,
  );
  dialog.classList.add("contest-choices");
}
