import { SHORT_PHONE } from "../../support/fixtures.ts";

export interface Point {
  x: number;
  y: number;
}

export const VIEWPORT = SHORT_PHONE.viewport;

/** A browser of its own, with one page of `VIEWPORT`'s size: the little that all engines can do. */
export interface Driver {
  goto(url: string): Promise<void>;
  /** `script` travels as text, so it can use nothing from around it. Values travel as JSON. */
  evaluate<Args extends unknown[], Result>(
    script: (...args: Args) => Result | Promise<Result>,
    ...args: Args
  ): Promise<Result>;
  /** Clicks each point in turn, with the browser's own mouse. */
  click(...points: Point[]): Promise<void>;
  /** The viewport, as a PNG. */
  screenshot(): Promise<Buffer>;
  /** Exceptions, rejections, console errors and CSP violations, since this was last asked. */
  takeErrors(): Promise<string[]>;
  close(): Promise<void>;
}
