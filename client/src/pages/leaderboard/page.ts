import { explain, failedWith } from "../../api/http.ts";
import { callAsAnyone, callAsVisitor, knownIdentity } from "../../api/identity.ts";
import type { Leaderboard, Profile } from "../../api/types.ts";
import { apiAt, pageAt } from "../../base/addresses.ts";
import { h } from "../../base/dom.ts";
import { setAddress } from "../../base/history.ts";
import { t } from "../../base/i18n.ts";
import { type Page, setTitle } from "../../base/navigation.ts";
import { render } from "../../base/render.ts";
import { lastSize } from "../../parts/settings/last-size.ts";
import { errorState, loadingState } from "../../ui/states.ts";
import { toast } from "../../ui/toast.ts";
import { filters } from "./filters.ts";
import { apiPathOf, type Query, readQuery } from "./query.ts";
import { type Ranking, rankingPage } from "./results.ts";

export const page: Page = async ({ root, signal, onStale }) => {
  const controls = filters(change);
  const results = h("section", { class: "card stack ranking-results", tabIndex: -1 });
  let loading = new AbortController();
  signal.addEventListener("abort", () => loading.abort());

  /** Any change starts from the top of the list, unless it says otherwise. */
  function change(changes: Partial<Query>): void {
    const { cursor, around, ...kept } = readQuery();
    setAddress(pageAt.leaderboard({ ...kept, ...changes }));
    load();
  }

  /** `isRefresh` if the rows that are shown answer the same query, and so can stay meanwhile. */
  async function load(isRefresh = false): Promise<void> {
    loading.abort();
    loading = new AbortController();
    const { signal } = loading;
    const query = readQuery();
    const hadFocus = results.matches(":focus-within");
    controls.draw(query);
    if (!isRefresh) render(results, "loading", () => [loadingState()]);
    if (hadFocus && !isRefresh) results.focus({ preventScroll: true });
    try {
      const ranking = await callAsAnyone<Ranking>(apiPathOf(query), { signal });
      render(results, [query, ranking], () => rankingPage(query, ranking, change));
      if (!isRefresh) reveal(query, hadFocus);
    } catch (error) {
      if (signal.aborted) return;
      const { cursor, around, ...top } = query;
      if (!(cursor || around) || !failedWith(error, "not_found", "bad_cursor", "bad_request"))
        return render(results, explain(error), (detail) => [
          errorState({ detail, retry: () => load() }),
        ]);
      toast(
        around === knownIdentity()?.id && !cursor ? t("leaderboard-not-listed") : explain(error),
      );
      setAddress(pageAt.leaderboard(top), { replace: true });
      await load();
    }
  }

  function reveal({ around }: Query, wasPaged: boolean): void {
    if (around) results.querySelector("[aria-current=true]")?.scrollIntoView({ block: "center" });
    else if (wasPaged) scrollTo(0, 0);
  }

  setTitle(t("leaderboard-title"));
  root.classList.add("narrow");
  const head = h(
    "div",
    { class: "row wrap spread" },
    h("h1", {}, t("leaderboard-title")),
    controls.league,
  );
  root.append(head, controls.element, results);
  onStale(() => load(true));
  const board = location.search ? undefined : await ownBoard(signal);
  if (signal.aborted) return;
  if (board && !location.search) setAddress(pageAt.leaderboard({ board }), { replace: true });
  await load();
};

/** The board of the size that the player last chose, unless they are ranked only on other boards. */
async function ownBoard(signal: AbortSignal): Promise<Leaderboard | undefined> {
  const me = knownIdentity();
  if (!me) return undefined;
  const profile = await callAsVisitor<Profile>(apiAt.player(me.id), { signal }).catch(
    () => undefined,
  );
  const played = profile?.bests.map(({ board }) => board) ?? [];
  const chosen = `timed-${lastSize.get()}` as const;
  return played.includes(chosen) ? chosen : (played[0] ?? chosen);
}
