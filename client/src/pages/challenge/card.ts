/** What a challenge's page says and offers in each state. */

import { challenges, isMine } from "../../api/challenges.ts";
import type { Challenge, ChallengeRun, Player, Rival } from "../../api/types.ts";
import { inFull, pageAt } from "../../base/addresses.ts";
import { type Child, h } from "../../base/dom.ts";
import { formatTime } from "../../base/format.ts";
import { t } from "../../base/i18n.ts";
import { playerName } from "../../parts/names.ts";
import { reviewLink } from "../../parts/review-link.ts";
import { offerRuns, openChallenge } from "../../parts/rivals/challenge-dialog.ts";
import { recordText, rivalRow } from "../../parts/rivals/record.ts";
import { accept, step } from "../../parts/rivals/steps.ts";
import { gameTitle, ruleBadges } from "../../parts/settings/summary.ts";
import { shareLink } from "../../parts/share/link.ts";
import { avatar } from "../../ui/avatar.ts";
import { button, link } from "../../ui/buttons.ts";

const MAIN = "button primary large";

interface Shown {
  challenge: Challenge;
  /** The other player, if there is one yet. */
  rival: Rival | undefined;
  takers: Challenge[];
  /** The time left, which the page keeps current. */
  clock: HTMLElement;
  signal: AbortSignal;
}

/** For the maker of a link: those who have taken it up. */
export function takersOf(made: Challenge): Challenge[] {
  if (made.rival || !isMine(made)) return [];
  const hasTaken = ({ run, state }: Challenge) =>
    run?.game_id === made.run?.game_id && (state === "accepted" || state === "answered");
  return challenges()
    .filter(hasTaken)
    .map((taken) => ({ ...taken, expires_in_ms: 0 }));
}

export function challengeCard(shown: Shown): Child[] {
  const { challenge, rival, clock } = shown;
  const { settings, run, state } = challenge;
  const other = isMine(challenge) ? challenge.rival : challenge.challenger;
  const head = h(
    "div",
    { class: "challenge-head" },
    avatar(other ?? challenge.challenger),
    h("h1", {}, headline(challenge)),
    h(
      "p",
      { class: "muted" },
      [gameTitle(settings), rival && recordText(rival.record)].filter(Boolean).join(" · "),
    ),
    ruleBadges(settings),
    state === "open" && !run && clock,
    state !== "answered" && run && h("p", { class: "challenge-time number" }, timeOf(run)),
  );
  const ownRun = challenge.answer && (isMine(challenge) ? run : challenge.answer);
  const review = ownRun && reviewLink(ownRun.game_id);
  return [head, ...body(shown), review, link("home", t("challenge-home"), pageAt.home)];
}

function headline(challenge: Challenge): string {
  const { state, run, result } = challenge;
  const [mine, rival, challenger] = [
    isMine(challenge),
    playerName(challenge.rival),
    playerName(challenge.challenger),
  ];
  if (result === "drawn") return t("rivals-result-drawn");
  if (result)
    return (result === "won") === mine
      ? t("rivals-result-won")
      : t("challenge-wins", { name: mine ? rival : challenger });
  if (state === "declined")
    return mine ? t("rivals-declined-by", { name: rival }) : t("challenge-declined");
  if (state === "withdrawn") return t("challenge-withdrawn");
  if (state === "expired")
    return mine && challenge.rival
      ? t("rivals-no-answer-from", { name: rival })
      : t("challenge-expired");
  if (run && mine)
    return challenge.rival ? t("challenge-sent-to", { name: rival }) : t("challenge-your-link");
  if (run) return t("challenge-beat-it", { name: challenger });
  if (state === "accepted") return t("challenge-accepted");
  return mine
    ? t("rivals-waiting-for", { name: rival })
    : t("rivals-challenges-you", { name: challenger });
}

function body({ challenge, rival, takers, signal }: Shown): Child[] {
  const { state, run, answer, room_code, url } = challenge;
  const isWaiting = state === "open" || (state === "accepted" && run);
  if (isWaiting && !isMine(challenge))
    return [
      run && h("p", {}, t("challenge-run-rules")),
      button("play", t("rivals-play"), () => accept(challenge), MAIN),
      challenge.rival && button("close", t("rivals-decline"), () => step(challenge, "decline")),
    ];
  const list = h("ul", { class: "row-list" }, ...takers.map(takerRow));
  if (isWaiting)
    return [
      run && h("p", {}, challenge.rival ? t("challenge-will-hear") : t("rivals-link-detail")),
      !challenge.rival && shareLink(inFull(url)),
      list,
      state === "open" && button("undo", t("rivals-withdraw"), () => step(challenge, "withdraw")),
    ];
  if (state === "accepted")
    return [link("play", t("challenge-to-room"), pageAt.room(room_code ?? ""), MAIN)];
  if (run && answer)
    list.append(runRow(challenge.challenger, run), runRow(challenge.rival, answer));
  if (!rival || rival.blocked || !recordText(rival.record)) return [list];
  // They did not come to a game now, but may to a run.
  return state === "expired" && !run && isMine(challenge)
    ? [button("ghost", t("rivals-send-instead"), () => offerRuns(rival.player, signal), MAIN)]
    : [
        list,
        button(
          "swords",
          t("challenge-again"),
          () => openChallenge(rival, signal),
          answer ? MAIN : "button",
        ),
      ];
}

function runRow(player: Player | null, run: ChallengeRun): HTMLElement {
  const replay = link("eye", t("challenge-replay"), pageAt.replay(run.game_id), "button small");
  return rivalRow(player, [h("b", { class: "number" }, timeOf(run))], replay);
}

function takerRow({ rival, answer, url }: Challenge): HTMLElement {
  return rivalRow(
    rival,
    [answer ? timeOf(answer) : t("challenge-not-yet")],
    link("forward", t("rivals-see"), url, "button small"),
  );
}

function timeOf({ time_ms }: ChallengeRun): string {
  return time_ms === null ? t("challenge-not-cleared") : formatTime(time_ms);
}
