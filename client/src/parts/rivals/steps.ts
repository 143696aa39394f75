/** What can be done about a challenge, from any page. A failure is told in a toast. */

import { type Step, sendChallenge, takeStep } from "../../api/challenges.ts";
import { explain, failedWith } from "../../api/http.ts";
import type { Challenge, NewChallenge } from "../../api/types.ts";
import { pageAt } from "../../base/addresses.ts";
import { t } from "../../base/i18n.ts";
import { navigate } from "../../base/navigation.ts";
import { toast } from "../../ui/toast.ts";

/** The server does not say whether it is a block or a suspension that forbids a challenge. */
export function explainChallengeFailure(error: unknown, ifForbidden = t("rivals-cannot")): string {
  if (failedWith(error, "forbidden")) return ifForbidden;
  if (failedWith(error, "conflict", "not_found")) return t("rivals-over");
  return failedWith(error, "rate_limited") ? t("rivals-too-many") : explain(error);
}

function fail(error: unknown, ifForbidden?: string): undefined {
  toast(explainChallengeFailure(error, ifForbidden), "warning");
}

export function send(request: NewChallenge): Promise<Challenge | undefined> {
  return sendChallenge(request).catch(fail);
}

export function step(challenge: Challenge, name: Step): Promise<Challenge | undefined> {
  return takeStep(challenge, name).catch((error) => fail(error, t("rivals-cannot-answer")));
}

export async function accept(challenge: Challenge): Promise<void> {
  const accepted = await step(challenge, "accept");
  if (accepted) goToRoom(accepted);
}

/** Back leads past the challenge's own page, which has nothing more to do. */
export function goToRoom({ room_code, url }: Challenge): void {
  if (!room_code || location.pathname === pageAt.room(room_code)) return;
  navigate(pageAt.room(room_code), { replace: location.pathname === url });
}
