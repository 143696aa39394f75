/** Whoever turns away from an arena is on a break until they look again, and so loses no duel by it. */

import { call } from "../../../api/http.ts";
import { knownIdentity } from "../../../api/identity.ts";
import { apiAt } from "../../../base/addresses.ts";
import { t } from "../../../base/i18n.ts";
import { recall, store } from "../../../base/storage.ts";
import { toggle } from "../../../ui/controls.ts";
import { ask, type LiveContest } from "../live.ts";

/** Holds the arena's code. It is stored, so that whichever tab is looked at next can end the break. */
const AWAY_FROM = "away-from-arena";
/** What was asked for has shown in an update by then, unless it failed. */
const SETTLED_MS = 2000;

let lastAsked = { on_break: false, at: Number.NEGATIVE_INFINITY };

/** Where the player stands once the last request has been carried out. */
function isOnBreak({ you }: LiveContest): boolean {
  const isSettled = performance.now() > lastAsked.at + SETTLED_MS;
  return isSettled ? you?.attendance === "on_break" : lastAsked.on_break;
}

function breakRequest(on_break: boolean) {
  lastAsked = { on_break, at: performance.now() };
  return { method: "PATCH", body: { on_break } } as const;
}

/** A break that the player chooses lasts until they choose to end it. */
export function chooseBreak({ code }: LiveContest, on_break: boolean): Promise<boolean> {
  store(AWAY_FROM, null);
  return ask(apiAt.contestant(code, "me"), breakRequest(on_break));
}

/** For the menu of a duel, since the next one follows within seconds. */
export function breakSwitch(live: LiveContest): HTMLElement {
  return toggle(t("contestant-break-after-duel"), isOnBreak(live), (on) => chooseBreak(live, on));
}

/** Returns what ends such a break, to be called whenever the page is drawn. */
export function restWhileAway(live: LiveContest, signal: AbortSignal): () => void {
  const token = knownIdentity()?.token;
  const isAway = () => document.hidden || signal.aborted;
  const mayChange = ({ you, contest } = live) =>
    contest.phase !== "finished" && (you?.attendance === "in" || you?.attendance === "on_break");

  // Nobody asked for it, so nobody is told of a failure. The server stops pairing the absent by itself.
  const setBreak = (on_break: boolean) =>
    call(apiAt.contestant(live.code, "me"), {
      ...breakRequest(on_break),
      token,
      keepalive: true,
    }).catch(() => {});

  function turnAway(): void {
    if (!isAway() || !live.isArena || !mayChange() || isOnBreak(live)) return;
    store(AWAY_FROM, live.code);
    setBreak(true);
  }

  async function turnBack(): Promise<void> {
    if (isAway() || !mayChange() || !isOnBreak(live) || recall(AWAY_FROM) !== live.code) return;
    // Sent before the break has begun, it could overtake the request for it.
    if (live.you?.attendance !== "on_break") return;
    if ((await setBreak(false)) && !isAway()) store(AWAY_FROM, null);
  }

  document.addEventListener("visibilitychange", turnAway, { signal });
  signal.addEventListener("abort", turnAway);
  return turnBack;
}
