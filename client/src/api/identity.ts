/** The guest whom this browser plays as. Storage is the only copy here, so all tabs agree on it. */

import { apiAt } from "../base/addresses.ts";
import { changes } from "../base/changes.ts";
import { site } from "../base/site.ts";
import { recallJson, store, watchOtherTabs } from "../base/storage.ts";
import { type Call, call, failedWith, staleFailure } from "./http.ts";
import { hasLostPlayer, noteChoice, noteGivenUp, noteRefused, noteShown } from "./lost-player.ts";
import { patiently } from "./queue.ts";
import type { Identity, Player } from "./types.ts";

const KEY = "identity";

const changed = changes();
/** The id of the player whom this tab's page was drawn for. */
let shown: string | undefined;
let creating: Promise<Identity> | undefined;
let hasLookedForCookie = false;

/** Undefined until something has needed a player. */
export function knownIdentity(): Identity | undefined {
  return recallJson<Identity>(
    KEY,
    ({ id, name, token }) =>
      [id, name, token].every((part) => typeof part === "string") && isToken(String(token)),
  );
}

/** Anything else could not even be put in a header. */
function isToken(text: string): boolean {
  return /^[!-~]{1,200}$/.test(text);
}

/** A page is about to be drawn for whoever the player is now. */
export function acceptIdentity(): void {
  shown = knownIdentity()?.id;
  noteShown(shown);
}

/** Whether the player has been switched or erased elsewhere, since the page was drawn for them. */
export function isOtherPlayer(): boolean {
  return shown !== undefined && shown !== knownIdentity()?.id;
}

/** Goes on as `player`, by the person's own choice in this tab. */
export function setIdentity(player: Identity | undefined): void {
  noteChoice(player?.id);
  shown = player?.id;
  storeIdentity(player);
}

function storeIdentity(player: Identity | undefined): void {
  store(KEY, player ? JSON.stringify(player) : null);
  // The cookie follows the player, who can be lost from storage while this page is open.
  if (player) hasLookedForCookie = false;
  changed.tell();
}

/** Calls `listener` when the player or their name changes, in this tab or another. */
export function watchIdentity(listener: () => void, signal?: AbortSignal): void {
  changed.watch(listener, signal);
  watchOtherTabs(KEY, listener, signal);
}

/**
 * The player, who is created on first need. Nothing is done as another player than the page shows,
 * and a lost player is not replaced until the person asks.
 */
export async function identity(): Promise<Identity> {
  if (isOtherPlayer()) throw staleFailure();
  const known = knownIdentity();
  if (known) return known;
  if (hasLostPlayer()) throw staleFailure();
  creating ??= createGuest().finally(() => {
    creating = undefined;
  });
  return creating;
}

/** Safari empties the storage of a site after a week away, and keeps the server's cookie. */
export async function restoreIdentity(): Promise<void> {
  if (knownIdentity() || hasLookedForCookie) return;
  const found = await call<Identity | "">(apiAt.restore, { method: "POST" });
  hasLookedForCookie = true;
  if (found && !knownIdentity()) setIdentity(found);
}

async function createGuest(): Promise<Identity> {
  // A new guest takes the cookie over, so there is none until the server has said that it is free.
  await patiently(restoreIdentity);
  const created =
    knownIdentity() ?? (await patiently(() => call<Identity>(apiAt.players, { body: {} })));
  // Another tab may have been quicker, and already be playing.
  const guest = knownIdentity() ?? created;
  setIdentity(guest);
  return guest;
}

/** Drops a token that the server refused. Every tab then waits for the person to choose how to go on. */
export function forgetToken(token: string): void {
  const known = knownIdentity();
  if (known?.token !== token) return;
  // Before the player goes from storage, since that is when other tabs draw their pages again.
  noteRefused(known);
  storeIdentity(undefined);
}

/** The person has signed out or erased their player in this tab. Only their other tabs have to ask. */
export function giveUpIdentity({ id }: Player): void {
  const known = knownIdentity();
  noteGivenUp(id);
  // Another tab may have switched to another player in the meantime.
  setIdentity(known?.id === id ? undefined : known);
}

/** A call that needs a player. */
export async function callAsPlayer<T>(path: string, options?: Call): Promise<T> {
  return callAs(await identity(), path, options);
}

/** A call that shows more to a player, but is no reason to create one. */
export async function callAsVisitor<T>(path: string, options?: Call): Promise<T> {
  const known = knownIdentity();
  try {
    return await callAs<T>(known, path, options);
  } catch (error) {
    if (!known || !failedWith(error, "unauthorized")) throw error;
    // It needs no player, so it can do without the one who has just been lost.
    return call<T>(path, options);
  }
}

/** A call whose answer is the same for everyone. Only a site for members has to know who asks. */
export function callAsAnyone<T>(path: string, options?: Call): Promise<T> {
  return (site.members_only ? callAsVisitor : call)<T>(path, options);
}

async function callAs<T>(who: Identity | undefined, path: string, options?: Call): Promise<T> {
  try {
    return await call<T>(path, { ...options, token: who?.token });
  } catch (error) {
    if (who && failedWith(error, "unauthorized")) forgetToken(who.token);
    throw error;
  }
}

export async function rename(name: string): Promise<void> {
  takeName(await callAsPlayer<Player>(apiAt.me, { method: "PATCH", body: { name } }));
}

/** Takes the name that the server has, if that is still the player here. */
export function takeName({ id, name }: Player): void {
  const known = knownIdentity();
  if (known?.id === id && known.name !== name) storeIdentity({ ...known, name });
}
