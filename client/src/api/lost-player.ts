/**
 * Players whom this browser no longer has: they were removed, erased, cut off or signed out.
 * A tab that has lost its player does nothing as anyone else until the person chooses how to go on.
 * All of this is stored, so that neither a reload nor another tab gets round that choice.
 */

import { recall, recallJson, store, tabStorage } from "../base/storage.ts";
import type { Player } from "./types.ts";

/** The ids of the latest lost players, for tabs that still show one of them. */
const LOST_IDS = "lost-players";
const MAX_LOST_IDS = 20;
/** The player whom the server refused. It holds up every tab, until the person chooses in one of them. */
const REFUSED = "refused-player";
/**
 * The id of the player whom the person last signed out or erased. The server then refuses that
 * player in their other tabs, which may store the refusal late. Such a refusal is no news.
 */
const GIVEN_UP = "given-up-player";
/** The id of the player whom this tab last showed. */
const TAB_PLAYER = "tab-player";

export function hasLostPlayer(): boolean {
  return refusedPlayer() !== undefined || lostIds().includes(tabStorage.recall(TAB_PLAYER) ?? "");
}

export function refusedPlayer(): Player | undefined {
  return recallJson<Player>(
    REFUSED,
    ({ id, name }) =>
      [id, name].every((part) => typeof part === "string") && id !== recall(GIVEN_UP),
  );
}

/** The server no longer knows the player, and the person has not been told yet. */
export function noteRefused({ id, name }: Player): void {
  noteLost(id);
  store(REFUSED, JSON.stringify({ id, name }));
}

export function noteGivenUp(id: string): void {
  noteLost(id);
  store(GIVEN_UP, id);
}

/** A page is drawn for the player `id`. A tab that is waiting for a choice stays with the lost player. */
export function noteShown(id: string | undefined): void {
  if (!hasLostPlayer()) tabStorage.store(TAB_PLAYER, id ?? null);
  else tabStorage.store(TAB_PLAYER, refusedPlayer()?.id ?? tabStorage.recall(TAB_PLAYER));
}

/** The person has chosen, in this tab, to go on as the player `id` or without a player. */
export function noteChoice(id: string | undefined): void {
  // A code or a sign-on can bring a lost player back.
  if (id && lostIds().includes(id)) store(LOST_IDS, JSON.stringify(lostIdsBut(id)));
  if (id === recall(GIVEN_UP)) store(GIVEN_UP, null);
  store(REFUSED, null);
  tabStorage.store(TAB_PLAYER, id ?? null);
}

function noteLost(id: string): void {
  store(LOST_IDS, JSON.stringify([...lostIdsBut(id), id].slice(-MAX_LOST_IDS)));
}

function lostIds(): string[] {
  return recallJson<string[]>(LOST_IDS, Array.isArray) ?? [];
}

function lostIdsBut(id: string): string[] {
  return lostIds().filter((other) => other !== id);
}
