import { foldRoom } from "../../api/fold.ts";
import { MODES, type ModeTraits } from "../../api/modes.ts";
import type { Broadcast, Request, Seat, Snapshot } from "../../api/types.ts";

/** A room as one connection sees it: a snapshot, the events since, and the game's clock. */
export class Session {
  /** The room's code, in capitals. */
  readonly code: string;
  readonly send: (request: Request) => void;
  /** The player gave up in order to start over, and needs no result in between. */
  restarts = false;
  #room: Snapshot;
  #clock: { ms: number; readAt: number };

  constructor(code: string, snapshot: Snapshot, send: (request: Request) => void) {
    this.code = code.toUpperCase();
    this.send = send;
    this.#room = snapshot;
    this.#clock = { ms: snapshot.elapsed_ms, readAt: performance.now() };
  }

  get room(): Snapshot {
    return this.#room;
  }

  /** Those of the room's mode. */
  get traits(): ModeTraits {
    return MODES[this.#room.settings.mode];
  }

  /** Undefined for a spectator. */
  get me(): Seat | undefined {
    return this.seat(this.#room.you);
  }

  get isHost(): boolean {
    return this.me?.seat === this.#room.host;
  }

  get freeSeats(): number {
    return this.#room.settings.seats - this.#room.seats.length;
  }

  /** Whether the player has a seat in a game that they are not out of. */
  get isIn(): boolean {
    return this.me?.out === null && this.#room.ended_at_ms === null;
  }

  /** Game time; during a countdown, the time since that began. */
  get now(): number {
    const { phase, ended_at_ms } = this.#room;
    const runs = phase === "playing" || phase === "countdown";
    return ended_at_ms ?? this.#clock.ms + (runs ? performance.now() - this.#clock.readAt : 0);
  }

  seat(number: number | null): Seat | undefined {
    return this.#room.seats.find(({ seat }) => seat === number);
  }

  /** Takes in the next event. False if one was missed, so that a new snapshot is needed. */
  apply(event: Broadcast): boolean {
    const next = foldRoom(this.#room, event);
    if (!next) return false;
    const at = "at_ms" in event ? event.at_ms : 0;
    // Within a phase, an event that was slow to arrive must not turn the clock back.
    const ms = next.phase === this.#room.phase ? Math.max(at, this.now) : at;
    this.#clock = { ms, readAt: performance.now() };
    this.#room = next;
    return true;
  }
}
