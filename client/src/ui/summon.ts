/** Calling a player whose game begins while they look at something else. */

import { announce } from "./announce.ts";
import { playEffect } from "./sound/effects.ts";

let restore: AbortController | undefined;

/** Sounds an alert. A hidden tab also says `words` in its title, until it is looked at or `signal` aborts. */
export function summon(words: string, signal: AbortSignal): void {
  playEffect("summon");
  announce(words);
  restore?.abort();
  if (!document.hidden) return;
  const [usual, calling, life] = [document.title, `▶ ${words}`, new AbortController()];
  restore = life;
  document.title = calling;
  life.signal.addEventListener("abort", () => {
    if (document.title === calling) document.title = usual;
  });
  const end = () => life.abort();
  document.addEventListener("visibilitychange", () => document.hidden || end(), {
    signal: life.signal,
  });
  signal.addEventListener("abort", end, { signal: life.signal });
}
