/** All of a player's games, a page at a time. */

import { explain } from "../../../api/http.ts";
import type { History, Profile } from "../../../api/types.ts";
import { pageAt } from "../../../base/addresses.ts";
import { h } from "../../../base/dom.ts";
import { setAddress } from "../../../base/history.ts";
import { t } from "../../../base/i18n.ts";
import { render, renderList, setAttribute, show } from "../../../base/render.ts";
import { download } from "../../../parts/download.ts";
import { button } from "../../../ui/buttons.ts";
import { emptyState, errorState, loadingState } from "../../../ui/states.ts";
import { filters } from "./filters.ts";
import { gameRow } from "./game-row.ts";
import { extend, type Filter, readQuery } from "./query.ts";

const MORE = 50;

/** Resolves once it has its games, so that the page can be scrolled back to them. `address` is the player's id, or `me`. */
export async function historyCard(
  profile: Profile,
  address: string,
  isOwn: boolean,
  signal: AbortSignal,
): Promise<HTMLElement> {
  const controls = filters(profile, change);
  const rows = h("ul", { class: "profile-games" });
  const notice = h("div");
  const more = button("plus", t("history-more"), showMore);
  let { filter, shown } = readQuery();
  let list: History | undefined;
  let loading: AbortController | undefined;
  let failure: string | undefined;
  signal.addEventListener("abort", () => loading?.abort());

  function change(changes: Filter): void {
    setAddress(pageAt.profile(address, { ...filter, ...changes }));
    ({ filter, shown } = readQuery());
    list = undefined;
    load();
  }

  async function showMore(): Promise<void> {
    if (loading || !list) return;
    const firstNew = list.games.length;
    shown = firstNew + MORE;
    setAddress(pageAt.profile(address, { ...filter, shown: String(shown) }), { replace: true });
    await load();
    rows.children[firstNew]?.querySelector("a")?.focus({ preventScroll: true });
  }

  async function load(): Promise<void> {
    loading?.abort();
    const own = new AbortController();
    [loading, failure] = [own, undefined];
    draw();
    try {
      list = await extend(profile.id, filter, list, shown, own.signal);
    } catch (error) {
      if (own.signal.aborted) return;
      failure = explain(error);
    }
    loading = undefined;
    draw();
  }

  function draw(): void {
    const games = list?.games ?? [];
    controls.draw(filter, games);
    renderList(rows, games, ({ game_id }) => game_id, gameRow);
    show(rows, games.length > 0);
    show(more, Boolean(list?.next_cursor) && !failure);
    setAttribute(more, "aria-busy", Boolean(loading));
    show(notice, games.length === 0 || Boolean(failure));
    render(notice, [failure, Boolean(list)], () => [
      failure
        ? errorState({ detail: failure, retry: load })
        : list
          ? emptyState({ title: t("history-no-match") })
          : loadingState(),
    ]);
  }

  await load();
  const aside = isOwn
    ? button("download", t("history-download"), () => download({ file: "games" }), "button small")
    : h("small", { class: "muted" }, t("history-only-public"));
  const top = h("div", { class: "row wrap spread" }, h("h2", {}, t("history-games")), aside);
  return h("section", { class: "card stack history" }, top, controls.element, rows, notice, more);
}
