import { call, explain, failedWith } from "../../api/http.ts";
import { knownIdentity } from "../../api/identity.ts";
import { pageAt } from "../../base/addresses.ts";
import { fill, h } from "../../base/dom.ts";
import { type Page, setTitle } from "../../base/navigation.ts";
import { errorState, loadingState } from "../../ui/states.ts";
import { toast } from "../../ui/toast.ts";
import { filters } from "./filters.ts";
import { apiPathOf, type Query, readQuery } from "./query.ts";
import { type Ranking, rankingPage } from "./results.ts";
import { t } from "./text.ts";

export const page: Page = ({ root, signal }) => {
  const controls = filters(change);
  const results = h(
    "section",
    { class: "card stack ranking-results", tabIndex: -1 },
    loadingState(),
  );
  let loading = new AbortController();
  signal.addEventListener("abort", () => loading.abort());

  /** Any change starts from the top of the list, unless it says otherwise. */
  function change(changes: Partial<Query>): void {
    const { cursor, around, ...kept } = readQuery();
    history.pushState(null, "", pageAt.leaderboard({ ...kept, ...changes }));
    load();
  }

  async function load(): Promise<void> {
    loading.abort();
    loading = new AbortController();
    const { signal } = loading;
    const query = readQuery();
    controls.draw(query);
    try {
      present(query, await call<Ranking>(apiPathOf(query), { signal }));
    } catch (error) {
      if (signal.aborted) return;
      const { cursor, around, ...top } = query;
      if (!(cursor || around) || !failedWith(error, "not_found", "bad_cursor", "bad_request"))
        return fill(results, errorState({ detail: explain(error), retry: load }));
      toast(around === knownIdentity()?.id && !cursor ? t.notListed : explain(error));
      history.replaceState(null, "", pageAt.leaderboard(top));
      load();
    }
  }

  function present(query: Query, ranking: Ranking): void {
    const hadFocus = results.matches(":focus-within");
    fill(results, ...rankingPage(query, ranking, change));
    if (hadFocus) results.focus({ preventScroll: true });
    if (query.around)
      results.querySelector("[aria-current=true]")?.scrollIntoView({ block: "center" });
    else if (hadFocus) scrollTo(0, 0);
  }

  setTitle(t.title);
  root.classList.add("narrow");
  root.append(h("h1", {}, t.title), controls.element, results);
  load();
};
