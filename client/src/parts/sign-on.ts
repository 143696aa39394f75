/** The way to the site's sign-on provider. `pages/door` has the way back. */

import { call } from "../api/http.ts";
import type { SignOnAttempt, SignOnRefusal } from "../api/types.ts";
import { apiAt } from "../base/addresses.ts";
import { type Child, island } from "../base/dom.ts";
import { t } from "../base/i18n.ts";
import { site } from "../base/site.ts";
import { recallJson, store } from "../base/storage.ts";
import { button } from "../ui/buttons.ts";
import { complain } from "../ui/toast.ts";

const KEY = "sign-on";
const MAX_ATTEMPTS = 10;
const ATTEMPT_LIFETIME_MS = 24 * 60 * 60 * 1000;

/** Several tabs may be waiting at the provider. Each finds its own attempt by the `state` that it comes back with. */
interface Attempt {
  state: string;
  begunAt: number;
  /** The page to go on to. */
  next: string;
  /** The attempt keeps these two only until it has an outcome. */
  secret?: string;
  invitation?: string;
  outcome?: SignOnRefusal | { kind: "signed_on" };
}

/** Nothing on a site that has no provider. `invitation` is read at the tap, since it may be typed until then. */
export function signOnButton(
  look = "button",
  next = location.pathname + location.search,
  invitation?: () => string | undefined,
): Child {
  async function begin(): Promise<void> {
    const { url, secret } = await call<SignOnAttempt>(apiAt.signOnAttempts, { method: "POST" });
    const state = new URL(url).searchParams.get("state") ?? "";
    save({ state, begunAt: Date.now(), next, secret, invitation: invitation?.() || undefined });
    location.assign(url);
  }
  return (
    site.sign_on &&
    button(
      "shield",
      t("provider-sign-on", { provider: island(site.sign_on) }),
      () => begin().catch(complain),
      `${look} sign-on`,
    )
  );
}

export function attemptWith(state: string | null): Attempt | undefined {
  return attempts().find((attempt) => attempt.state === state);
}

/** The outcome is kept for a reload or Back, since the provider's code works only once. */
export function endAttempt({ state, begunAt, next }: Attempt, outcome: Attempt["outcome"]): void {
  save({ state, begunAt, next, outcome });
}

function save(attempt: Attempt): void {
  const others = attempts().filter(({ state }) => state !== attempt.state);
  store(KEY, JSON.stringify([attempt, ...others].slice(0, MAX_ATTEMPTS)));
}

function attempts(): Attempt[] {
  const isGood = (attempt?: Attempt) =>
    Date.now() - Number(attempt?.begunAt) < ATTEMPT_LIFETIME_MS &&
    /^\/(?![/\\])/.test(`${attempt?.next}`);
  return (recallJson<Attempt[]>(KEY, Array.isArray) ?? []).filter(isGood);
}
