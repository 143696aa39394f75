/** The ways to make a set, the player's own sets, and those that come with the game. */

import { callAsVisitor, knownIdentity } from "../../api/identity.ts";
import type { SetList, SetSummary } from "../../api/types.ts";
import { apiAt, pageAt } from "../../base/addresses.ts";
import { fill, h, island } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { type Page, setTitle } from "../../base/navigation.ts";
import { setAttribute } from "../../base/render.ts";
import { site } from "../../base/site.ts";
import { openRoom } from "../../parts/open-room.ts";
import { button, link } from "../../ui/buttons.ts";
import { icon } from "../../ui/icons.ts";
import { loadingState } from "../../ui/states.ts";

export const listPage: Page = async ({ root, signal }) => {
  setTitle(t("home-sets"));
  root.classList.add("narrow");
  root.append(loadingState());
  const read = async (path: string) => (await callAsVisitor<SetList>(path, { signal })).sets;
  const [own, starters] = await Promise.all([
    knownIdentity() ? read(apiAt.mySets) : [],
    read(apiAt.starterSets),
  ]);
  fill(
    root,
    h(
      "section",
      { class: "card stack" },
      h("div", {}, h("h1", {}, t("home-sets")), h("p", { class: "muted" }, t("sets-pitch"))),
      site.uploads === "off"
        ? h("p", {}, t("sets-uploads-off"))
        : h(
            "div",
            { class: "set-actions" },
            link("cards", t("sets-new-words"), pageAt.newSet(), "button primary large"),
            site.uploads === "all" &&
              link(
                "camera",
                t("sets-new-photos"),
                pageAt.newSet({ photos: "1" }),
                "button gold large",
              ),
          ),
    ),
    own.length > 0 && setsCard(t("sets-yours"), own),
    setsCard(t("sets-starters"), starters),
  );
};

function setsCard(title: string, sets: SetSummary[]): HTMLElement {
  const row = ({ id, url, name, total, kind }: SetSummary) => {
    const play = button(
      "play",
      t("set-play"),
      () => openRoom({ mode: "timed", size: "small", set: id }),
      "button primary small",
    );
    setAttribute(play, "aria-label", `${t("set-play")}: ${name}`);
    return h(
      "li",
      { class: "row" },
      icon(kind === "words" ? "cards" : "camera"),
      h(
        "div",
        {},
        h("a", { class: "set-name", href: url }, island(name)),
        h("small", { class: "muted" }, sizeOf({ kind, total })),
      ),
      play,
    );
  };
  return h(
    "section",
    { class: "card stack" },
    h("h2", {}, title),
    h("ul", { class: "row-list single" }, ...sets.map(row)),
  );
}

export function sizeOf({ kind, total: count }: Pick<SetSummary, "kind" | "total">): string {
  return t(kind === "words" ? "set-pairs" : "set-photos", { count });
}
