import { h } from "../../base/dom.ts";
import { formatClock } from "../../base/format.ts";
import { render, setAttribute, show, type View, write } from "../../base/render.ts";
import { penaltyText } from "../../parts/penalties.ts";
import { segmented } from "../../ui/controls.ts";
import { icon } from "../../ui/icons.ts";
import type { Playback } from "./playback.ts";
import { t } from "./text.ts";

const SPEEDS = [0.5, 1, 2, 4];

export function playbackControls(playback: Playback): View {
  const total = playback.moves.length;
  const toggle = h("button", { class: "button primary round" });
  toggle.onclick = () => (playback.playing ? playback.pause() : playback.play());
  const slider = h("input", { type: "range", max: String(total), "aria-label": t.position });
  slider.oninput = () => playback.seek(slider.valueAsNumber);
  const clock = h("span", { class: "number" });
  const penalty = h("small", { class: "number error" });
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
      setAttribute(toggle, "aria-label", t[action]);
      slider.valueAsNumber = playback.position;
      setAttribute(slider, "aria-valuetext", t.move(playback.position, total));
      write(clock, formatClock(playback.nowMs));
      write(penalty, playback.penaltyMs ? penaltyText.seconds(playback.penaltyMs) : "");
      show(penalty, playback.penaltyMs > 0);
    },
  };
}
