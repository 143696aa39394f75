/** The campaign as a road that winds through a region for each chapter. */

import { callAsVisitor } from "../../api/identity.ts";
import { currentSeats } from "../../api/presence.ts";
import type { Chapter, LevelInfo, LevelList } from "../../api/types.ts";
import { apiAt } from "../../base/addresses.ts";
import { fill, h, svg } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { type Page, setTitle } from "../../base/navigation.ts";
import { relaxedLevels } from "../../base/preferences.ts";
import { gravityIcon } from "../../board/gravity.ts";
import { levelName } from "../../parts/names.ts";
import { shapePicture } from "../../parts/settings/shape.ts";
import { MOST_STARS, stars } from "../../parts/stars.ts";
import { icon } from "../../ui/icons.ts";
import { loadingState } from "../../ui/states.ts";
import { faceArt } from "../../ui/theme/art.ts";
import { openLevelCard, playButton, relaxedSwitch } from "./card.ts";

/** Each chapter has the colour of a seat. */
const COLOURS = [4, 1, 0, 2, 3];

/** The levels up to this one are in view with little scrolling. */
const FIRST_SCREENS = 10;

const wide = matchMedia("(min-width: 600px)");

export const page: Page = async ({ root, signal }) => {
  setTitle(t("levels-title"));
  root.classList.add("narrow");
  root.append(loadingState());
  const [{ levels }] = await Promise.all([
    callAsVisitor<LevelList>(apiAt.levels, { signal }),
    currentSeats(),
  ]);
  const next = levels.find(({ open, stars }) => open && !stars);
  const won = levels.reduce((sum, { stars }) => sum + stars, 0);

  function region(chapter: Chapter, index: number): HTMLElement {
    const stops = levels.filter((level) => level.chapter === chapter);
    const isDone = stops.every(({ stars }) => stars > 0);
    return h(
      "section",
      { class: "card level-region", "data-seat": COLOURS[index % COLOURS.length] },
      h(
        "h2",
        { class: "row" },
        faceArt(index),
        t(`chapter-${chapter}`),
        isDone &&
          h(
            "span",
            { class: "badge gold" },
            icon("flag", { solid: true }),
            t("levels-chapter-done"),
          ),
      ),
      road(stops.map((level) => stop(level, level === next, signal))),
    );
  }

  const tally = h("span", { class: "badge gold" }, icon("star", { solid: true }));
  tally.append(t("stars-won-of", { won, total: MOST_STARS * levels.length }));
  const draw = () =>
    fill(
      root,
      h(
        "div",
        { class: "row wrap spread" },
        h("div", { class: "row wrap" }, h("h1", {}, t("levels-title")), tally),
        next && playButton(next),
      ),
      h("div", { class: "card" }, relaxedSwitch()),
      ...[...new Set(levels.map(({ chapter }) => chapter))].map(region),
    );
  draw();
  wide.addEventListener("change", draw, { signal });
  // The dialog of a level has the same switch.
  relaxedLevels.watch(
    (on) =>
      root.querySelectorAll<HTMLInputElement>(".toggle input").forEach((input) => {
        input.checked = on;
      }),
    signal,
  );
  // Beyond the first chapters, the next level would be a long way down.
  if (next && next.level > FIRST_SCREENS && scrollY === 0)
    root.querySelector("[aria-current=step]")?.scrollIntoView({ block: "center" });
};

/** Lays stops out left to right and back again, along a line that turns at the end of each row. */
function road(stops: HTMLElement[]): HTMLElement {
  const columns = wide.matches ? 4 : 3;
  let line = "";
  const items = stops.map((stop, index) => {
    const [row, along] = [Math.floor(index / columns), index % columns];
    const column = row % 2 ? columns - 1 - along : along;
    const bulge = row % 2 ? 0.62 : -0.62;
    if (!index) line = "M.5.3";
    else line += along ? `H${column + 0.5}` : `c${bulge} 0 ${bulge} 1 0 1`;
    return h("li", { "--area": `${row + 1} / ${column + 1}` }, stop);
  });
  const viewBox = `0 0 ${columns} ${Math.ceil(stops.length / columns)}`;
  const paths = [svg("path", { d: line }), svg("path", { d: line })];
  return h(
    "div",
    { class: "level-road", "--stops": columns },
    svg("svg", { viewBox, preserveAspectRatio: "none", "aria-hidden": "true" }, ...paths),
    h("ol", {}, ...items),
  );
}

function stop(info: LevelInfo, isNext: boolean, signal: AbortSignal): HTMLElement {
  const { level, layout, gravity, open } = info;
  const name = t(`level-name-${level}`);
  const state = open
    ? t("stars-won-of", { won: info.stars, total: MOST_STARS })
    : t("levels-locked");
  return h(
    "button",
    {
      class: open ? "level-stop" : "level-stop locked",
      "aria-label": `${levelName(level)}, ${name}, ${state}`,
      "aria-current": isNext && "step",
      onclick: () => openLevelCard(info, signal),
    },
    h(
      "span",
      { class: "level-medal" },
      gravity !== "none" && info.chapter === "gravity" && gravityIcon(gravity, false),
      shapePicture(layout),
      h("span", { class: "badge number" }, !open && icon("lock"), level),
    ),
    name,
    open && stars(info.stars),
  );
}
