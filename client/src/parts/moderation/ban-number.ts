/** How a banned person and an admin name a ban to each other, since its player may have been erased. */
export function banNumber(playerId: string): string {
  return playerId.slice(0, 8);
}
