/** On every page but a game's, the challenge that most needs the player. A game tells of one in its status line. */

import { challenges, isMine, watchChallenges } from "../../api/challenges.ts";
import type { Challenge } from "../../api/types.ts";
import { h } from "../../base/dom.ts";
import { formatClock, formatTime } from "../../base/format.ts";
import { languageTag, t } from "../../base/i18n.ts";
import { navigate, onDraw } from "../../base/navigation.ts";
import { every, render, setAttribute, show, write } from "../../base/render.ts";
import { playerName } from "../../parts/names.ts";
import { accept, step } from "../../parts/rivals/steps.ts";
import { gameTitle } from "../../parts/settings/summary.ts";
import { announce } from "../../ui/announce.ts";
import { avatar } from "../../ui/avatar.ts";
import { dismissButton } from "../../ui/buttons.ts";
import { isPlaying } from "../../ui/make-way.ts";

type Action = [label: string, act: () => unknown];

interface Notice {
  challenge: Challenge;
  title: string;
  detail: string;
  go?: Action;
  dismiss: Action;
}

/** Runs and results that the player has left for later. The home page still lists them. */
const putOff = new Set<string>();

export function challengeBar(): HTMLElement {
  const detail = h("small", { class: "truncate" });
  const element = h("aside", { class: "row challenge-bar", hidden: true });

  function content({ challenge, title, go, dismiss }: Notice) {
    if (!isPlaying()) announce(title);
    const close = async () => {
      await dismiss[1]();
      draw();
    };
    return [
      avatar(isMine(challenge) ? challenge.rival : challenge.challenger),
      h("a", { href: challenge.url }, h("strong", { class: "truncate" }, title), detail),
      go && h("button", { class: "button gold", onclick: go[1] }, go[0]),
      dismissButton(dismiss[0], close),
    ];
  }

  function draw(): void {
    const notice = mostPressing();
    show(element, notice !== undefined);
    if (!notice) return;
    setAttribute(element, "aria-label", t("rivals-challenge"));
    write(detail, notice.detail);
    element.classList.toggle("pressing", notice.challenge.run === null);
    render(element, [notice.challenge.id, notice.title, languageTag()], () => content(notice));
  }

  onDraw(draw);
  watchChallenges(draw);
  every(1000, draw);
  return element;
}

function mostPressing(): Notice | undefined {
  const elsewhere = challenges().filter(({ url }) => url !== location.pathname);
  const live = elsewhere.filter(({ run }) => !run);
  const inOrder = [...live.filter((one) => !isMine(one)), ...live, ...elsewhere];
  return inOrder.map(noticeOf).find(Boolean);
}

function noticeOf(challenge: Challenge): Notice | undefined {
  const { id, url, state, run, result, seen, settings, expires_in_ms } = challenge;
  const [rival, challenger] = [playerName(challenge.rival), playerName(challenge.challenger)];
  const stepTo = (label: string, name: "decline" | "withdraw"): Action => [
    label,
    () => step(challenge, name),
  ];
  const play: Action = [t("rivals-play"), () => accept(challenge)];
  const later: Action = [t("rivals-later"), () => putOff.add(id)];
  if (isMine(challenge) && result && !seen && !putOff.has(id)) {
    const go: Action = [t("rivals-see"), () => navigate(url)];
    return {
      challenge,
      title: t("rivals-played-your-run", { name: rival }),
      detail: t(`rivals-result-${result}`),
      go,
      dismiss: later,
    };
  }
  if (state !== "open") return undefined;
  if (run) {
    if (isMine(challenge) || putOff.has(id)) return undefined;
    return {
      challenge,
      title: t("rivals-sent-you-run", { name: challenger }),
      detail: t("rivals-to-beat", { time: formatTime(run.time_ms ?? 0) }),
      go: play,
      dismiss: later,
    };
  }
  const detail = `${gameTitle(settings)} · ${formatClock(expires_in_ms)}`;
  return isMine(challenge)
    ? {
        challenge,
        title: t("rivals-waiting-for", { name: rival }),
        detail,
        dismiss: stepTo(t("rivals-withdraw"), "withdraw"),
      }
    : {
        challenge,
        title: t("rivals-challenges-you", { name: challenger }),
        detail,
        go: play,
        dismiss: stepTo(t("rivals-decline"), "decline"),
      };
}
