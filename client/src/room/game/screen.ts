/** The screen from the countdown to the last link. Its parts are laid out by game.css. */

import type { Settings } from "../../api/types.ts";
import { h } from "../../dom.ts";
import { levelName, MODE_ICONS, modeName } from "../../settings/names.ts";
import { layoutOf, shapeOf } from "../../settings/shape.ts";
import { makeWayFor } from "../../shell/layout.ts";
import { settingsButton } from "../../shell/settings.ts";
import { icon } from "../../ui/icons.ts";
import { hasGhost } from "../modes.ts";
import type { Part } from "../part.ts";
import type { Session } from "../session.ts";
import { t } from "../text.ts";
import { arrange } from "./arrangement.ts";
import { Attention } from "./attention.ts";
import { commentary } from "./commentary.ts";
import { curtain } from "./curtain.ts";
import { ghostCard } from "./ghost.ts";
import { levelCard } from "./level.ts";
import { menuButton } from "./menu.ts";
import { seatCard } from "./seat.ts";
import { statusLine } from "./status.ts";
import { Table } from "./table.ts";
import { timer } from "./timer.ts";
import { toolbar } from "./toolbar.ts";

const TICK_MS = 100;
/** The frame that shows a link is the busiest, so the figures around the board sit it out. */
const AFTER_LINK_MS = 40;

export function gameScreen(session: Session, choseToWatch: boolean, signal: AbortSignal): Part {
  const { settings, seats } = session.room;
  const { mode } = settings;
  const attention = new Attention(session);
  const status = statusLine(session, attention, choseToWatch);
  const table = new Table(session, attention, status.say, signal);
  const cover = curtain(session, titleOf(settings));
  const tools = toolbar(session, attention, table, signal);
  const clock = timer(session);
  const cards = seats.map((seat) => seatCard(session, seat, attention, signal));
  if (settings.level) cards.push(levelCard(session, settings.level, signal));
  if (hasGhost(settings)) cards.push(ghostCard(session, signal));
  const parts = [table, cover, status, tools, clock, ...cards];
  const comment = commentary(session, status.say);

  const cardList = h("ul", { class: "game-cards" }, ...cards.map((card) => card.element));
  const stage = h("div", { class: "game-stage" }, table.element, cover.element);
  cardList.classList.toggle("many", cards.length > 3);
  const element = h(
    "div",
    { class: settings.time_limit_ms === null ? "game" : "game with-clock", "data-mode": mode },
    h(
      "div",
      { class: "game-bar" },
      menuButton(session, signal),
      h("h1", { class: "game-title" }, icon(MODE_ICONS[mode]), titleOf(settings)),
      clock.element,
      settingsButton(),
    ),
    cardList,
    stage,
    status.element,
    tools.element,
  );

  makeWayFor("game", signal);
  const shape = shapeOf(layoutOf(settings));
  const rearrange = () => arrange({ element, stage, cards: cardList, tools: tools.element }, shape);
  addEventListener("resize", rearrange, { signal });

  let putOff = 0;
  const draw = () => {
    if (!putOff) for (const part of parts) part.draw?.();
  };
  const catchUp = () => {
    putOff = 0;
    if (!signal.aborted) draw();
  };
  const ticking = setInterval(draw, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(ticking));
  return {
    element,
    arrived: rearrange,
    draw,
    hear(message, before) {
      for (const part of parts) part.hear?.(message, before);
      comment(message);
      if (message.type === "removed") putOff ||= setTimeout(catchUp, AFTER_LINK_MS);
    },
  };
}

function titleOf(settings: Settings): string {
  if (settings.level) return levelName(settings.level);
  return hasGhost(settings) ? t.ghostRace : modeName[settings.mode];
}
