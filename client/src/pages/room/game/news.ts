import { bulletin, watchBulletin } from "../../../api/bulletin.ts";
import { liveChallenge, watchChallenges } from "../../../api/challenges.ts";
import { t } from "../../../base/i18n.ts";
import { every } from "../../../base/render.ts";
import { playerName } from "../../../parts/names.ts";
import type { Say } from "./status.ts";

/**
 * Tells of a challenge or a new notice under the board, and marks the menu, which has the details.
 * A notice can be long, and must not cover the game.
 */
export function followNews(say: Say, menu: HTMLElement, signal: AbortSignal): void {
  const told: { challenge?: string; notice: string | null } = { notice: bulletin().notice };
  let isNoticeUnread = false;

  function draw(): void {
    const [challenge, { notice }] = [liveChallenge(), bulletin()];
    if (challenge && challenge.id !== told.challenge)
      say(t("rivals-challenges-you", { name: playerName(challenge.challenger) }), "swords");
    if (notice !== told.notice) {
      isNoticeUnread = notice !== null;
      if (notice) say(t("game-notice-in-menu"), "megaphone");
    }
    Object.assign(told, { challenge: challenge?.id, notice });
    menu.classList.toggle("has-news", challenge !== undefined || isNoticeUnread);
  }

  menu.addEventListener("click", () => {
    isNoticeUnread = false;
  });
  watchChallenges(draw, signal);
  watchBulletin(draw, signal);
  every(1000, draw, signal);
}
