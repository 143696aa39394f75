/** One challenge, from its sending to its result, as either side sees it. */

import { asOfNow, isMine, takeStep, watchChallenges } from "../../api/challenges.ts";
import { failedWith } from "../../api/http.ts";
import { callAsVisitor } from "../../api/identity.ts";
import type { Challenge, Rival } from "../../api/types.ts";
import { apiAt } from "../../base/addresses.ts";
import { fill, h } from "../../base/dom.ts";
import { formatClock } from "../../base/format.ts";
import { setAddress } from "../../base/history.ts";
import { t } from "../../base/i18n.ts";
import { type Page, setTitle } from "../../base/navigation.ts";
import { every, render, write } from "../../base/render.ts";
import { fetchRival } from "../../parts/rivals/record.ts";
import { loadingState, notFoundState } from "../../ui/states.ts";
import { challengeCard, takersOf } from "./card.ts";

export const page: Page = async ({ root, params, signal, onStale }) => {
  const clock = h("p", { class: "number", role: "timer" });
  const card = h("section", { class: "card stack challenge" });
  // A chat app may have run the link into the words after it.
  const id = (params.id ?? "").slice(0, 36);
  let latest: { challenge: Challenge; rival?: Rival; at: number } | undefined;
  let reads = 0;

  async function read(): Promise<void> {
    const number = ++reads;
    try {
      const challenge = await callAsVisitor<Challenge>(apiAt.challenge(id), { signal });
      const at = Date.now();
      const rival = await fetchRival(
        isMine(challenge) ? challenge.rival : challenge.challenger,
        signal,
      );
      if (number !== reads || signal.aborted) return;
      latest = { challenge, rival, at };
      if (challenge.url !== location.pathname) setAddress(challenge.url, { replace: true });
      if (!card.isConnected) fill(root, card);
      draw();
      if (challenge.result && isMine(challenge) && !challenge.seen)
        await takeStep(challenge, "seen");
    } catch (error) {
      if (!failedWith(error, "not_found")) throw error;
      fill(root, notFoundState(t("challenge-missing"), t("challenge-missing-detail")));
    }
  }

  function draw(): void {
    if (!latest) return;
    const { expires_in_ms, ...challenge } = asOfNow(latest.challenge, latest.at);
    const shown = { challenge: { ...challenge, expires_in_ms: 0 }, rival: latest.rival };
    write(clock, t("challenge-open-for", { time: formatClock(expires_in_ms) }));
    const takers = takersOf(shown.challenge);
    render(card, { ...shown, takers }, (state) => challengeCard({ ...state, clock, signal }));
  }

  setTitle(t("rivals-challenge"));
  root.append(loadingState());
  await read();
  // What is on screen stays until the server answers again.
  const refresh = () => void read().catch(() => {});
  watchChallenges(refresh, signal);
  onStale(refresh);
  every(1000, draw, signal);
};
