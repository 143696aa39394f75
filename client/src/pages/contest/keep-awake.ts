interface Sentinel {
  released: boolean;
  release(): Promise<void>;
}

/** Keeps a projector or a waiting phone from going dark, where the browser allows that. */
export function keepAwake(signal: AbortSignal): void {
  const { wakeLock } = navigator as { wakeLock?: { request(type: "screen"): Promise<Sentinel> } };
  let held: Sentinel | undefined;
  const isHeld = () => held?.released === false;

  async function hold(): Promise<void> {
    if (isHeld()) return;
    // It is refused to a hidden page, on a low battery, and in WebKit without a recent tap.
    const lock = await wakeLock?.request("screen").catch(() => undefined);
    if (signal.aborted || isHeld()) lock?.release();
    else held = lock;
  }

  signal.addEventListener("abort", () => held?.release());
  // The browser lets go whenever the page is hidden.
  for (const event of ["visibilitychange", "click", "touchend"])
    document.addEventListener(event, hold, { signal, capture: true });
  hold();
}
