/** What a room's page asks the REST API for. A game plays as well without it, so nothing here fails. */

import { callAsVisitor } from "../../api/identity.ts";
import { MODES } from "../../api/modes.ts";
import type {
  LevelInfo,
  LevelList,
  Settings,
  Standing,
  StoredGame,
  TimedEvent,
} from "../../api/types.ts";
import { apiAt } from "../../base/addresses.ts";
import { withPenaltiesServed } from "../../parts/penalties.ts";

export function fetchLevels(signal: AbortSignal): Promise<LevelInfo[]> {
  return callAsVisitor<LevelList>(apiAt.levels, { signal }).then(
    ({ levels }) => levels,
    () => [],
  );
}

export interface Ghost {
  standing: Standing;
  events: TimedEvent[];
  board: number;
}

/** The winner of the game whose deal is replayed. */
export async function fetchGhost(
  settings: Settings,
  signal: AbortSignal,
): Promise<Ghost | undefined> {
  const path = apiAt.game(settings.deal_of ?? "");
  const game = await callAsVisitor<StoredGame>(path, { signal }).catch(() => undefined);
  const standing = game?.standings.find(({ place }) => place === 1);
  if (!game || !standing || game.replay_expired) return undefined;
  const board = MODES[game.settings.mode].own_boards ? standing.seat : 0;
  return { standing, events: withPenaltiesServed(game.events), board };
}
