/** A stored game's boards, with the controls that play them. */

import { facesOf, foldBoards } from "../../api/fold.ts";
import { MODES } from "../../api/modes.ts";
import type { StoredGame } from "../../api/types.ts";
import { h } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { write } from "../../base/render.ts";
import { BoardView } from "../../board/view.ts";
import { playerName } from "../../parts/names.ts";
import { keepsUpright } from "../../parts/settings/shape.ts";
import { playbackControls } from "./controls.ts";
import { type Move, Playback } from "./playback.ts";

/** `onScore` hears each seat's score as it stands in the replay. */
export function replayViewer(
  game: StoredGame,
  onScore: (seat: number, score: number) => void,
  signal: AbortSignal,
): { stage: HTMLElement; controls: HTMLElement } {
  const { events, settings, standings } = game;
  const dealt = events.find((event) => event.type === "started")?.boards ?? [];
  const isRace = MODES[settings.mode].own_boards;
  // In a race a seat's number is its board's.
  const shown = isRace ? standings.map(({ seat }) => seat).sort() : [0];
  const isTurned = isRace || keepsUpright(settings) ? () => false : undefined;
  const views = new Map(shown.map((board) => [board, new BoardView({ signal, isTurned })]));
  const colourOf = (number: number) =>
    standings.find(({ seat }) => seat === number)?.team ?? number;
  const note = h("span", { class: "badge gold replay-note" });

  const playback: Playback = new Playback(events, {
    step(move) {
      if (move.type === "removed")
        views.get(move.board)?.remove({ ...move, seat: colourOf(move.seat) });
      else if (move.type === "rearranged") views.get(move.board)?.rearrange(move);
      else if (move.type === "uncovered") views.get(move.board)?.uncover(move.tile);
      tally(move);
    },
    jump() {
      const made = playback.moves.slice(0, playback.position);
      const boards = made.reduce(foldBoards, dealt);
      for (const [index, board] of boards.entries()) views.get(index)?.show(board, facesOf(game));
      for (const { seat } of standings) onScore(seat, 0);
      write(note, "");
      made.forEach(tally);
    },
    tick: () => controls.draw(),
  });
  const controls = playbackControls(playback);

  function tally(move: Move): void {
    if (move.type === "removed") onScore(move.seat, move.score);
    else if (move.type === "rearranged")
      for (const [seat, score] of move.scores.entries()) onScore(seat, score);
    write(note, noteOn(move));
  }

  const figures = [...views].map(([board, view]) => {
    const player = standings.find(({ seat }) => seat === board)?.player ?? null;
    const caption =
      isRace &&
      h("figcaption", { class: "badge", "data-seat": colourOf(board) }, playerName(player));
    return h("figure", {}, caption, view.element);
  });

  playback.seek(0);
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) playback.play();
  signal.addEventListener("abort", () => playback.pause());
  return {
    stage: h("div", { class: "replay-stage", "data-boards": shown.length }, ...figures, note),
    controls: controls.element,
  };
}

function noteOn(move: Move): string {
  if (move.type === "removed" || move.type === "uncovered") return "";
  const what = t(move.type === "rearranged" ? `replay-cause-${move.cause}` : `replay-${move.type}`);
  return move.penalty_ms
    ? t("replay-with-penalty", { event: what, seconds: move.penalty_ms / 1000 })
    : what;
}
