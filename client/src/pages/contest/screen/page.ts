/** The big screen: a frame that stays, around whichever scene the contest has come to. */

import type { ContestInfo } from "../../../api/types.ts";
import { pageAt } from "../../../base/addresses.ts";
import { fill, h, island } from "../../../base/dom.ts";
import { longClock } from "../../../base/format.ts";
import { t } from "../../../base/i18n.ts";
import { navigate } from "../../../base/navigation.ts";
import { show, type View, write } from "../../../base/render.ts";
import { phaseText } from "../../../parts/contests.ts";
import { preferencesButton } from "../../../parts/preferences.ts";
import { loopbackWarning } from "../../../parts/share/link.ts";
import { iconButton } from "../../../ui/buttons.ts";
import { makeWayFor } from "../../../ui/make-way.ts";
import { tileArt } from "../../../ui/theme/art.ts";
import type { LiveContest } from "../live.ts";
import { formatOf } from "../marks.ts";
import { stepButtons } from "../organiser/step.ts";
import { lobbyScene } from "./arrivals.ts";
import { countdownScene } from "./countdown.ts";
import { doorLine } from "./door.ts";
import { playScene } from "./play.ts";
import { podiumScene } from "./podium.ts";
import { standingsScene } from "./standings.ts";

const LOW_MS = 10_000;

const SCENES = {
  lobby: lobbyScene,
  countdown: countdownScene,
  playing: playScene,
  between_rounds: standingsScene,
  finished: podiumScene,
};
type Scene = keyof typeof SCENES;

export function bigScreen(live: LiveContest, signal: AbortSignal): View {
  const top = topBar(live);
  const stage = h("div", { class: "hall-stage" });
  const door = doorLine(live.code);
  const count = h("p", { class: "hall-total" });
  const warning = h("p", { class: "hall-warning" }, loopbackWarning());
  const step = live.you?.is_organiser && !live.isHomework ? stepButtons(live, signal) : undefined;
  const bottom = h(
    "div",
    { class: "hall-bar" },
    h("div", { class: "hall-notes" }, warning, door, count),
    step?.element,
    tools(live.code),
  );
  let shown: { scene: Scene; view: View; life: AbortController } | undefined;

  makeWayFor("hall", signal);
  signal.addEventListener("abort", () => shown?.life.abort());
  return {
    element: h("div", { class: "hall" }, top.element, stage, bottom),
    draw() {
      const scene = sceneOf(live);
      if (shown?.scene !== scene) {
        shown?.life.abort();
        const life = new AbortController();
        shown = { scene, view: SCENES[scene](live, life.signal), life };
        fill(stage, shown.view.element);
      }
      const hasMissedWords = scene === "between_rounds" && Boolean(live.screen?.missed.length);
      show(door, takesLatecomers(live.contest) || (hasMissedWords && !live.contest.locked));
      show(warning, scene === "lobby");
      write(count, t("contest-summary-players", { count: live.total }));
      show(count, scene !== "lobby" && door.hidden);
      for (const view of [top, step, shown.view]) view?.draw();
    },
  };
}

function sceneOf(live: LiveContest): Scene {
  const { phase, starts_at } = live.contest;
  if (live.isHomework) return "lobby";
  return phase === "playing" && !live.isArena && live.msUntil(starts_at) > 0 ? "countdown" : phase;
}

/** Whether someone who joined now would still get a game. */
function takesLatecomers({ phase, locked, round, rounds }: ContestInfo): boolean {
  return phase === "playing" && !locked && round !== rounds;
}

function topBar(live: LiveContest): View {
  const progress = h("p", { class: "hall-progress" });
  const clock = h("p", { class: "hall-clock number", role: "timer", translate: "no" });
  const name = h("h1", { class: "truncate" }, island(live.contest.name));
  return {
    element: h("div", { class: "hall-bar hall-top" }, tileArt(0), name, progress, clock),
    draw() {
      const { phase, starts_at, ends_at } = live.contest;
      const isAwaited = phase === "lobby" && starts_at !== null;
      const isOn = sceneOf(live) === "playing";
      const left = live.msUntil(isAwaited ? starts_at : ends_at);
      write(progress, phase === "lobby" ? formatOf(live.contest) : phaseText(live.contest));
      write(clock, isAwaited ? t("contest-starts-in", { time: longClock(left) }) : longClock(left));
      show(clock, isAwaited || isOn);
      clock.classList.toggle("low", left <= LOW_MS);
    },
  };
}

function tools(code: string): HTMLElement {
  const toggleFullScreen = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  return h(
    "div",
    { class: "row hall-tools" },
    iconButton("back", t("big-screen-back"), () => navigate(pageAt.contest(code))),
    preferencesButton(),
    document.fullscreenEnabled &&
      iconButton("expand", t("big-screen-full-screen"), toggleFullScreen),
  );
}
