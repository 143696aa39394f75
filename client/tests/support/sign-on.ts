/** A real OpenID Connect provider, which takes any login, and a site behind nginx that trusts it. */

import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Page } from "@playwright/test";
import Provider, { type JWK } from "oidc-provider";
import { test as base } from "./behind-nginx.ts";
import { button } from "./room.ts";

const CLIENT = { client_id: "game", client_secret: "a secret, with +/= in it" };

interface Fixtures {
  membersOnly: boolean;
  /** The site's `--oidc-admit`. */
  admit: string;
  issuer: string;
}

export const test = base.extend<Fixtures>({
  membersOnly: [true, { option: true }],
  admit: ["groups=school", { option: true }],

  issuer: async ({ site }, use) => {
    const listener = createServer().listen(0, "127.0.0.1");
    await once(listener, "listening");
    const issuer = `http://127.0.0.1:${(listener.address() as AddressInfo).port}`;
    listener.on("request", provider(issuer, site).callback());
    await use(issuer);
    listener.closeAllConnections();
    listener.close();
  },

  flags: ({ site, issuer, membersOnly, admit }, use) =>
    use({
      "public-url": site.href,
      "site-name": "Hillside",
      "members-only": membersOnly || undefined,
      "oidc-issuer": issuer,
      "oidc-client-id": CLIENT.client_id,
      "oidc-client-secret": CLIENT.client_secret,
      "oidc-admit": (membersOnly && admit) || undefined,
      "oidc-name": "School ID",
    }),
});

function provider(issuer: string, site: URL): Provider {
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const lifetimes = ["AccessToken", "Grant", "IdToken", "Interaction", "Session"];
  const oidc = new Provider(issuer, {
    clients: [{ ...CLIENT, redirect_uris: [`${site}sign-on`] }],
    jwks: { keys: [privateKey.export({ format: "jwk" }) as JWK] },
    cookies: { keys: ["for tests"] },
    ttl: Object.fromEntries(lifetimes.map((name) => [name, 600])),
    claims: { profile: ["name", "preferred_username"], groups: ["groups"] },
    findAccount: (_, login) => ({ accountId: login, claims: () => claimsOf(login) }),
  });
  // Its pages would fetch a font from the internet, and the browser an icon that it lacks.
  oidc.use(async (context, next) => {
    await next();
    if (context.path === "/favicon.ico") context.status = 204;
    if (typeof context.body === "string")
      context.body = context.body.replace(/@import url\(.*?\);/g, "");
  });
  return oidc;
}

/** The login is the name too. Everyone is in the group `school`, unless their login starts with "Outsider". */
function claimsOf(login: string) {
  return {
    sub: login,
    name: login,
    preferred_username: `${login.toLowerCase().replaceAll(" ", ".")}@school.example`,
    groups: login.startsWith("Outsider") ? [] : ["school"],
  };
}

/** From any page or dialog that has the button. */
export async function signOn(page: Page, login: string): Promise<void> {
  await button(page, "Sign in with School ID").last().click();
  await logIn(page, login);
}

/** On the provider's page. It asks for consent only the first time in a browser's session. */
export async function logIn(page: Page, login: string): Promise<void> {
  await page.getByPlaceholder("Enter any login").fill(login);
  await page.getByPlaceholder("and password").fill("anything");
  await button(page, "Sign-in").click();
  const consent = button(page, "Continue");
  await consent.or(page.locator("main")).waitFor();
  if (await consent.isVisible()) await consent.click();
}
