import { celebrate } from "../../../ui/celebrate.ts";
import { playEffect } from "../../../ui/sound/effects.ts";
import type { LiveContest } from "../live.ts";
import { isOnPodium } from "../marks.ts";

/** Returns what greets a result that has come since it was last called. One from before the page opened is no news. */
export function cheers(live: LiveContest, signal: AbortSignal): () => void {
  const read = ({ you, contest } = live) => ({
    game: you?.attempt ?? you?.standing?.last,
    isOver: contest.phase === "finished",
  });
  let known = read();
  return () => {
    const [before, { game, isOver }] = [known, read()];
    const standing = live.you?.standing;
    known = { game, isOver };
    if (isOver && !before.isOver && standing && isOnPodium(standing)) {
      playEffect("win");
      celebrate(signal);
    } else if (game && game.game_id !== before.game?.game_id) {
      const isWon = live.isArena ? standing?.last?.result === "won" : game.time_ms !== null;
      playEffect(isWon ? "win" : "lose");
    }
  };
}
