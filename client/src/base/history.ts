/** The browser's history: where each page was scrolled to, and a question before Back leaves a game. */

import { pageAt } from "./addresses.ts";

/** What is kept with each entry. The index tells how far Back or Forward has gone. */
interface Entry {
  index: number;
  scroll: number;
}

/** Resolves to whether to leave. */
type Question = () => Promise<boolean>;

/** Safari allows only so many writes to the history, so one waits until scrolling has stopped. */
const SCROLL_REST_MS = 200;

let index = 0;
let scrollTimer = 0;
let guard: (() => Question | undefined) | undefined;
let isAsking = false;

/** `onTravel` hears of each Back or Forward that goes ahead. */
export function followHistory(onTravel: () => void): void {
  history.scrollRestoration = "manual";
  arriveAt(storedEntry() ?? { index: 0, scroll: 0 });
  addEventListener("scroll", () => {
    clearTimeout(scrollTimer);
    scrollTimer = setTimeout(noteScroll, SCROLL_REST_MS);
  });
  addEventListener("popstate", () => {
    clearTimeout(scrollTimer);
    // An entry that was made by changing the fragment has no state.
    const entry = storedEntry() ?? { index: index + 1, scroll: 0 };
    if (entry.index === index) return;
    const question = guard?.();
    if (question) return void askBeforeGoing(entry.index - index, question);
    arriveAt(entry);
    onTravel();
  });
  addEventListener("beforeunload", (event) => {
    if (!isGuarded()) return;
    event.preventDefault();
    event.returnValue = true;
  });
}

/** Changes the address, and draws nothing. */
export function setAddress(url: string, { replace = false } = {}): void {
  noteScroll();
  if (!replace) index++;
  history[replace ? "replaceState" : "pushState"]({ index, scroll: 0 }, "", url);
}

/** Whether Back stays on the site. */
export function hasEarlierPage(): boolean {
  return index > 0;
}

/** How far down this entry's page was when it was last seen. */
export function lastScroll(): number {
  return storedEntry()?.scroll ?? 0;
}

/** Until `signal` aborts, Back and closing the tab ask first whenever `question` gives one. */
export function guardLeaving(question: () => Question | undefined, signal: AbortSignal): void {
  if (signal.aborted) return;
  guard = question;
  signal.addEventListener("abort", () => {
    if (guard === question) guard = undefined;
  });
  if (index > 0) return;
  // Someone who came by a link would leave the site with Back, and a phone does not ask about that.
  const here = location.href;
  history.replaceState({ index: index++, scroll: 0 }, "", pageAt.home);
  history.pushState({ index, scroll: 0 }, "", here);
}

/** Whether leaving now would cost the player something. */
export function isGuarded(): boolean {
  return guard?.() !== undefined;
}

/** A step through the history cannot be stopped, only taken back, and then taken again. */
async function askBeforeGoing(steps: number, question: Question): Promise<void> {
  history.go(-steps);
  if (isAsking) return;
  isAsking = true;
  const leaves = await question();
  isAsking = false;
  if (!leaves) return;
  guard = undefined;
  history.go(steps);
}

function arriveAt(entry: Entry): void {
  index = entry.index;
  history.replaceState(entry, "");
}

function noteScroll(): void {
  clearTimeout(scrollTimer);
  if (storedEntry()?.index === index) history.replaceState({ index, scroll: scrollY }, "");
}

function storedEntry(): Entry | undefined {
  const { index, scroll } = history.state ?? {};
  return Number.isInteger(index) && Number.isFinite(scroll) ? { index, scroll } : undefined;
}
