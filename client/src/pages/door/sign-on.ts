/** Where the sign-on provider sends a browser back to. */

import { explain, failedWith } from "../../api/http.ts";
import { callAsVisitor, knownIdentity } from "../../api/identity.ts";
import type { Identity, SignOnRefusal } from "../../api/types.ts";
import { apiAt, pageAt } from "../../base/addresses.ts";
import { t } from "../../base/i18n.ts";
import { navigate, type Page, type PageContext, staysCurrent } from "../../base/navigation.ts";
import { switchTo } from "../../parts/devices/switching.ts";
import { banNumber } from "../../parts/moderation/ban-number.ts";
import { playerName } from "../../parts/names.ts";
import { attemptWith, endAttempt, signOnButton } from "../../parts/sign-on.ts";
import { link } from "../../ui/buttons.ts";
import { loadingState } from "../../ui/states.ts";
import { toast } from "../../ui/toast.ts";
import { showCard } from "./card.ts";
import { invitationButton } from "./form.ts";

/** A code is good once, and the page can be drawn again while it is being spent. */
let answer: Promise<Identity> | undefined;

export const signOnPage: Page = async (context) => {
  const { root, signal, onStale } = context;
  const query = new URLSearchParams(location.search);
  const [code, attempt] = [query.get("code"), attemptWith(query.get("state"))];
  const { next = pageAt.home, secret, invitation, outcome } = attempt ?? {};
  const fail = (why: string) =>
    showCard(
      context,
      t("door-not-signed-on"),
      why,
      signOnButton("button primary", next, () => invitation),
      link("back", t("door-back"), next),
    );
  onStale(staysCurrent);
  if (outcome && outcome.kind !== "signed_on") return showRefusal(context, outcome, next);
  // Back has led here, after it worked.
  if (outcome && knownIdentity()) return navigate(pageAt.home, { replace: true });
  if (!code || !attempt || !secret) return fail(whyNoAnswer(query.get("error")));
  root.append(loadingState());
  try {
    answer ??= callAsVisitor<Identity>(apiAt.signOn, {
      body: { secret, code, state: attempt.state, invitation },
    });
    const player = await answer;
    if (!signal.aborted) await switchTo(player, signal);
    if (signal.aborted) return;
    endAttempt(attempt, { kind: "signed_on" });
    navigate(next, { replace: true });
    if (knownIdentity()?.id === player.id)
      toast(t("door-signed-on", { name: playerName(player) }), "check");
  } catch (error) {
    if (failedWith(error, "forbidden") && error.signOn) {
      endAttempt(attempt, error.signOn);
      showRefusal(context, error.signOn, next);
    } else if (failedWith(error, "unavailable")) fail(t("door-provider-failed"));
    else fail(failedWith(error, "forbidden") ? t("door-begin-again") : explain(error));
  }
};

/** `error` is the provider's. Anyone can put words in an address, so only a plain code is shown. */
function whyNoAnswer(error: string | null): string {
  if (error === null) return t("door-begin-again");
  return error !== "access_denied" && /^[a-z_]{1,40}$/.test(error)
    ? t("door-provider-said", { error })
    : t("door-refused");
}

function showRefusal(context: PageContext, refusal: SignOnRefusal, next: string): void {
  const canBeInvited = refusal.kind === "not_admitted" || refusal.kind === "dead_invitation";
  const goOn = () => navigate(next, { replace: true });
  showCard(
    context,
    ...wordsFor(refusal),
    // Joining would silently replace a player whom this browser has.
    canBeInvited &&
      !knownIdentity() &&
      invitationButton("button primary", goOn, context.signal, next),
    signOnButton("button", next),
    link("back", t("door-back"), next),
  );
}

function wordsFor(refusal: SignOnRefusal): [title: string, detail: string] {
  switch (refusal.kind) {
    case "not_admitted":
      return [t("door-not-admitted"), t("door-not-admitted-detail")];
    case "dead_invitation":
      return [t("door-not-admitted"), t("door-dead")];
    case "banned":
      return [t("door-banned"), t("door-banned-detail", { number: banNumber(refusal.player_id) })];
    case "too_many_accounts":
      return [t("door-not-signed-on"), t("door-too-many-accounts")];
  }
}
