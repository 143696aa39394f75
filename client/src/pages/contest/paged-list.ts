/** A long list of players, a page at a time. */

import type { Contestant } from "../../api/types.ts";
import { h } from "../../base/dom.ts";
import { leftToRight } from "../../base/format.ts";
import { t } from "../../base/i18n.ts";
import { renderList, show, write } from "../../base/render.ts";
import { iconButton } from "../../ui/buttons.ts";
import { reloader } from "./reloader.ts";

const PAGE_SIZE = 20;
/** While a hall is arriving, the list stands still for this long at a time. */
const RELOAD_MS = 1500;

interface Page<Line> {
  lines: Line[];
  total: number;
  next_cursor: string | null;
}

export interface PagedList {
  element: HTMLElement;
  /** The players on the page that is shown. */
  players(): Contestant[];
  /** Fetches the page that is shown again. */
  reload(): Promise<void>;
  /** Goes back to the first page. */
  restart(): Promise<void>;
  /** Reloads if `news` has changed, or if the last request failed. Call it on every draw. */
  keepCurrent(news: unknown): void;
}

export function pagedList<Line extends { player: Contestant }>(
  fetchPage: (query: { limit: string; cursor?: string }) => Promise<Page<Line>>,
  row: (line: Line) => HTMLElement,
  onDrawn?: () => void,
): PagedList {
  const list = h("ul", { class: "contest-lines" });
  const note = h("p", { class: "muted", role: "status", hidden: true });
  const range = h("span", { class: "number muted" });
  const previous = iconButton("back", t("contest-previous"), () => turn(trail.slice(0, -1)));
  const next = iconButton("forward", t("contest-next"), () => onward && turn([...trail, onward]));
  const pager = h("div", { class: "row spread", hidden: true }, previous, range, next);
  const { fault, reload, keepCurrent } = reloader(load, RELOAD_MS);
  const element = h("div", { class: "stack" }, list, note, fault, pager);
  /** The cursors that lead to the page that is shown. */
  let trail: string[] = [];
  /** The cursors of the page that was last asked for. */
  let wanted = trail;
  let onward: string | null = null;
  let players: Contestant[] = [];
  let requests = 0;

  async function load(): Promise<void> {
    const [request, cursors] = [++requests, wanted];
    const page = await fetchPage({ limit: String(PAGE_SIZE), cursor: cursors.at(-1) });
    if (request === requests) draw(cursors, page);
  }

  function goTo(cursors: string[]): Promise<void> {
    wanted = cursors;
    return reload();
  }

  async function turn(cursors: string[]): Promise<void> {
    await goTo(cursors);
    list.firstElementChild?.scrollIntoView({ block: "nearest" });
  }

  function draw(cursors: string[], { lines, total, next_cursor }: Page<Line>): void {
    [trail, onward] = [cursors, next_cursor];
    const skipped = trail.length * PAGE_SIZE;
    renderList(list, lines, ({ player }) => player.id, row);
    write(note, t("contest-nobody"));
    show(note, lines.length === 0);
    write(range, leftToRight(`${skipped + 1}–${skipped + lines.length} / ${total}`));
    previous.disabled = skipped === 0;
    next.disabled = onward === null;
    show(pager, !previous.disabled || !next.disabled);
    players = lines.map(({ player }) => player);
    onDrawn?.();
  }

  return {
    element,
    players: () => players,
    reload,
    restart: () => goTo([]),
    keepCurrent,
  };
}
