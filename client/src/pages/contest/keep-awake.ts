interface WakeLock {
  request(type: "screen"): Promise<{ release(): Promise<void> }>;
}

/** Keeps a projector or a waiting phone from going dark, where the browser allows that. */
export function keepAwake(signal: AbortSignal): void {
  const { wakeLock } = navigator as { wakeLock?: WakeLock };

  async function hold(): Promise<void> {
    // It is refused to a hidden page, and on a low battery.
    const lock = await wakeLock?.request("screen").catch(() => undefined);
    if (signal.aborted) lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  }

  // The browser lets go whenever the page is hidden.
  document.addEventListener("visibilitychange", hold, { signal });
  hold();
}
