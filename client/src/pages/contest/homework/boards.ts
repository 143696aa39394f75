/** Brings a pupil to their board, and back. Its element is hidden unless a board is open. */

import { callAsPlayer } from "../../../api/identity.ts";
import type { HomeworkBoard } from "../../../api/types.ts";
import { apiAt } from "../../../base/addresses.ts";
import { fill, h } from "../../../base/dom.ts";
import { leftToRight } from "../../../base/format.ts";
import { t } from "../../../base/i18n.ts";
import { show, type View, write } from "../../../base/render.ts";
import { button } from "../../../ui/buttons.ts";
import { makeWayFor } from "../../../ui/make-way.ts";
import type { LiveContest } from "../live.ts";
import type { VisitRoom } from "../player/games.ts";
import { progressBar, progressIn } from "./progress.ts";

export function homeworkBoards(
  live: LiveContest,
  visitRoom: VisitRoom,
  signal: AbortSignal,
): { element: HTMLElement; open(): Promise<void> } {
  const element = h("div", { class: "contest-outlet" });
  let visit = new AbortController();

  async function open(): Promise<void> {
    const { room } = await callAsPlayer<HomeworkBoard>(apiAt.homeworkBoards(live.code), {
      method: "POST",
      signal,
    });
    leave();
    const root = h("div", { class: "contest-outlet" });
    fill(element, root);
    show(element, true);
    const stop = () => button("home", t("homework-stop"), leave);
    await visitRoom({
      root,
      code: room,
      signal: visit.signal,
      onOver: leave,
      menuEntry: stop,
      gauge: gauge(live),
    });
  }

  function leave(): void {
    visit.abort();
    visit = new AbortController();
    fill(element);
    show(element, false);
    makeWayFor("lobby", signal);
    scrollTo(0, 0);
  }

  leave();
  signal.addEventListener("abort", () => visit.abort());
  return { element, open };
}

/** The words learnt so far, where another game has its clock. */
function gauge(live: LiveContest): View {
  const [count, bar] = [h("span", { class: "number" }), progressBar(live)];
  return {
    element: h("div", { class: "timer" }, count, bar.element),
    draw() {
      const { learnt, total } = progressIn(live);
      write(count, leftToRight(`${learnt} / ${total}`));
      bar.draw();
    },
  };
}
