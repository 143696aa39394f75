import type { ServerMessage, Snapshot } from "../api/types.ts";

/** A screen of the room page, or a part of one. */
export interface Part {
  element: HTMLElement;
  /** The element is on the page, and can be measured. */
  arrived?(): void;
  /** Reacts to a message. The session has already taken it in; `before` is the room without it. */
  hear?(message: ServerMessage, before: Snapshot): void;
  /** Brings the element up to date with the session. It is called often, so it changes little. */
  draw?(): void;
}
