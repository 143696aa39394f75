/** Homework: the teacher's report and controls, or a pupil's progress and boards. */

import { h } from "../../../base/dom.ts";
import { show, type View } from "../../../base/render.ts";
import { heading } from "../heading.ts";
import type { LiveContest } from "../live.ts";
import type { VisitRoom } from "../player/games.ts";
import { homeworkBoards } from "./boards.ts";
import { pupilCards } from "./pupil.ts";
import { teacherCards } from "./teacher.ts";

export function homeworkPage(live: LiveContest, visitRoom: VisitRoom, signal: AbortSignal): View {
  const head = heading(live, signal);
  const boards = homeworkBoards(live, visitRoom, signal);
  const cards = live.you?.is_organiser
    ? teacherCards(live, signal)
    : pupilCards(live, boards.open, signal);
  const between = h(
    "div",
    { class: "stack contest homework" },
    head.element,
    ...cards.map(({ element }) => element),
  );
  return {
    element: h("div", { class: "contest-outlet" }, boards.element, between),
    draw() {
      show(between, boards.element.hidden);
      if (boards.element.hidden) for (const view of [head, ...cards]) view.draw();
    },
  };
}
