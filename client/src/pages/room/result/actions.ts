/** Where to go from a result. */

import type { Run } from "../../../api/types.ts";
import { pageAt } from "../../../base/addresses.ts";
import { type Child, h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { relaxedLevels } from "../../../base/preferences.ts";
import { setAttribute, show, write } from "../../../base/render.ts";
import { levelRequest, openRoom } from "../../../parts/open-room.ts";
import { reviewLink } from "../../../parts/review-link.ts";
import { canBeSent, sendRunButtons } from "../../../parts/rivals/send-run.ts";
import { asRequest } from "../../../parts/settings/request.ts";
import { button, link } from "../../../ui/buttons.ts";
import { confirmAction } from "../../../ui/dialog.ts";
import { emoteButton } from "../../../ui/emotes.ts";
import { icon } from "../../../ui/icons.ts";
import { fetchLevels } from "../lookups.ts";
import type { Session } from "../session.ts";
import type { RoomView } from "../view.ts";
import { takeSeatLink, whyWatching } from "../watchers.ts";
import { ownStanding } from "./verdict.ts";

const MAIN = "button primary large";

export function soloActions(session: Session, signal: AbortSignal): RoomView {
  const { settings, game_id } = session.room;
  const { mode, level, relaxed } = settings;
  const run = ownStanding(session);
  const rematch = () => session.send({ type: "rematch" });
  const onThisDeal = () => openRoom({ mode, deal_of: game_id ?? undefined });

  function choices(): Child[] {
    if (!run || settings.contest) return [];
    if (session.traits.daily) return [button("retry", t("result-practise"), rematch)];
    if (run.run) return runChoices(session, run.run, signal);
    if (session.traits.undo) {
      // A rematch would repeat a deal that this room was made to repeat.
      const fresh = () => openRoom(asRequest(settings));
      return [
        button("play", t("result-new-board"), settings.deal_of ? fresh : rematch, MAIN),
        button("retry", t("room-same-deal"), onThisDeal),
      ];
    }
    if (!run.cleared) {
      const relax = level && !relaxed && button("cup", t("result-relax"), () => playRelaxed(level));
      return [button("retry", t("result-retry"), rematch, MAIN), relax];
    }
    if (!level) {
      const ghost = session.traits.same_deal && button("ghost", t("result-race-ghost"), onThisDeal);
      const friend = game_id && canBeSent(settings, run) ? sendRunButtons(game_id, signal) : [];
      return [button("retry", t("result-again"), rematch, MAIN), ghost, ...friend];
    }
    const next = button(
      "play",
      t("result-next-level"),
      () => openRoom({ mode, level: level + 1, relaxed }),
      MAIN,
    );
    fetchLevels(signal).then((levels) => show(next, levels.length !== level));
    return [next, button("retry", t("result-again"), rematch)];
  }

  const out = level
    ? link("map", t("result-levels"), pageAt.levels)
    : link("home", t(run?.run?.over === false ? "menu-later" : "result-home"), pageAt.home);
  return { element: layOut(choices(), [...lookBack(session), out]) };
}

function runChoices({ send }: Session, { over }: Run, signal: AbortSignal): Child[] {
  const go = () => send({ type: "ready" });
  if (over) return [button("retry", t("classic-again"), go, MAIN)];
  const question = {
    title: t("classic-end"),
    detail: t("classic-end-detail"),
    action: t("classic-end"),
  };
  const end = async () => (await confirmAction(question, signal)) && send({ type: "resign" });
  return [button("play", t("classic-next"), go, MAIN), button("flag", t("classic-end"), end)];
}

/** The choice lasts, until it is switched off on the map of levels. */
function playRelaxed(level: number): void {
  relaxedLevels.set(true);
  openRoom(levelRequest(level));
}

export function roomActions(session: Session): RoomView {
  const { send } = session;
  const { settings } = session.room;
  const leave = () => session.me && send({ type: "leave" });
  const words = h("span");
  const onclick = () => send({ type: session.intent.ready ? "unready" : "rematch" });
  const rematch = h("button", { class: MAIN, onclick }, icon("retry"), words);
  const emotes = emoteButton((emote) => send({ type: "emote", emote }));
  const seated = h("div", { class: "row result-rematch" }, rematch, emotes);
  const takeSeat = takeSeatLink(session);
  const why = h("p", { class: "muted result-why", role: "status" });
  const start = button(
    "play",
    t("result-start-without"),
    () => send({ type: "start" }),
    "button gold",
  );
  const search = link("bolt", t("result-search"), pageAt.quickMatch(settings.mode), "button");
  const toLobby = () => send({ type: "configure", settings: asRequest(settings) });
  const lobby = button("settings", t("result-lobby"), toLobby);
  const home = link("home", t("result-home"), pageAt.home);
  search.onclick = home.onclick = () => void leave();
  const element = layOut(
    [seated, why, takeSeat.element, start, search, lobby],
    [...lookBack(session), home],
  );
  element.classList.add("with-rematch");

  return {
    element,
    draw() {
      const { me, room, intent } = session;
      const again = settings.quick_match ? t("result-unrated-rematch") : t("result-rematch");
      const isAlone = room.seats.length < 2;
      const canRematch = Boolean(me) && !settings.contest && !(isAlone && settings.quick_match);
      show(seated, canRematch);
      write(words, intent.ready ? t("result-waiting") : isAlone ? t("result-invite") : again);
      rematch.classList.toggle("primary", !intent.ready);
      takeSeat.draw();
      write(why, whyWatching(session) ?? "");
      show(why, whyWatching(session) !== undefined);
      show(start, session.canStartEarly);
      show(search, settings.quick_match);
      setAttribute(search, "class", canRematch ? "button" : MAIN);
      show(lobby, session.isHost);
    },
  };
}

function layOut(choices: Child[], ways: Child[]): HTMLElement {
  return h(
    "div",
    { class: "result-actions" },
    ...choices,
    h("div", { class: "row center wrap" }, ...ways),
  );
}

function lookBack({ room }: Session): HTMLElement[] {
  const game = room.game_id ?? "";
  return [reviewLink(game), link("eye", t("result-replay"), pageAt.replay(game))];
}
