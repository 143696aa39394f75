/** A websocket that joins, notices a dead line and comes back by itself. It never resends. */

import { asWebSocket } from "../base/addresses.ts";
import { noteSuspension } from "./suspension.ts";
import type { Request } from "./types.ts";

/** Why the server told a client to stay away. */
export type Dismissal = "unknown_token" | "not_allowed" | "no_such_room" | "taken_over";

const DISMISSALS: Record<number, Dismissal> = {
  4001: "unknown_token",
  4003: "not_allowed",
  4004: "no_such_room",
  4009: "taken_over",
};

/** No page has to deal with it, since another takes its place. */
const SUSPENDED = 4010;

const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 5000;
/** A line that has been quiet this long is pinged. */
const QUIET_MS = 4000;
const IDLE_QUIET_MS = 25_000;
const ANSWER_MS = 8000;
/** After sleep or a change of network the line is probably dead, so it gets less patience. */
const ANSWER_AFTER_WAKING_MS = 2000;

interface SocketOptions<Message> {
  path: string;
  /** The first frame of every connection. */
  join: { token?: string; watch?: boolean };
  /** Closes the socket for good. */
  signal: AbortSignal;
  /** For a line that nobody is waiting on, which is checked less often. */
  isIdle?: boolean;
  onMessage(message: Message): void;
  /** The line was lost, or an attempt failed. The next message shows that it is back. */
  onDrop?(): void;
  onDismissed(reason: Dismissal): void;
}

export class Socket<Message> {
  readonly #options: SocketOptions<Message>;
  readonly #life = new AbortController();
  #line: WebSocket | undefined;
  /** Only one thing is ever awaited: a retry, the moment to ping, or an answer. */
  #timer = 0;
  #failures = 0;
  /** What waits for each `pong`, in order. */
  #pings: ((() => void) | undefined)[] = [];

  constructor(options: SocketOptions<Message>) {
    this.#options = options;
    if (options.signal.aborted) return;
    const { signal } = this.#life;
    options.signal.addEventListener("abort", () => this.close(), { signal });
    addEventListener("online", () => this.#wake(), { signal });
    addEventListener("offline", () => this.#wake(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake(), {
      signal,
    });
    this.reconnect();
  }

  get isOpen(): boolean {
    return this.#line?.readyState === WebSocket.OPEN;
  }

  /** Calls `onJudged` once the answers to all that has been sent have come, unless the line drops. */
  afterAnswers(onJudged?: () => void): void {
    if (this.send({ type: "ping" })) this.#pings.push(onJudged);
  }

  /** Whether the request went out. While the line is down it is dropped. */
  send(request: Request): boolean {
    if (this.isOpen) this.#line?.send(JSON.stringify(request));
    return this.isOpen;
  }

  /** Starts afresh on a new line, at once. */
  reconnect(): void {
    this.#hangUp();
    const { path, join, isIdle, onMessage, onDismissed } = this.#options;
    const line = new WebSocket(asWebSocket(path));
    this.#line = line;
    this.#after(ANSWER_MS, () => this.#drop());
    line.onopen = () => this.send({ type: "join", ...join });
    line.onmessage = ({ data }) => {
      this.#failures = 0;
      this.#after(isIdle ? IDLE_QUIET_MS : QUIET_MS, () => this.#ping(ANSWER_MS));
      const message = JSON.parse(data);
      if (message.type === "pong") this.#pings.shift()?.();
      else onMessage(message);
    };
    line.onclose = ({ code }) => {
      const reason = DISMISSALS[code];
      if (!reason && code !== SUSPENDED) return this.#drop();
      this.close();
      if (reason) onDismissed(reason);
      else noteSuspension(join.token, true);
    };
  }

  close(): void {
    this.#life.abort();
    this.#hangUp();
  }

  #wake(): void {
    if (this.#line) this.#ping(ANSWER_AFTER_WAKING_MS);
    else this.reconnect();
  }

  #ping(patience: number): void {
    this.afterAnswers();
    this.#after(patience, () => this.#drop());
  }

  #drop(): void {
    this.#hangUp();
    const longest = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
    // Jitter, so that a restarted server is not met by everybody at once.
    this.#after(longest * (0.5 + Math.random() / 2), () => this.reconnect());
    this.#options.onDrop?.();
  }

  #hangUp(): void {
    clearTimeout(this.#timer);
    if (this.#line) Object.assign(this.#line, { onopen: null, onmessage: null, onclose: null });
    this.#line?.close();
    this.#line = undefined;
    this.#pings = [];
  }

  #after(ms: number, then: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, ms);
  }
}
