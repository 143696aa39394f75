/** Sounds a new challenge to a game, and acts on the answer to the player's own. */

import {
  challenges,
  isMine,
  liveChallenge,
  wasSentHere,
  watchChallenges,
} from "../api/challenges.ts";
import { checkPresence } from "../api/presence.ts";
import type { Challenge } from "../api/types.ts";
import { t } from "../base/i18n.ts";
import { every } from "../base/render.ts";
import { playerName } from "../parts/names.ts";
import { goToRoom } from "../parts/rivals/steps.ts";
import { isPlaying } from "../ui/make-way.ts";
import { playEffect } from "../ui/sound/effects.ts";
import { toast } from "../ui/toast.ts";

export function followLiveChallenges(): void {
  let lastHeard: string | undefined;
  /** The player's own that have been seen to end. */
  const ended = new Set<string>();
  const seenOpen = new Set<string>();

  function update(): void {
    const incoming = liveChallenge()?.id;
    if (incoming && incoming !== lastHeard && !isPlaying()) playEffect("start");
    lastHeard = incoming ?? lastHeard;
    for (const own of challenges().filter((one) => isMine(one) && !one.run)) {
      if (own.state === "open") seenOpen.add(own.id);
      // A program can answer before the challenge has been seen open.
      else if ((seenOpen.has(own.id) || wasSentHere(own)) && !ended.has(own.id)) {
        ended.add(own.id);
        answered(own);
      }
    }
  }

  watchChallenges(update);
  every(1000, update);
}

function answered(challenge: Challenge): void {
  const [name, isWatching] = [playerName(challenge.rival), challenge.url === location.pathname];
  if (challenge.state === "accepted") {
    // Wherever the player is not taken to the room, the seat bar leads there.
    if (isWatching || (wasSentHere(challenge) && !isPlaying())) goToRoom(challenge);
    else checkPresence();
  } else if (challenge.state !== "withdrawn" && !isWatching && !isPlaying()) {
    toast(
      t(challenge.state === "declined" ? "rivals-declined-by" : "rivals-no-answer-from", { name }),
      "swords",
    );
  }
}
