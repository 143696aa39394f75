/** The player's own settings, remembered by the browser. */

import { changes } from "./changes.ts";
import { browserLanguage, LANGUAGES } from "./languages.ts";
import { site } from "./site.ts";
import { recall, store } from "./storage.ts";

interface Preference<T> {
  get(): T;
  set(value: T): void;
  /** Calls `listener` after each change, until `signal` aborts. */
  watch(listener: (value: T) => void, signal?: AbortSignal): void;
}

/** A remembered choice among `options`. Anything else found in storage reads as `initial`. */
export function preference<T extends string | number | boolean>(
  name: string,
  options: readonly T[],
  initial: T,
): Preference<T> {
  const stored = recall(name);
  const changed = changes();
  let current = options.find((option) => String(option) === stored) ?? initial;
  return {
    get: () => current,
    set(value) {
      if (value === current) return;
      current = value;
      changed.tell();
      store(name, String(value));
    },
    watch(listener, signal) {
      changed.watch(() => listener(current), signal);
    },
  };
}

export const THEMES = ["pets", "fruit", "crystal", "mahjong", "numbers"] as const;
export type Theme = (typeof THEMES)[number];

const LANGUAGE_CODES = LANGUAGES.map(({ code }) => code);

export const theme = preference("theme", THEMES, site.theme ?? "pets");
/** Change it through `switchLanguage`, which first fetches the wording. */
export const language = preference("language", LANGUAGE_CODES, site.language ?? browserLanguage());
export const effectsOn = preference("effects", [true, false], true);
export const musicOn = preference("music", [true, false], false);
export const rivalsOnHome = preference("rivals", [true, false], true);
export const readsAloud = preference("read-aloud", [true, false], false);
/** Levels are played without a clock. */
export const relaxedLevels = preference("relaxed", [true, false], false);
