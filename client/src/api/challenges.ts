/** The player's challenges, kept current by their own socket. */

import { apiAt } from "../base/addresses.ts";
import { changes } from "../base/changes.ts";
import { call } from "./http.ts";
import { callAsPlayer, knownIdentity, watchIdentity } from "./identity.ts";
import type { Challenge, ChallengeList, NewChallenge, Settings } from "./types.ts";

const RETRY_MS = 5000;

const changed = changes();
let latest: { token: string; list: Challenge[]; at: number } | undefined;
let reads = 0;
/** The last one that this tab sent. Of a player's tabs and devices, only that one goes to its room. */
let sentHere: string | undefined;

/** Newest first. */
export function challenges(): Challenge[] {
  if (!latest || latest.token !== knownIdentity()?.token) return [];
  const { list, at } = latest;
  return list.map((challenge) => asOfNow(challenge, at));
}

/** A challenge that was read `at` some time, with what was left of it counted down since. */
export function asOfNow(challenge: Challenge, at: number): Challenge {
  const expires_in_ms = Math.max(0, challenge.expires_in_ms - (Date.now() - at));
  const hasExpired = challenge.state === "open" && expires_in_ms === 0;
  return { ...challenge, expires_in_ms, state: hasExpired ? "expired" : challenge.state };
}

export function isMine({ challenger }: Challenge): boolean {
  return challenger.id === knownIdentity()?.id;
}

export function wasSentHere({ id }: Challenge): boolean {
  return id === sentHere;
}

/** The newest that asks the player to a game now. */
export function liveChallenge(): Challenge | undefined {
  return challenges().find((one) => one.state === "open" && !one.run && !isMine(one));
}

/** The challenge that a game with these settings would decide. */
export function challengeAtStake({ deal_of }: Settings): Challenge | undefined {
  return challenges().find((one) => waitsForRun(one) && one.run?.game_id === deal_of);
}

/** Whether it is a run that the player has been sent, and has yet to answer. */
export function waitsForRun(challenge: Challenge): boolean {
  return (
    challenge.run !== null && !isMine(challenge) && ["open", "accepted"].includes(challenge.state)
  );
}

export function watchChallenges(listener: () => void, signal?: AbortSignal): void {
  changed.watch(listener, signal);
  watchIdentity(listener, signal);
}

/** With a `signal`, it tries again until it has them. */
export async function readChallenges(token: string, signal?: AbortSignal): Promise<void> {
  const number = ++reads;
  const answer = await call<ChallengeList>(apiAt.myChallenges, { token }).catch(() => undefined);
  // A later read has been sent, which knows better.
  if (number !== reads) return;
  if (answer) {
    latest = { token, list: answer.challenges, at: Date.now() };
    changed.tell();
  } else if (signal) {
    setTimeout(
      () => number === reads && !signal.aborted && readChallenges(token, signal),
      RETRY_MS,
    );
  }
}

export async function sendChallenge(body: NewChallenge): Promise<Challenge> {
  const sent = await change(apiAt.challenges, body);
  sentHere = sent.id;
  return sent;
}

export type Step = "accept" | "decline" | "withdraw" | "seen";

export function takeStep({ id }: Challenge, step: Step): Promise<Challenge> {
  return change(apiAt.challengeStep(id, step));
}

/** Whether it works or not, the list is current by the time that it ends. */
async function change(path: string, body?: object): Promise<Challenge> {
  try {
    return await callAsPlayer<Challenge>(path, { method: "POST", body });
  } finally {
    const token = knownIdentity()?.token;
    if (token) await readChallenges(token);
  }
}
