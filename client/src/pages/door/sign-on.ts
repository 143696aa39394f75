/** Where the sign-on provider sends a browser back to. */

import { explain, failedWith } from "../../api/http.ts";
import { callAsVisitor, knownIdentity } from "../../api/identity.ts";
import type { Identity } from "../../api/types.ts";
import { apiAt, pageAt } from "../../base/addresses.ts";
import { navigate, type Page, staysCurrent } from "../../base/navigation.ts";
import { switchTo } from "../../parts/devices/switching.ts";
import { playerName } from "../../parts/names.ts";
import { forgetAttempt, lastAttempt, signOnButton } from "../../parts/sign-on.ts";
import { link } from "../../ui/buttons.ts";
import { loadingState } from "../../ui/states.ts";
import { toast } from "../../ui/toast.ts";
import { showCard } from "./card.ts";
import { t } from "./text.ts";

/** A code is good once, and the page can be drawn again while it is being spent. */
let answer: Promise<Identity> | undefined;

export const signOnPage: Page = async (context) => {
  const { root, signal, onStale } = context;
  const [query, attempt] = [new URLSearchParams(location.search), lastAttempt()];
  const [code, state, next] = [query.get("code"), query.get("state"), attempt?.next ?? pageAt.home];
  const fail = (why: string) =>
    showCard(
      context,
      t.notSignedOn,
      why,
      signOnButton("button primary", next),
      link("back", t.back, next),
    );
  onStale(staysCurrent);
  // Back has led here, after it worked.
  if (!attempt && knownIdentity()) return navigate(pageAt.home, { replace: true });
  if (!code || !attempt) return fail(query.has("error") ? t.refused : t.beginAgain);
  root.append(loadingState());
  try {
    answer ??= callAsVisitor<Identity>(apiAt.signOn, {
      body: { secret: attempt.secret, code, state: state ?? "" },
    });
    const player = await answer;
    if (!signal.aborted) await switchTo(player, signal);
    if (signal.aborted) return;
    forgetAttempt();
    navigate(next, { replace: true });
    if (knownIdentity()?.id === player.id) toast(t.signedOn(playerName(player)), "check");
  } catch (error) {
    if (failedWith(error, "unavailable")) fail(t.providerFailed);
    else fail(failedWith(error, "forbidden") ? t.beginAgain : explain(error));
  }
};
