/** The end: the first three, revealed from the third, and those who came next. */

import type { ContestStanding } from "../../../api/types.ts";
import { h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { renderList, type View } from "../../../base/render.ts";
import { playerName } from "../../../parts/names.ts";
import { celebrate } from "../../../ui/celebrate.ts";
import { icon } from "../../../ui/icons.ts";
import { playEffect } from "../../../ui/sound/effects.ts";
import { emptyState } from "../../../ui/states.ts";
import type { LiveContest } from "../live.ts";
import { colourOf, isOnPodium, portraitOf } from "../marks.ts";
import { standingRow } from "../standings.ts";

/** Those who share third place all stand on the podium, as far as it has room. */
const MOST_STEPS = 5;
const RUNNERS_UP = 6;
const LONG_NAME = 8;
/** Between one place's appearing and the next. */
const BEAT_MS = 1100;

export function podiumScene(live: LiveContest, signal: AbortSignal): View {
  if (!live.hasScores) {
    return {
      element: emptyState({
        title: t("contest-final-standings"),
        detail: t("big-screen-no-results"),
      }),
      draw() {},
    };
  }
  const steps = h("ol", { class: "hall-podium", "--beat": `${BEAT_MS}ms` });
  const others = h("ul", { class: "hall-others" });
  const greetTheWinner = () => {
    playEffect("win");
    celebrate(signal);
  };
  const fanfare = setTimeout(greetTheWinner, 2 * BEAT_MS);
  signal.addEventListener("abort", () => clearTimeout(fanfare));
  const idOf = ({ player }: ContestStanding) => player.id;
  return {
    element: h("div", { class: "hall-scene hall-end" }, steps, others),
    draw() {
      const scored = live.standings.filter(({ points }) => points > 0);
      const winners = scored.filter(isOnPodium).slice(0, MOST_STEPS);
      renderList(steps, winners, idOf, step);
      renderList(others, scored.slice(winners.length).slice(0, RUNNERS_UP), idOf, standingRow);
    },
  };
}

/** Those who share a place stand equally high. */
function step({ player, place, points }: ContestStanding): HTMLElement {
  return h(
    "li",
    { "data-place": place, "data-seat": colourOf(player), "--place": place },
    h(
      "div",
      { class: "hall-winner" },
      place === 1 && icon("crown", { solid: true }),
      portraitOf(player),
      h(
        "strong",
        { class: player.name.length > LONG_NAME || player.hidden ? "long" : undefined },
        playerName(player),
      ),
    ),
    h(
      "div",
      { class: "hall-step" },
      h("b", { class: "number" }, place),
      t("standing-points", { points }),
    ),
  );
}
