import type { Board, Seat } from "../../../api/types.ts";
import type { Session } from "../session.ts";

/**
 * The racer whom the player has singled out: the target of their items while they are in the
 * race, and otherwise the one whose board they watch.
 */
export class Attention {
  readonly #session: Session;
  #choice: number | undefined;

  constructor(session: Session) {
    this.#session = session;
  }

  /** The seat whose board fills the screen. */
  get shown(): Seat | undefined {
    const { me, players } = this.#session;
    if (me?.out === null || this.#candidates.length === 0) return me ?? players[0];
    return this.#chosen ?? this.#candidates[0];
  }

  get board(): Board | undefined {
    return this.#session.room.boards[this.shown?.board ?? 0];
  }

  /** Until the player chooses, it is the rival who leads. */
  get target(): Seat | undefined {
    const left = ({ board }: Seat) => this.#session.room.boards[board]?.tiles.length ?? 0;
    const rivals = this.#candidates.filter((seat) => !this.#session.isPartner(seat));
    return this.#chosen ?? rivals.sort((a, b) => left(a) - left(b))[0];
  }

  /** Whether choosing this seat would make a difference. */
  canChoose(seat: Seat): boolean {
    const { room, isIn, traits } = this.#session;
    const matters = traits.own_boards && (!isIn || room.settings.items);
    return matters && this.#candidates.length > 1 && this.#candidates.includes(seat);
  }

  choose(seat: number): void {
    this.#choice = seat;
  }

  get #chosen(): Seat | undefined {
    return this.#candidates.find(({ seat }) => seat === this.#choice);
  }

  get #candidates(): Seat[] {
    const { players, me } = this.#session;
    return players.filter((seat) => seat !== me && !seat.out);
  }
}
