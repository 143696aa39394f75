/** What a challenge's page says and offers in each state. */

import { challenges, isMine } from "../../api/challenges.ts";
import type { Challenge, ChallengeRun, Player, Rival } from "../../api/types.ts";
import { inFull, pageAt } from "../../base/addresses.ts";
import { type Child, h } from "../../base/dom.ts";
import { formatTime } from "../../base/format.ts";
import { playerName } from "../../parts/names.ts";
import { reviewLink } from "../../parts/review-link.ts";
import { offerRuns, openChallenge } from "../../parts/rivals/challenge-dialog.ts";
import { recordText, rivalRow } from "../../parts/rivals/record.ts";
import { accept, step } from "../../parts/rivals/steps.ts";
import { t as shared } from "../../parts/rivals/text.ts";
import { gameTitle, ruleBadges } from "../../parts/settings/summary.ts";
import { shareLink } from "../../parts/share/link.ts";
import { avatar } from "../../ui/avatar.ts";
import { button, link } from "../../ui/buttons.ts";
import { t } from "./text.ts";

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
  return [head, ...body(shown), review, link("home", t.home, pageAt.home)];
}

function headline(challenge: Challenge): string {
  const { state, run, result } = challenge;
  const [mine, rival, challenger] = [
    isMine(challenge),
    playerName(challenge.rival),
    playerName(challenge.challenger),
  ];
  if (result === "drawn") return shared.drawn;
  if (result) return (result === "won") === mine ? shared.won : t.wins(mine ? rival : challenger);
  if (state === "declined") return mine ? shared.declinedBy(rival) : t.declined;
  if (state === "withdrawn") return t.withdrawn;
  if (state === "expired") return mine && challenge.rival ? shared.noAnswerFrom(rival) : t.expired;
  if (run && mine) return challenge.rival ? t.sentTo(rival) : t.yourLink;
  if (run) return t.beatIt(challenger);
  if (state === "accepted") return t.accepted;
  return mine ? shared.waitingFor(rival) : shared.challengesYou(challenger);
}

function body({ challenge, rival, takers, signal }: Shown): Child[] {
  const { state, run, answer, room_code, url } = challenge;
  const isWaiting = state === "open" || (state === "accepted" && run);
  if (isWaiting && !isMine(challenge))
    return [
      run && h("p", {}, t.runRules),
      button("play", shared.play, () => accept(challenge), MAIN),
      challenge.rival && button("close", shared.decline, () => step(challenge, "decline")),
    ];
  const list = h("ul", { class: "row-list" }, ...takers.map(takerRow));
  if (isWaiting)
    return [
      run && h("p", {}, challenge.rival ? t.willHear : shared.linkDetail),
      !challenge.rival && shareLink(inFull(url)),
      list,
      state === "open" && button("undo", shared.withdraw, () => step(challenge, "withdraw")),
    ];
  if (state === "accepted") return [link("play", t.toRoom, pageAt.room(room_code ?? ""), MAIN)];
  if (run && answer)
    list.append(runRow(challenge.challenger, run), runRow(challenge.rival, answer));
  if (!rival || rival.blocked || !recordText(rival.record)) return [list];
  // They did not come to a game now, but may to a run.
  return state === "expired" && !run && isMine(challenge)
    ? [button("ghost", shared.sendInstead, () => offerRuns(rival.player, signal), MAIN)]
    : [
        list,
        button("swords", t.again, () => openChallenge(rival, signal), answer ? MAIN : "button"),
      ];
}

function runRow(player: Player | null, run: ChallengeRun): HTMLElement {
  const replay = link("eye", t.replay, pageAt.replay(run.game_id), "button small");
  return rivalRow(player, [h("b", { class: "number" }, timeOf(run))], replay);
}

function takerRow({ rival, answer, url }: Challenge): HTMLElement {
  return rivalRow(
    rival,
    [answer ? timeOf(answer) : t.notYet],
    link("forward", shared.see, url, "button small"),
  );
}

function timeOf({ time_ms }: ChallengeRun): string {
  return time_ms === null ? t.notCleared : formatTime(time_ms);
}
