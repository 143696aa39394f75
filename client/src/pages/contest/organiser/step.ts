/** The one button that moves a contest on, in the organiser's hand and on their big screen. */

import { apiAt } from "../../../base/addresses.ts";
import { h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { show, type View, write } from "../../../base/render.ts";
import { button } from "../../../ui/buttons.ts";
import { confirmAction } from "../../../ui/dialog.ts";
import { icon } from "../../../ui/icons.ts";
import { ask, type LiveContest } from "../live.ts";

/** Each request names its round, so that a late or a repeated one does nothing to the next. */
export function stepButtons(live: LiveContest, signal: AbortSignal): View {
  const words = h("span");
  const start = h("button", { class: "button primary large", onclick: begin }, icon("play"), words);
  const stop = button("flag", t("organiser-end-round"), confirmStop, "button large");
  const element = h("div", { class: "contest-step" }, start, stop);
  let isStarting = false;

  async function begin(): Promise<void> {
    const round = live.isArena ? undefined : String(live.contest.round + 1);
    isStarting = true;
    draw();
    await ask(apiAt.contestStep(live.code, "start", { round }));
    isStarting = false;
  }

  async function confirmStop(): Promise<void> {
    const round = String(live.contest.round);
    const question = {
      title: t("organiser-end-round"),
      detail: t("organiser-end-round-detail"),
      action: t("organiser-end-round"),
    };
    if (await confirmAction(question, signal))
      ask(apiAt.contestStep(live.code, "end-round", { round }));
  }

  function draw(): void {
    const { phase, round, ending } = live.contest;
    write(
      words,
      live.isArena ? t("organiser-start-arena") : t("organiser-start-round", { round: round + 1 }),
    );
    show(start, phase === "lobby" || phase === "between_rounds");
    show(stop, phase === "playing" && !live.isArena);
    show(element, !start.hidden || !stop.hidden);
    start.disabled = isStarting;
    stop.disabled = ending;
  }

  return { element, draw };
}
