/** The screen from the countdown to the last link. Its pieces are laid out by game.css. */

import type { Settings } from "../../../api/types.ts";
import { h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { every } from "../../../base/render.ts";
import { portrait } from "../../../board/geometry.ts";
import { contestGameName } from "../../../parts/contests.ts";
import { hasGhost, MODE_ICONS } from "../../../parts/modes.ts";
import { levelName } from "../../../parts/names.ts";
import { preferencesButton } from "../../../parts/preferences.ts";
import { gameTitle } from "../../../parts/settings/summary.ts";
import { byTeam } from "../../../parts/teams.ts";
import { icon } from "../../../ui/icons.ts";
import { makeWayFor } from "../../../ui/make-way.ts";
import type { Session } from "../session.ts";
import { guardGame, reportAttention } from "../stepping-away.ts";
import type { RoomView } from "../view.ts";
import { arrange } from "./arrangement.ts";
import { Attention } from "./attention.ts";
import { commentary } from "./commentary.ts";
import { curtain } from "./curtain.ts";
import { ghostCard } from "./ghost.ts";
import { levelCard } from "./level.ts";
import { menuButton } from "./menu.ts";
import { narration } from "./narration.ts";
import { followNews } from "./news.ts";
import { runCard } from "./run.ts";
import { seatCard } from "./seat.ts";
import { lessons } from "./specials.ts";
import { statusLine } from "./status.ts";
import { Table } from "./table.ts";
import { timer } from "./timer.ts";
import { toolbar } from "./toolbar.ts";

const TICK_MS = 100;
/** The frame that shows a link is the busiest, so the views around the board are drawn this much later. */
const AFTER_LINK_MS = 40;

export function gameScreen(session: Session, signal: AbortSignal): RoomView {
  const { settings } = session.room;
  const { mode } = settings;
  const attention = new Attention(session);
  const status = statusLine(session, attention);
  const table = new Table(session, attention, status.say, signal);
  const cover = curtain(session, titleOf(settings));
  const tools = toolbar(session, attention, table, signal);
  const clock: RoomView = session.gauge ?? timer(session);
  const cards = byTeam(session.players).map((seat) => seatCard(session, seat, attention, signal));
  if (settings.run) cards.push(runCard(session));
  if (settings.level && !settings.relaxed) cards.push(levelCard(session, settings.level, signal));
  if (hasGhost(settings)) cards.push(ghostCard(session, signal));
  const lesson = lessons(session, table.element);
  status.addLine(lesson.element);
  const views = [table, cover, status, lesson, tools, clock, ...cards];
  const comment = commentary(session, status.say);
  const narrate = narration(session);
  const menu = menuButton(session, signal);
  followNews(status.say, menu, signal);

  const cardList = h("ul", { class: "game-cards" }, ...cards.map((card) => card.element));
  const stage = h("div", { class: "game-stage" }, table.element, cover.element);
  cardList.classList.toggle("many", cards.length > 3);
  const element = h(
    "div",
    { class: "game" },
    h(
      "div",
      { class: "game-bar" },
      menu,
      h("h1", { class: "game-title" }, icon(MODE_ICONS[mode]), titleOf(settings)),
      clock.element,
      preferencesButton(),
    ),
    cardList,
    stage,
    status.element,
    tools.element,
  );

  // The stylesheets go by traits too.
  for (const trait of ["clock", "own_boards", "link_bonus"] as const) {
    element.classList.toggle(trait.replace("_", "-"), session.traits[trait]);
  }
  if (session.gauge) element.classList.add("clock");
  makeWayFor("game", signal);
  guardGame(session, signal);
  reportAttention(session, signal);
  const rearrange = () =>
    arrange({ element, stage, cards: cardList, tools: tools.element }, settings);
  addEventListener("resize", rearrange, { signal });
  // Firefox and WebKit report a turn of the screen only after its new size.
  portrait.addEventListener("change", rearrange, { signal });

  let putOff = 0;
  const draw = () => {
    table.element.classList.toggle("game-covered", session.room.halted);
    if (!putOff) for (const view of views) view.draw?.();
  };
  const catchUp = () => {
    putOff = 0;
    if (!signal.aborted) draw();
  };
  every(TICK_MS, draw, signal);
  return {
    element,
    arrived: rearrange,
    draw,
    hear(message, before) {
      // First, so that any more important announcement replaces it.
      narrate(message);
      for (const view of views) view.hear?.(message, before);
      comment(message, before);
      if (message.type === "started" && document.hidden) session.send({ type: "away" });
      if (message.type === "removed") putOff ||= setTimeout(catchUp, AFTER_LINK_MS);
    },
  };
}

function titleOf(settings: Settings): string {
  if (settings.contest) return contestGameName(settings.mode, settings.contest);
  if (settings.run) return gameTitle(settings);
  if (settings.level) return levelName(settings.level);
  return hasGhost(settings) ? t("room-ghost-race") : t(`mode-name-${settings.mode}`);
}
