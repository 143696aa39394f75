/** All that the review of one game is drawn from. */

import { failedWith } from "../../../api/http.ts";
import { callAsVisitor, knownIdentity } from "../../../api/identity.ts";
import { MODES } from "../../../api/modes.ts";
import type { BlindSpots, GameReview, SeatReview, Stall, StoredGame } from "../../../api/types.ts";
import { apiAt, pageAt } from "../../../base/addresses.ts";

export interface Study {
  game: StoredGame;
  seats: SeatReview[];
  /** The viewer's, if they played. */
  ownSeat: number | undefined;
  blindSpots: BlindSpots | undefined;
  /** What a solo game is measured against: the ghost that it raced, or its player's best. */
  other: { game: StoredGame; isGhost: boolean } | undefined;
}

/** Kept while the player goes between a review and its positions, so that those need no network. */
let kept: { path: string; viewer: string | undefined; study: Study } | undefined;

export async function studyOf(id: string, signal: AbortSignal): Promise<Study> {
  const [path, viewer] = [location.pathname, knownIdentity()?.id];
  if (kept?.path !== path || kept.viewer !== viewer)
    kept = { path, viewer, study: await load(id, signal) };
  signal.addEventListener("abort", () => {
    if (location.pathname !== path) kept = undefined;
  });
  return kept.study;
}

/** The one that ended the game comes first. */
export function everyStall({ stalls, last_stall }: SeatReview): Stall[] {
  return last_stall ? [last_stall, ...stalls] : stalls;
}

/** A stall or a jam has an address of its own, so that Back closes it. Each is named by its link. */
export function addressOf(
  { game }: Study,
  { seat }: SeatReview,
  { stall, jam }: { stall?: number; jam?: number } = {},
): string {
  return pageAt.review(game.id, {
    seat: `${seat}`,
    stall: stall?.toString(),
    jam: jam?.toString(),
  });
}

async function load(id: string, signal: AbortSignal): Promise<Study> {
  const get = <T>(path: string) => callAsVisitor<T>(path, { signal });
  const [game, { seats, best_game_id }] = await Promise.all([
    get<StoredGame>(apiAt.game(id)),
    get<GameReview>(apiAt.review(id)),
  ]);
  const viewer = knownIdentity()?.id;
  const ownSeat = game.standings.find(({ player }) => player && player.id === viewer)?.seat;
  const ghostId = MODES[game.settings.mode].leaderboard ? game.settings.deal_of : null;
  const otherId = ghostId ?? best_game_id;
  const [blindSpots, other] = await Promise.all([
    ownSeat === undefined ? undefined : get<BlindSpots>(apiAt.myBlindSpots).catch(doWithout),
    otherId ? get<StoredGame>(apiAt.game(otherId)).catch(doWithout) : undefined,
  ]);
  const isGhost = Boolean(ghostId);
  return { game, seats, ownSeat, blindSpots, other: other && { game: other, isGhost } };
}

/** The other game may be gone or still secret, and the review is worth having without either. */
function doWithout(error: unknown): undefined {
  if (!failedWith(error, "forbidden", "not_found", "rate_limited")) throw error;
}
