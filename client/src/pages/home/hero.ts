/** The top of the home page: the rule in one picture, and the two quickest ways into a game. */

import { knownIdentity, watchIdentity } from "../../api/identity.ts";
import { pageAt } from "../../base/addresses.ts";
import { h, svg } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { render } from "../../base/render.ts";
import { playerName, SIZES } from "../../parts/names.ts";
import { openRoom } from "../../parts/open-room.ts";
import { renameDialog } from "../../parts/rename.ts";
import { lastSize } from "../../parts/settings/last-size.ts";
import { segmented } from "../../ui/controls.ts";
import { icon } from "../../ui/icons.ts";
import { tileArt } from "../../ui/theme/art.ts";

/** Five cells a row, with null for an empty one. The line joins the two of face 0. */
const SCENE = [0, null, null, 3, 1, 2, 4, null, 5, 2, 1, 3, null, null, 0];
const LINE = "M.9.5H2.5V2.5H4.1";

/** A hall is sent here with a code, and a phone has its box far below: `toCodeBox` leads there. */
export function hero(toCodeBox: () => void, signal: AbortSignal): HTMLElement {
  const start = (mode: "timed" | "duel") => () => openRoom({ mode, size: lastSize.get() });
  const links = h(
    "span",
    { class: "hero-links" },
    h("a", { href: pageAt.guide }, t("home-how-to-play")),
    " · ",
    h("button", { onclick: toCodeBox }, t("home-enter-code")),
  );
  return h(
    "section",
    { class: "card hero" },
    h(
      "div",
      { class: "hero-words" },
      h("h1", {}, t("home-headline")),
      h("p", { class: "muted" }, t("home-pitch"), " ", links),
    ),
    scene(),
    h(
      "div",
      { class: "stack hero-actions" },
      h(
        "div",
        { class: "row wrap" },
        h(
          "button",
          { class: "button primary large", onclick: start("timed") },
          icon("play", { solid: true }),
          t("home-play"),
        ),
        h(
          "button",
          { class: "button gold large", onclick: start("duel") },
          icon("swords"),
          t("home-duel"),
        ),
      ),
      segmented({
        legend: t("home-size"),
        hideLegend: true,
        options: SIZES,
        value: lastSize.get(),
        label: (size) => t(`size-${size}`),
        onChange: lastSize.set,
      }),
      nameLine(signal),
    ),
  );
}

function scene(): HTMLElement {
  const cell = (face: number | null) =>
    h("span", { class: face === 0 ? "hero-linked" : undefined }, face !== null && tileArt(face));
  const line = () => svg("path", { d: LINE, pathLength: 1 });
  return h(
    "div",
    { class: "hero-scene", "aria-hidden": true },
    h("div", {}, svg("svg", { viewBox: "0 0 5 3" }, line(), line()), ...SCENE.map(cell)),
  );
}

function nameLine(signal: AbortSignal): HTMLElement {
  const line = h("p", { class: "row center muted hero-name" });
  const onclick = () => renameDialog(signal);
  const draw = () =>
    render(line, knownIdentity(), (me) => {
      const label = h("span", { class: "truncate" }, me ? playerName(me) : t("home-choose-name"));
      const rename = h("button", { class: "button quiet small", onclick }, label, icon("edit"));
      return [me ? t("home-playing-as") : t("home-no-sign-up"), rename];
    });
  draw();
  watchIdentity(draw, signal);
  return line;
}
