/** Getting into a room, and reading its page. */

import { expect, type Locator, type Page } from "@playwright/test";
import type { Identity, RoomInfo, SettingsRequest } from "../../src/api/types.ts";
import { findLink, type Link, type SeenBoard } from "./links.ts";
import { ownBoard, ownTiles, readBoard } from "./play.ts";
import type { Server } from "./server.ts";

/** Makes the page's browser a new player. */
export async function signIn(page: Page, server: Server, name: string): Promise<Identity> {
  const player = await server.api<Identity>("/players", { body: { name } });
  await useDevice(page, player);
  return player;
}

/** Gives the page's browser a token that exists already. */
export async function useDevice(page: Page, player: Identity): Promise<void> {
  await page.goto("/how-to-play");
  await page.evaluate(
    (stored) => localStorage.setItem("lianliankan.identity", stored),
    JSON.stringify(player),
  );
}

/** Opens a new room as Ada, and returns its path. */
export async function enterRoom(page: Page, server: Server, body: SettingsRequest) {
  const { token } = await signIn(page, server, "Ada");
  const { url } = await server.api<RoomInfo>("/rooms", { token, body });
  await page.goto(url);
  return url;
}

/** Starts a game of Ada, Bo and Cy, or of as many of them as there are pages. */
export async function startGame(
  [host, ...guests]: [Page, ...Page[]],
  server: Server,
  settings: SettingsRequest,
): Promise<string> {
  const url = await enterRoom(host, server, { ...settings, seats: guests.length + 1 });
  for (const [index, guest] of guests.entries()) {
    await signIn(guest, server, index === 0 ? "Bo" : "Cy");
    await guest.goto(url);
    await button(guest, "I’m ready").click();
  }
  if (guests.length > 0) await button(host, "I’m ready").click();
  for (const page of [host, ...guests]) await expect(ownTiles(page).first()).toBeVisible();
  return url;
}

export function button(page: Page, name: string | RegExp): Locator {
  return page.getByRole("button", { name });
}

export function headline(page: Page): Locator {
  return page.getByRole("heading", { level: 1 });
}

/** What a screen reader was last told. Unlike a message on screen, it waits to be read. */
export function announcement(page: Page): Locator {
  return page.locator("body > .live-region");
}

/** The board of a fresh deal, and a link on it. */
export async function firstLink(page: Page): Promise<{ board: SeenBoard; link: Link }> {
  const board = await readBoard(ownBoard(page));
  const link = findLink(board);
  if (!link) throw new Error("the deal has no link");
  return { board, link };
}

/** Chooses something in the game's menu, and confirms it. */
export async function confirmInMenu(page: Page, entry: string): Promise<void> {
  await button(page, "Menu").click();
  await button(page, entry).click();
  await page.getByRole("dialog", { name: entry }).getByRole("button", { name: entry }).click();
}

export function addBot(page: Page, strength: "Easy" | "Medium" | "Hard"): Promise<void> {
  return page.getByRole("button", { name: strength, exact: true }).click();
}

export async function storedPlayer(page: Page, basePath = ""): Promise<Identity> {
  const read = (key: string) => String(localStorage.getItem(key));
  return JSON.parse(await page.evaluate(read, `lianliankan${basePath}.identity`));
}
