/** What the organiser does to the contest as a whole. */

import { apiAt, pageAt } from "../../../base/addresses.ts";
import { h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { render, show, type View, write } from "../../../base/render.ts";
import { download } from "../../../parts/download.ts";
import { button, link } from "../../../ui/buttons.ts";
import { toggle } from "../../../ui/controls.ts";
import { confirmAction } from "../../../ui/dialog.ts";
import { ask, type LiveContest } from "../live.ts";
import { progressOf } from "../progress.ts";
import { inviteButton } from "./invitation.ts";
import { openSecondDevice } from "./second-device.ts";
import { stepButtons } from "./step.ts";

export function controlsCard(live: LiveContest, signal: AbortSignal): View {
  const step = stepButtons(live, signal);
  const progress = h("p", { class: "contest-news" });
  const screen = link(
    "screen",
    t("organiser-open-screen"),
    pageAt.bigScreen(live.code),
    "button gold",
  );
  screen.target = "_blank";
  const invite = inviteButton(live.code, signal);
  const lock = lockSwitch(live);
  const results = button("download", t("organiser-download"), () =>
    download({ file: "contest_results", code: live.code }),
  );
  const again = againLink(live);
  const end = button("close", t("organiser-end"), confirmEnd, "button quiet small");

  async function confirmEnd(): Promise<void> {
    if (
      await confirmAction(
        {
          title: t("organiser-end"),
          detail: t("organiser-end-detail"),
          action: t("organiser-end"),
        },
        signal,
      )
    )
      ask(apiAt.contestStep(live.code, "end"));
  }

  return {
    element: h(
      "section",
      { class: "card stack contest-controls" },
      h("h2", {}, t("organiser-controls")),
      step.element,
      progress,
      screen,
      invite,
      button("link", t("organiser-other-device"), () => openSecondDevice(live.code, signal)),
      results,
      again,
      lock.element,
      end,
    ),
    draw() {
      const { phase } = live.contest;
      step.draw();
      lock.draw();
      write(progress, report(live));
      show(progress, phase === "playing" && live.screen !== undefined);
      show(results, live.hasScores || phase === "finished");
      show(again, phase === "finished" && live.total > 0);
      for (const part of [invite, lock.element, end]) show(part, phase !== "finished");
    },
  };
}

/** The organiser also sees how many are missing from a round. */
function report(live: LiveContest): string {
  const { screen, isArena } = live;
  const attendance =
    screen && !isArena && t("organiser-came", { came: screen.came, seated: screen.seated });
  return [attendance, progressOf(live)].filter(Boolean).join("\n");
}

export function lockSwitch(live: LiveContest): View {
  const element = h("div");
  /** A refusal changes nothing in the contest, and yet the switch has to go back. */
  let refusals = 0;
  async function lock(locked: boolean): Promise<void> {
    if (!(await ask(apiAt.contest(live.code), { method: "PATCH", body: { locked } }))) refusals++;
  }
  const draw = () =>
    render(element, { locked: live.contest.locked, refusals }, ({ locked }) => [
      toggle(t("organiser-lock"), locked, lock),
    ]);
  return { element, draw };
}

/** To the form for a new contest or homework, with this one's players. */
export function againLink({ code, contest: { format, settings } }: LiveContest): HTMLElement {
  return link(
    "people",
    t("organiser-again"),
    pageAt.newContestWith({ class: code, format, set: settings.set }),
    "button",
  );
}
