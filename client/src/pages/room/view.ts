import type { ServerMessage, Snapshot } from "../../api/types.ts";
import type { View } from "../../base/render.ts";

/** A screen of the room page, or a piece of one. It draws from the session. */
export interface RoomView extends Partial<View> {
  element: HTMLElement;
  /** The element is on the page, and can be measured. */
  arrived?(): void;
  /** Reacts to a message. The session has already taken it in; `before` is the room without it. */
  hear?(message: ServerMessage, before: Snapshot): void;
}
