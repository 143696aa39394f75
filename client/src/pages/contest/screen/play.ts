/** During play: who leads the round or the arena, and the leading board. */

import type { ContestScreen } from "../../../api/types.ts";
import { h } from "../../../base/dom.ts";
import { formatTime } from "../../../base/format.ts";
import { t } from "../../../base/i18n.ts";
import { show, type View, write } from "../../../base/render.ts";
import { playEffect } from "../../../ui/sound/effects.ts";
import type { LiveContest } from "../live.ts";
import { progressOf } from "../progress.ts";
import { featuredBoard } from "./featured.ts";
import { ladder, type Rung, standingRungs } from "./ladder.ts";

/** Over before the next update comes. */
const SLIDE_MS = 400;

export function playScene(live: LiveContest, signal: AbortSignal): View {
  const rows = ladder(live, SLIDE_MS);
  const board = featuredBoard(live, signal);
  const title = h("h2", {}, live.isArena ? t("contest-standings") : t("big-screen-leaders"));
  const progress = h("p", { class: "muted number" });
  const head = h("div", { class: "row spread" }, title, progress);
  const card = h("section", { class: "card hall-ranking" }, head, rows.element);
  // Once there has been a board, its place is kept, so that the screen does not jump between two.
  let hasBoard = live.isArena;
  playEffect("start");
  return {
    element: h("div", { class: "hall-scene hall-play" }, card, board.element),
    draw() {
      const { screen, standings, isArena } = live;
      hasBoard ||= Boolean(screen?.featured);
      show(board.element, hasBoard);
      board.draw();
      write(progress, progressOf(live));
      if (screen) rows.draw(isArena ? standingRungs(standings) : leaderRungs(screen));
    },
  };
}

/** Only those who have cleared have a place that will last. */
function leaderRungs({ leaders, tiles }: ContestScreen): Rung[] {
  return leaders.map(({ player, tiles_left, time_ms }) => ({
    player,
    place: time_ms === null ? null : 1 + leaders.findIndex((other) => other.time_ms === time_ms),
    figure: time_ms === null ? t("big-screen-left", { tiles: tiles_left }) : formatTime(time_ms),
    share: 1 - tiles_left / tiles,
  }));
}
