/** Which of a player's games are listed. It lives in the address, so Back from a replay finds the list as it was. */

import { callAsVisitor } from "../../../api/identity.ts";
import type { History, Mode } from "../../../api/types.ts";
import { apiAt } from "../../../base/addresses.ts";
import { ALL_MODES } from "../../../parts/modes.ts";

export type Filter = { mode?: Mode; rival?: string };

const FIRST_PAGE = 20;
const MAX_PAGE = 100;
/** Of a list that was longer, only so much is fetched again. */
const MAX_RESTORED = 1000;
const PLAYER_ID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

/** Whatever makes no sense in the address takes its default. */
export function readQuery(): { filter: Filter; shown: number } {
  const search = new URLSearchParams(location.search);
  const get = (name: string) => search.get(name)?.normalize("NFKC").trim().toLowerCase() ?? "";
  return {
    filter: {
      mode: ALL_MODES.find((mode) => mode === get("mode")),
      rival: PLAYER_ID.test(get("rival")) ? get("rival") : undefined,
    },
    shown: Math.min(Math.max(Number.parseInt(get("shown"), 10) || 0, FIRST_PAGE), MAX_RESTORED),
  };
}

/** `list` and the games that follow it, up to `count` in all. Without a list, from the newest. */
export async function extend(
  player: string,
  filter: Filter,
  list: History | undefined,
  count: number,
  signal: AbortSignal,
): Promise<History> {
  const games = list?.games ?? [];
  if (list && (!list.next_cursor || games.length >= count)) return list;
  const limit = String(Math.min(count - games.length, MAX_PAGE));
  const path = apiAt.history(player, { ...filter, limit, cursor: list?.next_cursor });
  const page = await callAsVisitor<History>(path, { signal });
  return extend(player, filter, { ...page, games: [...games, ...page.games] }, count, signal);
}
