/** The screen after a game: how it went, what it earned, and what to do next. */

import type { Run, Settings, Standing } from "../../../api/types.ts";
import { type Child, h } from "../../../base/dom.ts";
import { leftToRight } from "../../../base/format.ts";
import { t } from "../../../base/i18n.ts";
import { write } from "../../../base/render.ts";
import { prepareRecoveryOffer } from "../../../parts/devices/recovery.ts";
import { reportNamesButton } from "../../../parts/moderation/report-names.ts";
import { hasWords } from "../../../parts/modes.ts";
import { missedWords } from "../../../parts/sets/missed-words.ts";
import { gameTitle } from "../../../parts/settings/summary.ts";
import { timeOrTilesLeft } from "../../../parts/standing.ts";
import { teamBadge, teamName, teamScore, teamsOf } from "../../../parts/teams.ts";
import { announce } from "../../../ui/announce.ts";
import { avatar } from "../../../ui/avatar.ts";
import { celebrate } from "../../../ui/celebrate.ts";
import { icon } from "../../../ui/icons.ts";
import { makeWayFor } from "../../../ui/make-way.ts";
import { playEffect } from "../../../ui/sound/effects.ts";
import { tileArt } from "../../../ui/theme/art.ts";
import { toast } from "../../../ui/toast.ts";
import { livesBadge } from "../lives.ts";
import type { Session } from "../session.ts";
import { shownPlayers } from "../shown-players.ts";
import { starRow } from "../stars.ts";
import type { RoomView } from "../view.ts";
import { watcherList } from "../watchers.ts";
import { roomActions, soloActions } from "./actions.ts";
import { feats } from "./feats.ts";
import { rewards } from "./rewards.ts";
import { FEW_ROWS, standingsList } from "./standings.ts";
import { ownStanding, type Verdict, verdictOf } from "./verdict.ts";

const MOOD_SOUNDS = { won: "win", lost: "lose", neutral: "start" } as const;

/** `isNews` if the game ended before the player's eyes, and not before a reload. */
export function resultScreen(session: Session, isNews: boolean, signal: AbortSignal): RoomView {
  const { settings, game_id } = session.room;
  const { solo } = session.traits;
  const verdict = verdictOf(session);
  const headline = h("h1", { tabIndex: -1 });
  const watchers = watcherList(session);
  const figures = h("div", { class: "result-figures" }, ...mainFigures(session));
  const feat = feats(session, isNews, signal);
  const standings = solo ? undefined : standingsList(session, signal);
  const actions = solo ? soloActions(session, signal) : roomActions(session);
  const report = reportNamesButton(() => shownPlayers(session), signal);
  const element = h(
    "section",
    { class: "card result", "data-mood": verdict.mood },
    feat.element,
    h(
      "div",
      { class: "result-head" },
      emblem(session, verdict),
      h(
        "p",
        { class: "muted" },
        (verdict.mood === "won" && settings.level) || settings.run
          ? t(`mode-name-${settings.mode}`)
          : gameTitle(settings),
      ),
      headline,
      figures,
    ),
    h(
      "div",
      { class: "stack result-body" },
      standings?.element ?? rewards(session, feat.award, signal),
      watchers.element,
      report.element,
      actions.element,
      game_id && hasWords(settings) && missedWords(game_id, signal),
    ),
  );
  const isCrowded = session.room.standings.length > FEW_ROWS;
  element.classList.toggle("crowded", isCrowded);
  if (isCrowded) makeWayFor("lobby", signal);

  if (isNews && hasEarnedSomething(session)) prepareRecoveryOffer();
  if (isNews) {
    // Once the screen is on the page, and each in a task of its own to spare a slow phone.
    setTimeout(() => {
      headline.focus({ preventScroll: true });
      const lines = [...figures.children].map((line) => line.textContent);
      announce([verdict.headline, ...lines].join(" "));
    });
    setTimeout(() => playEffect(MOOD_SOUNDS[verdict.mood]));
    if (verdict.mood === "won") setTimeout(() => celebrate(signal));
  }
  return {
    element,
    hear(message, before) {
      if (message.type === "refused" && message.ref === null)
        toast(t(`refusal-${message.reason}`), "warning");
      standings?.hear?.(message, before);
    },
    draw() {
      // The winner may rename or erase themselves.
      write(headline, verdictOf(session).headline);
      for (const view of [standings, watchers, actions, report]) view?.draw?.();
    },
  };
}

/** A rank, stars, or a record against another person. */
function hasEarnedSomething(session: Session): boolean {
  const own = ownStanding(session);
  const people = session.room.standings.filter(({ player }) => player && !player.bot);
  return own !== undefined && (own.ranked || own.stars !== null || people.length > 1);
}

function emblem({ room }: Session, verdict: Verdict): HTMLElement {
  const earned = room.standings[0]?.stars;
  const stars = starRow();
  stars.light(earned ?? 0);
  const { winner } = verdict;
  const picture = winner ? avatar(winner.player) : icon(verdict.icon);
  const medal = h("span", { class: "result-medal", "data-seat": winner?.seat }, picture);
  const art = earned ? [stars.element] : [tileArt(0), medal, tileArt(0)];
  return h("div", { class: earned ? "result-emblem" : "result-emblem linked" }, ...art);
}

function mainFigures(session: Session): Child[] {
  const { standings, ended_at_ms } = session.room;
  const rating = ownStanding(session)?.rating;
  if (rating) {
    const [before, after] = [Math.round(rating.before), Math.round(rating.after)];
    const change = leftToRight(`${after < before ? "−" : "+"}${Math.abs(after - before)}`);
    return [
      h("p", { class: "result-figure number" }, after, " ", h("small", {}, change)),
      h("p", { class: "muted" }, t("result-rating")),
    ];
  }
  const teams = session.traits.own_boards ? [] : teamsOf(standings);
  if (teams.length > 0) {
    const total = (team: number) =>
      teamBadge(team, `${teamName(team)} ${teamScore(standings, team)}`);
    return [h("p", { class: "badges number" }, ...teams.map(total))];
  }
  const shown = standings.find(({ cleared }) => cleared) ?? standings[0];
  if (!shown || session.traits.rivals) return [];
  if (shown.run) return runFigures(shown, shown.run, session.room.settings);
  const { time_ms } = shown;
  const points = t("standing-points", {
    points: standings.reduce((sum, { score }) => sum + score, 0),
  });
  if (time_ms !== null && !session.traits.clock)
    return [h("p", { class: "result-figure number" }, points)];
  const penalty = time_ms === null ? 0 : time_ms - (ended_at_ms ?? time_ms);
  return [
    h("p", { class: "result-figure number" }, timeOrTilesLeft(shown)),
    h(
      "p",
      { class: "muted" },
      points,
      penalty > 0 && ` · ${t("result-penalties", { seconds: penalty / 1000 })}`,
    ),
  ];
}

function runFigures({ score, cleared }: Standing, run: Run, settings: Settings): Child[] {
  const forTime = run.score - score - (settings.run?.score ?? 0);
  return [
    h("p", { class: "result-figure number" }, t("standing-points", { points: run.score })),
    run.over
      ? h(
          "p",
          { class: "muted" },
          t("classic-boards-cleared", { boards: run.board - Number(!cleared) }),
        )
      : h("p", { class: "muted" }, t("classic-board-points", { links: score, time: forTime })),
    !run.over && h("p", { class: "muted" }, livesBadge(run.lives), " · ", t("classic-earned")),
  ];
}
