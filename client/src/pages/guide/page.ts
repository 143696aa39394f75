import type { Item, Pos } from "../../api/types.ts";
import { type Child, h } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { type Page, setTitle, staysCurrent } from "../../base/navigation.ts";
import { ALL_SPECIALS, SPECIALS } from "../../board/specials.ts";
import { BoardView } from "../../board/view.ts";
import { ITEM_ICONS } from "../../parts/items.ts";
import { keyList } from "../../parts/key-list.ts";
import { ALL_MODES, MODE_ICONS } from "../../parts/modes.ts";
import { openRoom } from "../../parts/open-room.ts";
import { type IconName, icon } from "../../ui/icons.ts";

export const page: Page = ({ root, signal, onStale }) => {
  onStale(staysCurrent);
  const section = (title: string, ...content: Child[]) =>
    h("section", { class: "card stack" }, h("h2", {}, title), ...content);
  const list = (entries: HTMLElement[]) => h("ul", { class: "guide-list" }, ...entries);
  const modes = ALL_MODES.map((mode) =>
    entry(MODE_ICONS[mode], t(`mode-name-${mode}`), t(`mode-goal-${mode}`)),
  );
  const items = (Object.keys(ITEM_ICONS) as Item[]).map((item) =>
    entry(ITEM_ICONS[item], t(`item-name-${item}`), t(`item-effect-${item}`)),
  );
  const specials = ALL_SPECIALS.map((special) =>
    entry(SPECIALS[special].icon, t(`special-name-${special}`), t(`special-rule-${special}`)),
  );
  const play = () => openRoom({ mode: "casual", size: "small" });

  setTitle(t("guide-title"));
  root.append(
    h(
      "section",
      { class: "card stack guide-rule" },
      h("h1", {}, t("guide-title")),
      h("p", {}, t("guide-rule")),
      h(
        "div",
        { class: "guide-pictures" },
        picture(t("guide-straight"), "1234 0..0 4321", "0,1 3,1", signal),
        picture(t("guide-one-corner"), "0..1 23.4 1302", "0,0 2,0 2,2", signal),
        picture(t("guide-two-corners"), "0.12 3.41 2..0", "0,0 1,0 1,2 3,2", signal),
        picture(t("guide-round-the-edge"), "0120 3413 2554", "0,0 0,-1 3,-1 3,0", signal),
      ),
      h(
        "div",
        { class: "row wrap spread" },
        h("p", { class: "muted" }, t("guide-dead")),
        h("button", { class: "button primary", onclick: play }, t("guide-play")),
      ),
    ),
    h(
      "div",
      { class: "columns", "--column-width": "360px" },
      section(t("guide-modes"), list(modes), h("p", { class: "muted" }, t("guide-equals"))),
      section(t("settings-specials-short"), list(specials)),
      section(t("guide-items"), h("p", {}, t("guide-earning")), list(items)),
      section(
        t("guide-scoring"),
        h("p", {}, t("guide-points")),
        h("p", {}, t("guide-penalties")),
        h("p", {}, t("guide-classic")),
      ),
      section(t("guide-keys"), keyList()),
    ),
  );
};

function entry(name: IconName, title: string, detail: string): HTMLElement {
  const words = h("span", {}, h("strong", {}, title), " ", h("span", { class: "muted" }, detail));
  return h("li", { class: "row" }, icon(name), words);
}

/** `layout` is three rows of four faces, and `path` the corners of the line between the two of face 0. */
function picture(caption: string, layout: string, path: string, signal: AbortSignal): HTMLElement {
  const tiles = [...layout.replaceAll(" ", "")]
    .map((symbol, id) => ({ id, face: Number(symbol), x: id % 4, y: Math.floor(id / 4) }))
    .filter(({ face }) => face >= 0);
  const view = new BoardView({ signal, isTurned: () => false });
  view.show({ width: 4, height: 3, tiles, walls: [] });
  view.mark("selected", ...tiles.filter(({ face }) => face === 0).map(({ id }) => id));
  view.trace(path.split(" ").map((corner) => corner.split(",").map(Number) as Pos));
  return h("figure", {}, h("div", {}, view.element), h("figcaption", {}, caption));
}
