/** Steps through a stored game's moves in time. */

import type { TimedEvent } from "../../api/types.ts";
import { penaltyOf } from "../../parts/penalties.ts";

export type Move = Extract<
  TimedEvent,
  { type: "removed" | "rearranged" | "hint_used" | "mistake" | "uncovered" }
>;

/** A longer think is cut short: a casual game can lie for days between two moves. */
const LONGEST_WAIT_MS = 10_000;

interface Screen {
  /** One move was made, in the course of playing. */
  step(move: Move): void;
  /** The position jumped. */
  jump(): void;
  /** The time, or whether it runs, has changed. */
  tick(): void;
}

/** A hint counts only if it cost time. */
function isMove(event: TimedEvent): event is Move {
  return (
    event.type === "removed" ||
    event.type === "rearranged" ||
    event.type === "mistake" ||
    event.type === "uncovered" ||
    (event.type === "hint_used" && event.penalty_ms > 0)
  );
}

export class Playback {
  readonly moves: Move[];
  /** How many moves have been made. */
  position = 0;
  nowMs = 0;
  speed = 1;
  readonly #screen: Screen;
  #frame = 0;

  constructor(events: TimedEvent[], screen: Screen) {
    this.moves = events.filter(isMove);
    this.#screen = screen;
  }

  get playing(): boolean {
    return this.#frame !== 0;
  }

  /** What the moves so far have added to the time. */
  get penaltyMs(): number {
    return this.moves.slice(0, this.position).reduce((sum, move) => sum + penaltyOf(move), 0);
  }

  /** From the start, if it is at the end. */
  play(): void {
    if (this.position === this.moves.length) this.seek(0);
    this.#run(performance.now());
    this.#screen.tick();
  }

  pause(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#screen.tick();
  }

  seek(position: number): void {
    this.position = position;
    this.nowMs = this.moves[position - 1]?.at_ms ?? 0;
    this.#screen.jump();
    this.pause();
  }

  #run(since: number): void {
    this.#frame = requestAnimationFrame(() => {
      const now = performance.now();
      // Frames stop in a hidden tab, and the replay should wait with them.
      this.nowMs += Math.min(now - since, 250) * this.speed;
      let next = this.moves[this.position];
      for (; next && next.at_ms <= this.nowMs; next = this.moves[this.position]) {
        this.position++;
        this.#screen.step(next);
      }
      if (!next) {
        this.nowMs = this.moves.at(-1)?.at_ms ?? 0;
        return this.pause();
      }
      this.nowMs = Math.max(this.nowMs, next.at_ms - LONGEST_WAIT_MS);
      this.#run(now);
      this.#screen.tick();
    });
  }
}
