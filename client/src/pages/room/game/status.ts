/** The line under the board: standing facts, and over them whatever has just happened. */

import { hidesAName } from "../../../api/fold.ts";
import { h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { render, show, write } from "../../../base/render.ts";
import { gravityIcon, gravityName } from "../../../board/gravity.ts";
import { isTurnedIn } from "../../../parts/settings/shape.ts";
import { whyUncounted } from "../../../parts/stakes.ts";
import { teamBadge, teamName, teamScore, teamsOf } from "../../../parts/teams.ts";
import { announce } from "../../../ui/announce.ts";
import { type IconName, icon } from "../../../ui/icons.ts";
import { playEffect } from "../../../ui/sound/effects.ts";
import type { Session } from "../session.ts";
import type { RoomView } from "../view.ts";
import { whyWatching } from "../watchers.ts";
import type { Attention } from "./attention.ts";

const SHOWN_MS = 3500;
const IDLE_WARNING_MS = 10_000;

/** Shows and announces a message, in the colour of the seat that caused it. */
export type Say = (message: string, iconName: IconName, seat?: number) => void;

interface StatusLine extends RoomView {
  say: Say;
  /** While it is shown, it stands over the facts and under the news. */
  addLine(line: HTMLElement): void;
}

export function statusLine(session: Session, attention: Attention): StatusLine {
  const { gravity, edge_paths } = session.room.settings;
  const tilesLeft = h("span", { class: "number" });
  // Stands in for those words where the line is crowded.
  const count = h("b", { class: "number", "aria-hidden": true });
  const pull = h("span", { class: "game-fact game-gravity", hidden: gravity === "none" });
  const uncounted = h(
    "span",
    { class: "game-fact" },
    icon("cup"),
    h("span", {}, session.traits.solo ? t("status-unranked") : t("status-unrated")),
  );
  const addsUp = Boolean(session.room.settings.teams) && !session.traits.own_boards;
  const totals = h("span", { class: "game-fact game-totals number", hidden: !addsUp });
  const facts = h(
    "p",
    { class: "game-facts" },
    totals,
    h("span", { class: "game-fact game-count" }, icon("grid"), count, tilesLeft),
    pull,
    !edge_paths &&
      h(
        "span",
        { class: "game-fact game-edges" },
        icon("lock"),
        h("span", { class: "truncate" }, t("status-no-edges")),
      ),
    uncounted,
  );
  const idle = h("p", { class: "game-news urgent", hidden: true });
  const element = h("div", { class: "game-status" }, idle, facts);
  let news: HTMLElement | undefined;

  const say: Say = (message, iconName, seat) => {
    const colour = seat === undefined ? undefined : session.colourOf(seat);
    const note = h("p", { class: "game-news", "data-seat": colour }, icon(iconName), message);
    news?.remove();
    news = note;
    idle.after(note);
    setTimeout(() => note.remove(), SHOWN_MS);
    announce(message);
  };
  const why = whyWatching(session);
  if (why) say(why, "eye");

  function drawIdleWarning(): void {
    const left = (session.me?.idle_at_ms ?? Infinity) - session.now;
    const warns = session.isIn && left < IDLE_WARNING_MS;
    const warning = t("status-idle", { seconds: Math.max(0, Math.ceil(left / 1000)) });
    if (warns) write(idle, warning);
    if (warns && idle.hidden) {
      playEffect("warning");
      announce(warning);
    }
    show(idle, warns);
  }

  function drawTotals(): void {
    const { players } = session;
    const scores = teamsOf(players).map((team) => ({ team, score: teamScore(players, team) }));
    render(totals, scores, () =>
      scores.flatMap(({ team, score }) => [
        h("span", { class: "visually-hidden" }, teamName(team)),
        teamBadge(team, String(score)),
      ]),
    );
  }

  function draw(): void {
    const { board } = attention;
    const isUncounted = whyUncounted(session.room.stakes.reason) !== undefined;
    drawIdleWarning();
    show(uncounted, isUncounted);
    facts.classList.toggle(
      "crowded",
      [addsUp, gravity !== "none", !edge_paths, isUncounted].filter(Boolean).length > 1,
    );
    show(facts, Boolean(board));
    if (!board) return;
    if (addsUp) drawTotals();
    write(count, board.tiles.length);
    write(tilesLeft, t("standing-tiles-left", { tiles: board.tiles.length }));
    render(pull, isTurnedIn(session.room.settings, board), (transposed) => [
      gravityIcon(gravity, transposed),
      h("span", { class: "truncate" }, gravityName(gravity, transposed)),
    ]);
  }

  return {
    element,
    draw,
    say,
    addLine: (line) => facts.before(line),
    hear(message, before) {
      if (hidesAName(before, message)) news?.remove();
    },
  };
}
