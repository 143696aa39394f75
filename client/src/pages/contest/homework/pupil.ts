/** A pupil's way in, their progress, and the words. */

import { knownIdentity } from "../../../api/identity.ts";
import { h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { show, type View, write } from "../../../base/render.ts";
import { site } from "../../../base/site.ts";
import { playerName } from "../../../parts/names.ts";
import { renameButton, renameDialog } from "../../../parts/rename.ts";
import { button } from "../../../ui/buttons.ts";
import { celebrate } from "../../../ui/celebrate.ts";
import { submitHandler } from "../../../ui/form.ts";
import { icon } from "../../../ui/icons.ts";
import { complain } from "../../../ui/toast.ts";
import type { LiveContest } from "../live.ts";
import { doorway } from "../player/doorway.ts";
import { progressBar, progressText } from "./progress.ts";
import { openTurns, waitingPupils } from "./turns.ts";
import { followPupilLink, openOtherBrowser, openWaysBack } from "./ways-back.ts";
import { wordsCard } from "./words.ts";

export function pupilCards(
  live: LiveContest,
  openBoard: () => Promise<void>,
  signal: AbortSignal,
): View[] {
  const isInside = () => Boolean(live.you?.standing) && live.you?.attendance !== "left";
  const [door, progress] = [doorway(live), progressCard(live, openBoard, signal)];
  const elsewhere = button(
    "link",
    t("homework-started-elsewhere"),
    () => openWaysBack(live, signal),
    "button quiet small",
  );
  const outside = h("div", { class: "stack" }, door.element, elsewhere);
  const carry = button(
    "link",
    t("homework-other-browser"),
    () => openOtherBrowser(live, signal),
    "button quiet small",
  );
  const turns = button(
    "people",
    t("homework-switch"),
    () => openTurns(signal),
    "button quiet small",
  );
  const main: View = {
    element: h(
      "section",
      { class: "card stack contest-player" },
      outside,
      progress.element,
      h("div", { class: "row wrap center" }, turns, carry),
    ),
    draw() {
      show(outside, !isInside());
      for (const part of [progress.element, carry]) show(part, isInside());
      show(turns, (isInside() && !site.members_only) || waitingPupils().length > 0);
      (isInside() ? progress : door).draw();
    },
  };
  followPupilLink(live, signal);
  return [main, wordsCard(live, signal)];
}

function progressCard(
  live: LiveContest,
  openBoard: () => Promise<void>,
  signal: AbortSignal,
): View {
  const [who, title, note] = [
    h("strong"),
    h("h2", { "aria-live": "polite" }),
    h("p", { class: "muted" }),
  ];
  const bar = progressBar(live);
  const label = h("span");
  const go = h("button", { class: "button primary large" }, icon("play"), label);
  go.onclick = submitHandler(go, openBoard, (error) => signal.aborted || complain(error));
  let wasDone = live.you?.study?.done;
  return {
    element: h(
      "div",
      { class: "stack homework-progress" },
      h(
        "div",
        { class: "row center contest-name" },
        who,
        renameButton(() => renameDialog(signal)),
      ),
      title,
      bar.element,
      note,
      go,
    ),
    draw() {
      const { done = false, boards = 0 } = live.you?.study ?? {};
      const isClosed = live.contest.phase === "finished";
      const step = live.you?.room ? "continue" : boards > 0 ? "next" : "start";
      write(who, playerName(knownIdentity() ?? null));
      write(title, done ? t("homework-done") : progressText(live));
      bar.draw();
      write(
        note,
        t(done ? "homework-done-detail" : isClosed ? "homework-closed-detail" : "homework-rule"),
      );
      write(label, t(done || isClosed ? "homework-practise" : `homework-${step}`));
      go.classList.toggle("primary", !done);
      if (done && !wasDone) celebrate(signal);
      wasDone = done;
    },
  };
}
