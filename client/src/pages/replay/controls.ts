import { h } from "../../base/dom.ts";
import { formatElapsed, formatNumber, formatTime, leftToRight } from "../../base/format.ts";
import { t } from "../../base/i18n.ts";
import { render, setAttribute, show, type View, write } from "../../base/render.ts";
import { segmented } from "../../ui/controls.ts";
import { icon } from "../../ui/icons.ts";
import type { Playback } from "./playback.ts";

const SPEEDS = [0.5, 1, 2, 4];

export function playbackControls(playback: Playback): View {
  const total = playback.moves.length;
  const toggle = h("button", { class: "button primary round" });
  toggle.onclick = () => (playback.playing ? playback.pause() : playback.play());
  const slider = h("input", {
    type: "range",
    max: String(total),
    "aria-label": t("replay-position"),
  });
  slider.oninput = () => playback.seek(slider.valueAsNumber);
  const clock = h("span", { class: "number" });
  const penalty = h("small", { class: "number error" });
  const speeds = segmented({
    legend: t("replay-speed"),
    hideLegend: true,
    options: SPEEDS,
    value: 1,
    label: (speed) => leftToRight(`${formatNumber(speed)}×`),
    onChange(speed) {
      playback.speed = speed;
    },
  });
  return {
    element: h(
      "div",
      { class: "card row wrap replay-controls" },
      toggle,
      slider,
      clock,
      penalty,
      speeds,
    ),
    draw() {
      const action = playback.playing ? "pause" : "play";
      render(toggle, action, () => [icon(action, { solid: true })]);
      setAttribute(toggle, "aria-label", t(`replay-action-${action}`));
      slider.valueAsNumber = playback.position;
      setAttribute(slider, "aria-valuetext", t("replay-move", { move: playback.position, total }));
      // It ends on the time of the result, so it must not round up on the way.
      const isOver = playback.position === total;
      write(clock, isOver ? formatTime(playback.nowMs) : formatElapsed(playback.nowMs));
      write(
        penalty,
        playback.penaltyMs ? t("penalty-seconds", { seconds: playback.penaltyMs / 1000 }) : "",
      );
      show(penalty, playback.penaltyMs > 0);
    },
  };
}
