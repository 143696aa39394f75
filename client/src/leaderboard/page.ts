import { call, explain, failedWith } from "../api/http.ts";
import { knownIdentity } from "../api/identity.ts";
import { openRoom } from "../api/rooms.ts";
import type { LadderPage, LeaderboardPage } from "../api/types.ts";
import { type Child, fill, h } from "../dom.ts";
import { navigate, type Page, setTitle } from "../router.ts";
import { SIZES } from "../settings/names.ts";
import { icon } from "../ui/icons.ts";
import { emptyState, errorState, loadingState } from "../ui/states.ts";
import { toast } from "../ui/toast.ts";
import { filters, periodTitle } from "./filters.ts";
import { addressOf, apiPathOf, isLadder, isPast, type Query, readQuery } from "./query.ts";
import { rankingTable } from "./table.ts";
import { t } from "./text.ts";

type Ranking = LeaderboardPage | LadderPage;

export const leaderboardPage: Page = ({ root, signal }) => {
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
    history.pushState(null, "", addressOf({ ...kept, ...changes }));
    load();
  }

  async function load(): Promise<void> {
    loading.abort();
    loading = new AbortController();
    const { signal } = loading;
    const query = readQuery();
    controls.update(query);
    try {
      show(query, await call<Ranking>(apiPathOf(query), { signal }));
    } catch (error) {
      if (signal.aborted) return;
      const { cursor, around, ...top } = query;
      if (!(cursor || around) || !failedWith(error, "not_found", "bad_cursor", "bad_request"))
        return fill(results, errorState({ detail: explain(error), retry: load }));
      toast(around === knownIdentity()?.id && !cursor ? t.notListed : explain(error));
      history.replaceState(null, "", addressOf(top));
      load();
    }
  }

  function show(query: Query, { entries, total, next_cursor }: Ranking): void {
    const hadFocus = results.matches(":focus-within");
    const me = knownIdentity()?.id;
    const turn = (changes: Partial<Query>, ...label: Child[]) =>
      h("button", { class: "button small", onclick: () => change(changes) }, ...label);
    const heading = h("div", {}, h("h2", {}, periodTitle(query)));
    if (total) heading.append(h("p", { class: "muted" }, t.players(total)));
    fill(
      results,
      h(
        "div",
        { class: "row spread" },
        heading,
        me && total > 0 && turn({ around: me }, icon("person"), t.findMe),
      ),
      total ? rankingTable(entries) : nobody(query),
      h(
        "div",
        { class: "row center" },
        total > 0 && entries[0]?.rank !== 1 && turn({}, icon("crown"), t.top),
        next_cursor && turn({ cursor: next_cursor }, t.next, icon("forward")),
      ),
    );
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

function nobody(query: Query): HTMLElement {
  if (isPast(query)) return emptyState({ title: t.emptyPast });
  const { board } = query;
  const size = SIZES.find((size) => board === `timed-${size}`);
  const onclick = () =>
    isLadder(board)
      ? navigate(`/quick/${board}`)
      : openRoom({ mode: size ? "timed" : "daily", size });
  return emptyState({
    title: t.empty,
    detail: isLadder(board) ? t.emptyLadder : t.emptyBoard,
    action: h("button", { class: "button primary", onclick }, t.play),
  });
}
