import { setTimeout } from "node:timers/promises";
import type { Page, WebSocketRoute } from "@playwright/test";

/** Stands between a page and the server, to make its websockets slow or to break them. */
export class Line {
  readonly #sockets: WebSocketRoute[] = [];
  #held: (() => void)[] | undefined;
  #isCut = false;
  /** Added to every frame from the server. */
  delayMs = 0;

  /** Call it before the page is opened. */
  static async tap(page: Page, delayMs = 0): Promise<Line> {
    const line = Object.assign(new Line(), { delayMs });
    await page.routeWebSocket(/socket$/, (socket) => {
      if (line.#isCut) {
        socket.close();
        return;
      }
      const server = socket.connectToServer();
      line.#sockets.push(socket, server);
      let delivered = Promise.resolve();
      server.onMessage((frame) => {
        // A frame never overtakes one that was sent while the delay was longer.
        const deliver = () => {
          const due = Promise.all([delivered, setTimeout(line.delayMs)]);
          delivered = due.then(() => socket.send(frame));
        };
        if (line.#held) line.#held.push(deliver);
        else deliver();
      });
    });
    return line;
  }

  /** Keeps the server's frames back until `release`. */
  hold(): void {
    this.#held = [];
  }

  release(): void {
    for (const deliver of this.#held ?? []) deliver();
    this.#held = undefined;
  }

  /** Ends a `hold` by losing its frames. */
  discard(): void {
    this.#held = undefined;
  }

  /** Closes every socket, and each new one until `mend`. */
  async cut(): Promise<void> {
    this.#isCut = true;
    for (const socket of this.#sockets.splice(0)) await socket.close();
  }

  mend(): void {
    this.#isCut = false;
  }
}
