/** A stored game's boards, with the controls that play them. */

import type { StoredGame } from "../api/types.ts";
import { BoardView } from "../board/view.ts";
import { fill, h, isNews, setAttribute, write } from "../dom.ts";
import { formatClock } from "../format.ts";
import { foldBoards } from "../net/fold.ts";
import { playerName } from "../settings/names.ts";
import { segmented } from "../ui/controls.ts";
import { icon } from "../ui/icons.ts";
import { type Move, Playback } from "./playback.ts";
import { causeText, t } from "./text.ts";

const SPEEDS = [0.5, 1, 2, 4];

/** `onScore` hears each seat's score as it stands in the replay. */
export function replayViewer(
  { events, settings, standings }: StoredGame,
  onScore: (seat: number, score: number) => void,
  signal: AbortSignal,
): { stage: HTMLElement; controls: HTMLElement } {
  const dealt = events.find((event) => event.type === "started")?.boards ?? [];
  const isRace = settings.mode === "race";
  // In a race a seat's number is its board's.
  const shown = isRace ? standings.map(({ seat }) => seat).sort() : [0];
  const views = new Map(shown.map((board) => [board, new BoardView({ signal, upright: isRace })]));
  const note = h("span", { class: "badge gold replay-note" });

  const playback: Playback = new Playback(events, {
    step(move) {
      if (move.type === "removed") views.get(move.board)?.remove(move);
      else views.get(move.board)?.rearrange(move.tiles);
      tally(move);
    },
    jump() {
      const made = playback.moves.slice(0, playback.position);
      const boards = made.reduce(foldBoards, dealt);
      for (const [index, board] of boards.entries()) views.get(index)?.show(board);
      for (const { seat } of standings) onScore(seat, 0);
      write(note, "");
      made.forEach(tally);
    },
    tick,
  });

  function tally(move: Move): void {
    if (move.type === "removed") onScore(move.seat, move.score);
    else for (const [seat, score] of move.scores.entries()) onScore(seat, score);
    write(note, move.type === "removed" ? "" : causeText[move.cause]);
  }

  const toggle = h("button", { class: "button primary round" });
  toggle.onclick = () => (playback.playing ? playback.pause() : playback.play());
  const total = playback.moves.length;
  const slider = h("input", { type: "range", max: String(total), "aria-label": t.position });
  slider.oninput = () => playback.seek(slider.valueAsNumber);
  const clock = h("span", { class: "number" });

  function tick(): void {
    const label = playback.playing ? t.pause : t.play;
    if (isNews(toggle, "icon", label))
      fill(toggle, icon(playback.playing ? "pause" : "play", { solid: true }));
    setAttribute(toggle, "aria-label", label);
    slider.valueAsNumber = playback.position;
    setAttribute(slider, "aria-valuetext", t.move(playback.position, total));
    write(clock, formatClock(playback.nowMs));
  }

  const speeds = segmented({
    legend: t.speed,
    hideLegend: true,
    options: SPEEDS,
    value: 1,
    label: (speed) => `${speed}×`,
    onChange(speed) {
      playback.speed = speed;
    },
  });
  const figures = [...views].map(([board, view]) => {
    const player = standings.find(({ seat }) => seat === board)?.player ?? null;
    const caption =
      isRace && h("figcaption", { class: "badge", "data-seat": board }, playerName(player));
    return h("figure", {}, caption, view.element);
  });

  playback.seek(0);
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) playback.play();
  signal.addEventListener("abort", () => playback.pause());
  return {
    stage: h("div", { class: "replay-stage", "data-boards": shown.length }, ...figures, note),
    controls: h("div", { class: "card row wrap replay-controls" }, toggle, slider, clock, speeds),
  };
}
