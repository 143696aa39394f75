/** What the browser remembers. Where its storage is blocked or full, that lasts until a reload. */

import { site } from "./site.ts";

/** Two sites on one host share their storage, and each has players of its own. */
const PREFIX = `lianliankan${site.base_path ?? ""}.`;

/** `open` can throw, as can each use of what it returns. */
function guarded(open: () => Storage) {
  const unsaved = new Map<string, string | null>();

  function recall(name: string): string | null {
    if (unsaved.has(name)) return unsaved.get(name) ?? null;
    try {
      return open().getItem(PREFIX + name);
    } catch {
      return null;
    }
  }

  /** Null forgets. */
  function store(name: string, value: string | null): void {
    try {
      if (value === null) open().removeItem(PREFIX + name);
      else open().setItem(PREFIX + name, value);
      unsaved.delete(name);
    } catch {
      unsaved.set(name, value);
    }
  }

  return { recall, store };
}

const browserStorage = guarded(() => localStorage);
export const recall = browserStorage.recall;
export const store = browserStorage.store;

/** What only this tab remembers. It outlasts a reload. */
export const tabStorage = guarded(() => sessionStorage);

/** Calls `listener` when another tab stores something under `name`, or clears everything. */
export function watchOtherTabs(name: string, listener: () => void, signal?: AbortSignal): void {
  addEventListener("storage", ({ key }) => (key === null || key === PREFIX + name) && listener(), {
    signal,
  });
}

/** What was stored as JSON. Anything may be there, so what does not pass `isValid` counts as nothing. */
export function recallJson<T>(
  name: string,
  isValid: (value: Partial<T>) => boolean,
): T | undefined {
  try {
    const value = JSON.parse(recall(name) ?? "");
    return isValid(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
