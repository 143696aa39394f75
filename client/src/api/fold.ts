/** State as a fold over events, as the server keeps it. Nothing is changed in place. */

import type {
  Board,
  Broadcast,
  Freed,
  Run,
  Seat,
  ServerMessage,
  SetPair,
  Snapshot,
  StoredGame,
  Tile,
  TimedEvent,
} from "./types.ts";

/** The room after its next event, or undefined if one was missed: reconnect for a new snapshot. */
export function foldRoom(room: Snapshot, event: Broadcast): Snapshot | undefined {
  if (event.seq !== room.seq + 1) return undefined;
  const next = { ...room, seq: event.seq, ...roomChanges(room, event) };
  if (!("at_ms" in event)) return next;
  return {
    ...next,
    ...(room.run && { run: runAfter(room, room.run, event) }),
    boards: event.type === "paused" ? [] : foldBoards(room.boards, event),
    seats: room.seats.map((seat) => ({ ...seat, ...seatChanges(seat, event) })),
  };
}

/** Whether the message hides a name that the room showed until now. */
export function hidesAName(before: Snapshot, message: ServerMessage): boolean {
  const countHidden = (seats: Seat[]) => seats.filter(({ player }) => player.hidden_as).length;
  return message.type === "seats_changed" && countHidden(message.seats) > countHidden(before.seats);
}

/** A game's boards after an event. `events.reduce(foldBoards, [])` replays a stored game. */
export function foldBoards(boards: Board[], event: TimedEvent): Board[] {
  switch (event.type) {
    case "started":
    case "resumed":
      return event.boards;
    case "removed":
      return boards.map((board, index) => {
        if (index !== event.board) return board;
        const moves = new Map(event.moved.map((moved) => [moved.id, moved]));
        const { tiles, ...rest } = event.freed ? withFreed(board, event.freed) : board;
        const left = tiles.filter(({ id }) => id !== event.a && id !== event.b);
        return { ...rest, tiles: left.map((tile) => ({ ...tile, ...moves.get(tile.id) })) };
      });
    case "rearranged":
      return boards.map((board, index) =>
        index === event.board ? { ...board, tiles: event.tiles, stones: event.stones } : board,
      );
    case "uncovered":
      return boards.map((board, index) =>
        index === event.board ? withFreed(board, { tiles: [event.tile], stones: [] }) : board,
      );
    default:
      return boards;
  }
}

function withFreed(board: Board, freed: Freed): Board {
  const plain = ({ ice, cover, ...tile }: Tile) => tile;
  const stones = board.stones?.filter(
    (stone) => !freed.stones.some((cell) => String(cell) === String(stone)),
  );
  return {
    ...board,
    tiles: board.tiles.map((tile) => (freed.tiles.includes(tile.id) ? plain(tile) : tile)),
    stones: stones?.length ? stones : undefined,
  };
}

/** The pairs of a stored game's set. None if it had no set, or the set is gone. */
export function facesOf({ events: [first] }: StoredGame): SetPair[] {
  return (first?.type === "started" && first.faces) || [];
}

function roomChanges(
  { you, standings, faces, games_finished }: Snapshot,
  event: Broadcast,
): Partial<Snapshot> {
  switch (event.type) {
    case "started":
      return {
        phase: "playing",
        game_id: event.game_id,
        ...(event.faces && { faces: event.faces, face_indexes: event.face_indexes }),
      };
    case "paused":
      return { phase: "paused" };
    case "resumed":
      return { phase: "playing" };
    case "ended":
      return { ended_at_ms: event.at_ms };
    case "seats_changed": {
      const { seats, host } = event;
      return { seats, host, you: seats.some(({ seat }) => seat === you) ? you : null };
    }
    case "settings_changed": {
      const {
        settings,
        settings: { run },
      } = event;
      return {
        settings,
        run: run && { board: run.board, score: run.score, lives: run.lives, over: false },
      };
    }
    case "phase_changed":
      return {
        phase: event.phase,
        stakes: event.stakes,
        hint: null,
        game_id: null,
        ended_at_ms: null,
        standings: [],
        boards: [],
        ...(faces && { faces: undefined, face_indexes: undefined }),
      };
    case "stakes_changed":
      return { stakes: event.stakes };
    case "halted":
    case "continued":
      return { halted: event.type === "halted" };
    case "watchers_changed":
      return { waiting: event.waiting, removed: event.removed };
    case "erased":
      return {
        standings: standings.map((line) =>
          line.player?.id === event.player ? { ...line, player: null } : line,
        ),
      };
    case "standings_changed":
      return { standings: event.standings };
    case "finished":
      return {
        phase: "finished",
        standings: event.standings,
        run: event.run,
        games_finished: games_finished + 1,
      };
    default:
      return {};
  }
}

/** The points for time left, and the run's end, come with `finished`. */
function runAfter({ settings }: Snapshot, run: Run, event: TimedEvent): Run {
  if (event.type === "removed") return { ...run, score: (settings.run?.score ?? 0) + event.score };
  const isJam = event.type === "rearranged" && event.cause === "dead_board";
  return isJam ? { ...run, lives: run.lives - 1 } : run;
}

function seatChanges(seat: Seat, event: TimedEvent): Partial<Seat> {
  if (event.type === "resumed" && event.lost_ms)
    return { lost_ms: (seat.lost_ms ?? 0) + event.lost_ms };
  if (!("seat" in event) || event.seat !== seat.seat) return {};
  switch (event.type) {
    case "removed":
      return {
        score: event.score,
        links: seat.links + 1,
        combo: event.combo,
        last_link_ms: event.at_ms,
        bonus_ms: seat.bonus_ms + (event.bonus_ms ?? 0),
        idle_at_ms: event.idle_at_ms ?? null,
      };
    case "rearranged":
      return {
        score: event.scores[seat.seat] ?? seat.score,
        penalty_ms: seat.penalty_ms + event.penalty_ms,
        shuffles_used: seat.shuffles_used + Number(event.cause === "shuffle"),
        combo: event.cause === "undo" ? 0 : seat.combo,
      };
    case "hint_used":
      return { hints_used: seat.hints_used + 1, penalty_ms: seat.penalty_ms + event.penalty_ms };
    case "mistake":
      return {
        penalty_ms: seat.penalty_ms + event.penalty_ms,
        lost_ms: (seat.lost_ms ?? 0) + event.penalty_ms,
        frozen_until_ms: event.until_ms,
        combo: 0,
      };
    case "item_earned":
      return { items: [...seat.items, event.item] };
    case "item_used": {
      const used = seat.items.indexOf(event.item);
      return { items: seat.items.filter((_, index) => index !== used) };
    }
    case "frozen":
      return { frozen_until_ms: event.until_ms, idle_at_ms: event.idle_at_ms };
    case "fogged":
      return { fogged_until_ms: event.until_ms };
    case "seat_out":
      return { out: event.cause, ...(event.disconnected && { disconnected: true }) };
    default:
      return {};
  }
}
