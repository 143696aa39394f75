/** Whoever turns away from an arena is on a break until they look again, and so loses no duel by it. */

import { call } from "../../../api/http.ts";
import { knownIdentity } from "../../../api/identity.ts";
import { apiAt } from "../../../base/addresses.ts";
import { recall, store } from "../../../base/storage.ts";
import { ask, type LiveContest } from "../live.ts";

/** Holds the arena's code. It is stored, so that whichever tab is looked at next can end the break. */
const AWAY_FROM = "away-from-arena";
const RETRY_MS = 2000;

export function takeBreak({ code }: LiveContest): Promise<boolean> {
  store(AWAY_FROM, null);
  return ask(apiAt.contestant(code, "me"), { method: "PATCH", body: { on_break: true } });
}

/** Returns what ends such a break, to be called whenever the page is drawn. */
export function restWhileAway(live: LiveContest, signal: AbortSignal): () => void {
  const token = knownIdentity()?.token;
  let askedAt = Number.NEGATIVE_INFINITY;

  // Nobody is there to be told of a failure, and the server stops pairing the absent by itself.
  const setBreak = (on_break: boolean) =>
    call(apiAt.contestant(live.code, "me"), {
      ...{ method: "PATCH", body: { on_break } },
      ...{ token, keepalive: true },
    }).catch(() => {});

  const hasJustAsked = () => performance.now() < askedAt + RETRY_MS;

  function turnAway(): void {
    const isIn = live.you?.attendance === "in" || hasJustAsked();
    if (!live.isArena || live.contest.phase === "finished" || !isIn) return;
    store(AWAY_FROM, live.code);
    setBreak(true);
  }

  document.addEventListener("visibilitychange", () => document.hidden && turnAway(), { signal });
  signal.addEventListener("abort", turnAway);
  return () => {
    const isBack = !document.hidden && live.you?.attendance === "on_break";
    if (!isBack || recall(AWAY_FROM) !== live.code || hasJustAsked()) return;
    askedAt = performance.now();
    setBreak(false).then(
      (answer) => answer && !document.hidden && !signal.aborted && store(AWAY_FROM, null),
    );
  };
}
