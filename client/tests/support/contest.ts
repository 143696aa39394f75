/** Getting into a contest, and a crowd that needs no pages. */

import { expect, type Locator, type Page } from "@playwright/test";
import type { ContestPage, ContestRequest, Identity } from "../../src/api/types.ts";
import { PHONE } from "./fixtures.ts";
import { button, signIn } from "./room.ts";
import type { Server } from "./server.ts";

/** Several boards at once are less work without their effects. */
export const CALM_PHONE = { ...PHONE, reducedMotion: "reduce" } as const;

export interface Hosted {
  code: string;
  url: string;
  /** Does what the organiser's button does. */
  step(name: "start" | "end-round" | "end"): Promise<unknown>;
  /** Hides a player's name, as the organiser. */
  hide(player: string): Promise<unknown>;
  read(): Promise<ContestPage>;
}

/** Makes a contest on a small board. With a `page`, that browser is its organiser's. */
export async function hostContest(
  server: Server,
  request: Partial<ContestRequest> = {},
  page?: Page,
): Promise<Hosted> {
  const { token } = await (page
    ? signIn(page, server, "Ms Lin")
    : server.api<Identity>("/players", { body: { name: "Ms Lin" } }));
  const body = { name: "Friday Cup", format: "rounds", size: "small", ...request };
  const { code, url } = await server.api<ContestPage>("/contests", { token, body });
  return {
    code,
    url,
    step: (name) => server.api(`/contests/${code}/${name}`, { token, body: {} }),
    hide: (player) =>
      server.api(`/contests/${code}/players/${player}`, {
        token,
        method: "PATCH",
        body: { hidden: true },
      }),
    read: () => server.api(`/contests/${code}`),
  };
}

/** Joins from the contest's page, by typing over the name that it offers. */
export async function joinAs(page: Page, name: string, url?: string): Promise<void> {
  if (url) await page.goto(url);
  await page.getByRole("textbox", { name: "Your name" }).fill(name);
  await button(page, "Join").click();
  await expect(page.getByRole("heading", { name: "You’re in!" })).toBeVisible();
}

export async function joinCrowd(
  server: Server,
  code: string,
  names: string[],
): Promise<Identity[]> {
  const crowd: Identity[] = [];
  for (const name of names) {
    const player = await server.api<Identity>("/players", { body: { name } });
    await server.api(`/contests/${code}/players`, { token: player.token, body: {} });
    crowd.push(player);
  }
  return crowd;
}

/** Where a contest's page says how things stand for its player. */
export function ownCard(page: Page): Locator {
  return page.locator(".contest-player");
}

/** Presses a button, and the one of the same name in the question that follows. */
export async function pressAndConfirm(page: Page, name: string): Promise<void> {
  await button(page, name).click();
  await page.getByRole("dialog", { name }).getByRole("button", { name }).click();
}
