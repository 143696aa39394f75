/**
 * The one way from state to page. A view builds its elements once, and its `draw` says what they
 * show now, through the functions here. Each touches the page only if that is a change, so `draw`
 * can be called at any time: no tap is swallowed, no focus lost, and no translation undone.
 */

import { type Attribute, attributeText, type Child, fill, type Value } from "./dom.ts";

export interface View {
  element: HTMLElement;
  draw(): void;
}

/** For a view that shows a running time. */
export function every(ms: number, draw: () => void, signal?: AbortSignal): void {
  const ticks = setInterval(draw, ms);
  signal?.addEventListener("abort", () => clearInterval(ticks));
}

export function show(element: Element, shown: boolean): void {
  element.toggleAttribute("hidden", !shown);
}

export function write(element: Element, words: string | number): void {
  render(element, words, () => [words]);
}

export function setAttribute(
  element: Element,
  name: Attribute | "title" | "href",
  value: Value,
): void {
  if (isNews(element, name, value)) element.setAttribute(name, attributeText(name, value));
}

/** Builds an element's content anew when `state` changes: plain data, and all that the content shows. */
export function render<State>(
  element: Element,
  state: State,
  content: (state: State) => Child[],
): void {
  if (!isNews(element, "content", state)) return;
  const focus = focusIn(element);
  fill(element, ...content(state));
  restoreFocus(element, focus);
}

const rowsByList = new WeakMap<Element, Map<Value, HTMLElement>>();

/** As `render`, for a list: only the rows of the items that have changed are built anew. */
export function renderList<Item>(
  list: Element,
  items: Item[],
  keyOf: (item: Item) => Value,
  build: (item: Item) => HTMLElement,
): void {
  const before = rowsByList.get(list);
  const rows = new Map<Value, HTMLElement>();
  const focused = [...(before ?? [])].find(([, row]) => focusIn(row) >= 0);
  const focus = focused && { key: focused[0], index: focusIn(focused[1]) };
  for (const item of items) {
    const old = before?.get(keyOf(item));
    const row = old && !isNews(old, "item", item) ? old : build(item);
    isNews(row, "item", item);
    rows.set(keyOf(item), row);
  }
  rowsByList.set(list, rows);
  putInOrder(list, [...rows.values()]);
  if (focus) restoreFocus(rows.get(focus.key), focus.index);
}

/** Leaves a row that is already in its place alone. */
function putInOrder(list: Element, rows: HTMLElement[]): void {
  const wanted = new Set<Element>(rows);
  for (const child of [...list.children]) if (!wanted.has(child)) child.remove();
  for (const [index, row] of rows.entries()) {
    if (list.children[index] !== row) list.insertBefore(row, list.children[index] ?? null);
  }
}

/** What each element was last given. The page itself is no guide: a translator rewrites it. */
const given = new WeakMap<Element, Map<string, string>>();

/** Notes `state` for one aspect of an element, and returns whether it differs from the last. */
function isNews(element: Element, aspect: string, state: unknown): boolean {
  const [last, next] = [given.get(element) ?? new Map<string, string>(), JSON.stringify([state])];
  if (last.get(aspect) === next) return false;
  given.set(element, last.set(aspect, next));
  return true;
}

function controlsIn(element: Element): HTMLElement[] {
  return [...element.querySelectorAll<HTMLElement>("a, button, input")];
}

/** Which of an element's controls has the focus; -1 if none. */
function focusIn(element: Element): number {
  return controlsIn(element).indexOf(document.activeElement as HTMLElement);
}

function restoreFocus(element: Element | undefined, index: number): void {
  if (element && index >= 0 && focusIn(element) < 0)
    controlsIn(element)[index]?.focus({ preventScroll: true });
}
