/** Contests in which the player waits for a round while they are on another page. */

import { knownIdentity, watchIdentity } from "../api/identity.ts";
import { checkPresence } from "../api/presence.ts";
import { Socket } from "../api/socket.ts";
import type { ContestInfo, ContestUpdate } from "../api/types.ts";
import { apiAt } from "../base/addresses.ts";
import { t } from "../base/i18n.ts";
import { tabStorage } from "../base/storage.ts";
import { summon } from "../ui/summon.ts";

const KEY = "awaited-contests";
/** How many contests are watched at once. Each takes a socket. */
const MOST = 3;

const watched = new Map<string, AbortController>();

/** Calls the player when a round of theirs starts. It stops by itself once they have no round to come. */
export function awaitRounds({ code, format, phase }: ContestInfo): void {
  if (format === "rounds" && phase !== "finished") watch(code);
}

/** For when the contest's own page takes over. */
export function stopAwaitingRounds(code: string): void {
  watched.get(code)?.abort();
  watched.delete(code);
  remember();
}

/** After a reload, watches the contests that this tab was watching. */
export function resumeAwaitingRounds(): void {
  for (const code of tabStorage.recall(KEY)?.match(/\w+/g) ?? []) watch(code);
}

function watch(code: string): void {
  const player = knownIdentity();
  if (!player || watched.has(code) || watched.size >= MOST) return;
  const life = new AbortController();
  const stop = () => stopAwaitingRounds(code);
  let call: { room: string; life: AbortController } | undefined;
  watched.set(code, life);
  remember();
  life.signal.addEventListener("abort", () => call?.life.abort());
  watchIdentity(() => knownIdentity()?.id === player.id || stop(), life.signal);
  new Socket<ContestUpdate>({
    path: apiAt.contestSocket(code),
    join: { token: player.token },
    signal: life.signal,
    isIdle: true,
    onMessage({ contest, you }) {
      if (contest?.phase === "finished" || (you && you.attendance !== "in")) return stop();
      const room = you?.attempt ? null : you?.room;
      if (room === undefined || room === call?.room) return;
      call?.life.abort();
      call = room ? { room, life: new AbortController() } : undefined;
      if (call) summon(t("contest-your-round"), call.life.signal);
      // The seat bar then leads to the round.
      checkPresence();
    },
    onDismissed: stop,
  });
}

function remember(): void {
  tabStorage.store(KEY, [...watched.keys()].join(" "));
}
