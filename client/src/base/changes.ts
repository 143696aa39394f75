interface Changes {
  tell(): void;
  /** Calls `listener` at each `tell`, until `signal` aborts. */
  watch(listener: () => void, signal?: AbortSignal): void;
}

/** News that something has changed. It goes as an event, so a listener that throws stops no other. */
export function changes(): Changes {
  const target = new EventTarget();
  return {
    tell: () => void target.dispatchEvent(new Event("change")),
    watch: (listener, signal) => target.addEventListener("change", listener, { signal }),
  };
}
