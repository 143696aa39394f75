import { callAsVisitor, knownIdentity } from "../../api/identity.ts";
import type { SetList, SetSummary, SettingsRequest, Size, TileSet } from "../../api/types.ts";
import { apiAt } from "../../base/addresses.ts";
import { fill, h } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { render } from "../../base/render.ts";
import { field, segmented, toggle } from "../../ui/controls.ts";
import { SIZES } from "../names.ts";
import { boardChoice } from "./board-choice.ts";

type Chosen = Pick<SettingsRequest, "set" | "size" | "layout" | "specials">;

/** What a board of words holds, by its size. */
const WORD_PAIRS: Record<Size, number> = { small: 6, medium: 9, large: 12 };

/** Which tiles are played, the theme's or a set's, and on which board. Words have boards of their own. */
export function tilesChoice(
  initial: Chosen,
  onChange: (chosen: Chosen, set: SetSummary | undefined) => void,
): HTMLElement {
  const chosen = {
    set: initial.set,
    size: initial.size,
    layout: initial.layout,
    specials: initial.specials,
  };
  const select = h("select", { class: "input" });
  const board = h("div");
  let sets: SetSummary[] = [];

  function chosenSet(): SetSummary | undefined {
    return sets.find(({ id }) => id === chosen.set);
  }

  function change(changes: Chosen): void {
    Object.assign(chosen, changes);
    onChange(chosen, chosenSet());
    draw();
  }

  function draw(): void {
    const hasWords = chosenSet()?.kind === "words";
    if (hasWords && (chosen.layout || chosen.specials))
      change({ layout: undefined, specials: undefined });
    render(board, hasWords, () =>
      hasWords ? [pairsField()] : [boardChoice(chosen, change), specialsSwitch()],
    );
  }

  function specialsSwitch(): HTMLElement {
    return toggle(t("settings-specials"), Boolean(chosen.specials), (on) =>
      change({ specials: on || undefined }),
    );
  }

  function pairsField(): HTMLElement {
    return segmented({
      legend: t("settings-board"),
      options: SIZES,
      value: chosen.size ?? "medium",
      label: (size) => t("set-pairs", { count: WORD_PAIRS[size] }),
      onChange: (size) => change({ size }),
    });
  }

  function listSets(): void {
    const options = sets.map(({ name, id }) => h("option", { value: id, translate: "no" }, name));
    fill(select, new Option(t("settings-theme-tiles"), ""), ...options);
    select.value = chosen.set ?? "";
  }

  select.onchange = () => change({ set: select.value || undefined });
  listSets();
  draw();
  playableSets(initial.set).then((found) => {
    sets = found;
    // The form must not ask for a set that it does not show.
    change({ set: chosenSet()?.id });
    listSets();
  });
  return h("div", { class: "stack" }, field(t("settings-tiles-from"), select), board);
}

/** The one that is `given`, the player's own, and those that come with the game. Whatever fails is left out. */
async function playableSets(given: string | undefined): Promise<SetSummary[]> {
  const listed = async (path: string) => (await callAsVisitor<SetList>(path)).sets;
  const answers = await Promise.allSettled([
    given ? callAsVisitor<TileSet>(apiAt.set(given, { limit: "0" })) : [],
    knownIdentity() ? listed(apiAt.mySets) : [],
    listed(apiAt.starterSets),
  ]);
  const all = answers.flatMap((answer): SetSummary | SetSummary[] =>
    answer.status === "fulfilled" ? answer.value : [],
  );
  return [...new Map(all.map((set) => [set.id, set])).values()];
}
