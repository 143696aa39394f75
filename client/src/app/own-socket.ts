/** The player's own socket, which brings their news and shows their rivals that they are here. */

import { setBulletin } from "../api/bulletin.ts";
import { readChallenges } from "../api/challenges.ts";
import { forgetToken, knownIdentity, watchIdentity } from "../api/identity.ts";
import { checkPresence } from "../api/presence.ts";
import { Socket } from "../api/socket.ts";
import { isSuspended, watchSuspension } from "../api/suspension.ts";
import type { PlayerMessage } from "../api/types.ts";
import { apiAt } from "../base/addresses.ts";

/** It is open whenever there is a player, and they can see the page. */
export function keepOwnSocket(): void {
  let line: { token: string; life: AbortController } | undefined;

  function update(): void {
    const own = knownIdentity()?.token;
    const token = document.hidden || isSuspended(own) ? undefined : own;
    if (token === line?.token) return;
    line?.life.abort();
    line = token ? { token, life: new AbortController() } : undefined;
    if (line) listen(line.token, line.life.signal);
  }

  watchIdentity(update);
  watchSuspension(update);
  document.addEventListener("visibilitychange", update);
  update();
}

function listen(token: string, signal: AbortSignal): void {
  new Socket<PlayerMessage>({
    path: apiAt.mySocket,
    join: { token },
    signal,
    isIdle: true,
    onMessage(message) {
      if (message.type === "challenges_changed") readChallenges(token, signal);
      else if (message.type === "player_changed") checkPresence();
      else if (message.type === "bulletin") setBulletin(message.bulletin);
    },
    onDismissed: () => forgetToken(token),
  });
}
