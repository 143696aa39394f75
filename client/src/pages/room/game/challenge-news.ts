import { liveChallenge, watchChallenges } from "../../../api/challenges.ts";
import { t } from "../../../base/i18n.ts";
import { every } from "../../../base/render.ts";
import { playerName } from "../../../parts/names.ts";
import type { Say } from "./status.ts";

/** Tells of a challenge under the board, and marks the menu, which leads to it, for as long as it is open. */
export function followChallenges(say: Say, menu: HTMLElement, signal: AbortSignal): void {
  let told: string | undefined;
  const draw = () => {
    const challenge = liveChallenge();
    menu.classList.toggle("has-news", challenge !== undefined);
    if (challenge && challenge.id !== told)
      say(t("rivals-challenges-you", { name: playerName(challenge.challenger) }), "swords");
    told = challenge?.id;
  };
  watchChallenges(draw, signal);
  every(1000, draw, signal);
}
