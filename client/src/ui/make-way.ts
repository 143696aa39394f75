/** Has the shell make way for a screen, until `signal` aborts. */
export function makeWayFor(screen: "lobby" | "game" | "hall" | "door", signal: AbortSignal): void {
  if (signal.aborted) return;
  document.body.dataset.screen = screen;
  signal.addEventListener("abort", () => delete document.body.dataset.screen);
}

export function isPlaying(): boolean {
  return document.body.dataset.screen === "game";
}
