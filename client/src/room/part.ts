import type { ServerMessage, Snapshot } from "../api/types.ts";

/** A screen of the room page, or a part of one. */
export interface Part {
  element: HTMLElement;
  /** Reacts to a message. The session has already taken it in; `before` is the room without it. */
  hear?(message: ServerMessage, before: Snapshot): void;
  /** Brings the element up to date with the session. It is called often, so it changes little. */
  draw?(): void;
}

/** Sets an element's text, and spares the browser a layout if that is no change. */
export function write(element: HTMLElement, text: string | number): void {
  if (element.textContent !== String(text)) element.textContent = String(text);
}

/** As `write`, for whether an element is shown: setting `hidden` again would have it restyled. */
export function show(element: HTMLElement, shown: boolean): void {
  element.toggleAttribute("hidden", !shown);
}
