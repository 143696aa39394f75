/** The way to the site's sign-on provider. `pages/door` has the way back. */

import { call } from "../api/http.ts";
import type { SignOnAttempt } from "../api/types.ts";
import { apiAt } from "../base/addresses.ts";
import { type Child, island } from "../base/dom.ts";
import { defineText } from "../base/i18n.ts";
import { site } from "../base/site.ts";
import { recallJson, store } from "../base/storage.ts";
import { button } from "../ui/buttons.ts";
import { complain } from "../ui/toast.ts";

const KEY = "sign-on";

const t = defineText({
  signOn: {
    en: (provider: string) => `Sign on with ${provider}`,
    zh: (provider) => `通过 ${provider} 登录`,
  },
});

interface Attempt {
  secret: string;
  /** The page to go on to. */
  next: string;
}

/** Nothing on a site that has no provider. */
export function signOnButton(look = "button", next = location.pathname + location.search): Child {
  async function begin(): Promise<void> {
    const { url, secret } = await call<SignOnAttempt>(apiAt.signOnAttempts, { method: "POST" });
    // Of a double tap's two attempts, the one that is kept is the one that is followed.
    store(KEY, JSON.stringify({ secret, next }));
    location.assign(url);
  }
  return (
    site.sign_on &&
    button(
      "shield",
      t.signOn(island(site.sign_on)),
      () => begin().catch(complain),
      `${look} sign-on`,
    )
  );
}

export function lastAttempt(): Attempt | undefined {
  return recallJson<Attempt>(
    KEY,
    ({ secret, next }) => typeof secret === "string" && /^\/(?![/\\])/.test(`${next}`),
  );
}

export function forgetAttempt(): void {
  store(KEY, null);
}
