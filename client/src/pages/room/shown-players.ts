import type { Player } from "../../api/types.ts";
import type { Session } from "./session.ts";

/** Everyone whose name the room's screens show, each once. */
export function shownPlayers({ room, isHost, ghostPlayer }: Session): Player[] {
  // Seats come first, since a standing keeps the name that its player had when the game ended.
  const players = [
    ...room.seats.map(({ player }) => player),
    ...room.standings.map(({ player }) => player),
    ghostPlayer,
    ...room.waiting,
    ...(isHost ? room.removed : []),
  ].flatMap((player) => player ?? []);
  return players.filter(({ id }, index) => index === players.findIndex((one) => one.id === id));
}
