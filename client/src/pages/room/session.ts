import { foldRoom } from "../../api/fold.ts";
import type { ModeTraits } from "../../api/modes.ts";
import type { Broadcast, Player, Request, Seat, Snapshot } from "../../api/types.ts";
import { t } from "../../base/i18n.ts";
import type { View } from "../../base/render.ts";
import { portrait } from "../../board/geometry.ts";
import { traitsOf } from "../../parts/modes.ts";
import { toast } from "../../ui/toast.ts";
import { type Intent, intentAfter, settledIntent } from "./intent.ts";

/** The session's side of its socket. */
interface Line {
  /** Whether the request went out. */
  send(request: Request): boolean;
  isUp(): boolean;
  afterAnswers(onJudged: () => void): void;
  /** The intent has changed, with no message to show for it. */
  onIntent(): void;
}

/** A room as one connection sees it: a snapshot, the events since, and the game's clock. */
export class Session {
  /** The room's code, in capitals. */
  readonly code: string;
  /** The player gave up in order to start over, and needs no result in between. */
  restarts = false;
  /** Whose stored run is being raced, once that has been fetched. */
  ghostPlayer: Player | null = null;
  /** The player's best time on the level before this game, once that has been fetched. */
  bestBeforeMs: number | null = null;
  /** What the page around the room adds to the game's menu. */
  menuEntry: (() => HTMLElement) | undefined;
  /** Homework's progress, which is shown in place of the clock. */
  gauge: View | undefined;
  readonly #line: Line;
  #room: Snapshot;
  #clock: { ms: number; readAt: number };
  /** Absent when every command has been answered. */
  #pending: { intent: Intent; commands: number } | undefined;

  constructor(code: string, snapshot: Snapshot, line: Line) {
    this.code = code.toUpperCase();
    this.#line = line;
    this.#room = snapshot;
    this.#clock = { ms: snapshot.elapsed_ms, readAt: performance.now() };
    this.send = this.send.bind(this);
  }

  get isConnected(): boolean {
    return this.#line.isUp();
  }

  /** Controls go by this and not by the seat, so that on a slow line each press builds on the last. */
  get intent(): Intent {
    return this.#pending?.intent ?? settledIntent(this.#room, this.me);
  }

  /**
   * Sends a command with what the player had seen, so that it is refused if that is no longer so.
   * Returns whether it went out.
   */
  send(request: Request, onJudged?: () => void): boolean {
    // These name their tiles, and the board keeps track of them.
    if (request.type === "link" || request.type === "select") return this.#line.send(request);
    if (this.traits.solo && (request.type === "ready" || request.type === "rematch"))
      this.#line.send({ type: "screen", upright: portrait.matches });
    if (!this.#line.send({ ...request, seen: this.#room.seq })) {
      toast(t("room-not-sent"), "unplugged");
      return false;
    }
    const pending = this.#pending ?? { intent: this.intent, commands: 0 };
    this.#pending = Object.assign(pending, {
      intent: intentAfter(pending.intent, request),
      commands: pending.commands + 1,
    });
    this.#line.afterAnswers(() => {
      if (--pending.commands === 0) this.#pending = undefined;
      onJudged?.();
      this.#line.onIntent();
    });
    this.#line.onIntent();
    return true;
  }

  get room(): Snapshot {
    return this.#room;
  }

  /** The traits of the room's mode, adjusted for a relaxed level. */
  get traits(): ModeTraits {
    return traitsOf(this.#room.settings);
  }

  /** Undefined for a spectator, and during a game that the player sits out. */
  get me(): Seat | undefined {
    return this.players.find(({ seat }) => seat === this.#room.you);
  }

  /** During a game, the seats that are part of it; between games, all of them. */
  get players(): Seat[] {
    const { seats, phase } = this.#room;
    return phase === "lobby" || phase === "finished"
      ? seats
      : seats.filter((seat) => !seat.sitting_out);
  }

  get isHost(): boolean {
    return this.me?.seat === this.#room.host;
  }

  /** Whether the host could start now, where the game would not start by itself. */
  get canStartEarly(): boolean {
    const others = this.#room.seats.filter((seat) => seat !== this.me);
    const present = others.filter(({ absent }) => !absent);
    const isShort =
      present.length < others.length || (this.#room.phase === "lobby" && this.freeSeats > 0);
    // The server evens the sides, but never parts friends.
    const areOneSide =
      present.every((seat) => this.isPartner(seat) && !seat.player.bot) &&
      [this.me, ...present].some((seat) => seat?.picked_team);
    return (
      this.isHost &&
      isShort &&
      present.length > 0 &&
      !areOneSide &&
      present.every((seat) => seat.ready && seat.connected)
    );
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
    const { phase, ended_at_ms, halted } = this.#room;
    const runs = (phase === "playing" && !halted) || phase === "countdown";
    return ended_at_ms ?? this.#clock.ms + (runs ? performance.now() - this.#clock.readAt : 0);
  }

  seat(number: number | null): Seat | undefined {
    return this.#room.seats.find(({ seat }) => seat === number);
  }

  /** Whether the seat is another on the player's side. */
  isPartner(seat: Seat | undefined): boolean {
    return seat?.team !== undefined && seat !== this.me && seat.team === this.me?.team;
  }

  /** Partners share their side's colour. */
  colourOf(number: number): number {
    return this.seat(number)?.team ?? number;
  }

  /** Takes in the next event. False if one was missed, so that a new snapshot is needed. */
  apply(event: Broadcast): boolean {
    const next = foldRoom(this.#room, event);
    if (!next) return false;
    const at = "at_ms" in event ? event.at_ms : 0;
    // Within a phase, an event that was slow to arrive must not turn the clock back.
    const ms = next.phase === this.#room.phase ? Math.max(at, this.now) : at;
    this.#clock = { ms: "elapsed_ms" in event ? event.elapsed_ms : ms, readAt: performance.now() };
    this.#room = next;
    return true;
  }
}
