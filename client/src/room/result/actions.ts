/** Where to go from a result. */

import { openRoom } from "../../api/rooms.ts";
import { type Child, h, write } from "../../dom.ts";
import { asRequest } from "../../settings/form.ts";
import { emoteButton } from "../../ui/emotes.ts";
import { icon } from "../../ui/icons.ts";
import { button, link } from "../buttons.ts";
import { fetchLevels } from "../lookups.ts";
import type { Part } from "../part.ts";
import type { Session } from "../session.ts";
import { t as shared } from "../text.ts";
import { t } from "./text.ts";
import { ownStanding } from "./verdict.ts";

const MAIN = "button primary large";

export function soloActions(session: Session, signal: AbortSignal): Part {
  const { settings, game_id } = session.room;
  const { mode, level } = settings;
  const run = ownStanding(session);
  const rematch = () => session.send({ type: "rematch" });
  const onThisDeal = (as: "timed" | "casual") => () =>
    openRoom({ mode: as, deal_of: game_id ?? undefined });

  function choices(): Child[] {
    if (!run) return [];
    if (mode === "daily") return [button("retry", t.practise, rematch)];
    if (mode === "casual") {
      // A rematch would repeat a deal that this room was made to repeat.
      const fresh = () => openRoom(asRequest(settings));
      return [
        button("play", t.newBoard, settings.deal_of ? fresh : rematch, MAIN),
        button("retry", shared.sameDeal, onThisDeal("casual")),
      ];
    }
    if (!run.cleared) return [button("retry", t.retry, rematch, MAIN)];
    if (!level) {
      const ghost = button("ghost", t.raceGhost, onThisDeal("timed"));
      return [button("retry", t.again, rematch, MAIN), ghost];
    }
    const next = button("play", t.nextLevel, () => openRoom({ mode, level: level + 1 }), MAIN);
    fetchLevels(signal).then((levels) => {
      next.hidden = levels.length === level;
    });
    return [next, button("retry", t.again, rematch)];
  }

  const out = level ? link("map", t.levels, "/levels") : link("home", t.home, "/");
  return { element: layOut(choices(), [replayLink(session), out]) };
}

export function roomActions(session: Session): Part {
  const { send } = session;
  const { settings } = session.room;
  const leave = () => session.me && send({ type: "leave" });
  const words = h("span");
  const onclick = () => send({ type: session.me?.ready ? "unready" : "rematch" });
  const rematch = h("button", { class: MAIN, onclick }, icon("retry"), words);
  const emotes = emoteButton((emote) => send({ type: "emote", emote }));
  const seated = h("div", { class: "row result-rematch" }, rematch, emotes);
  const takeSeat = link("person", t.takeSeat, location.pathname, MAIN);
  const search = link("bolt", t.search, `/quick/${settings.mode}`, "button");
  const toLobby = () => send({ type: "configure", settings: asRequest(settings) });
  const lobby = button("settings", t.lobby, toLobby);
  const home = link("home", t.home, "/");
  search.onclick = home.onclick = () => void leave();

  return {
    element: layOut([seated, takeSeat, search, lobby], [replayLink(session), home]),
    draw() {
      const { me, room } = session;
      const isAlone = room.seats.length < 2;
      seated.hidden = !me || (isAlone && settings.quick_match);
      write(words, me?.ready ? t.waiting : isAlone ? t.invite : t.rematch);
      rematch.classList.toggle("primary", !me?.ready);
      takeSeat.hidden = Boolean(me) || settings.quick_match || room.seats.length >= settings.seats;
      search.hidden = !settings.quick_match;
      search.className = seated.hidden ? MAIN : "button";
      lobby.hidden = !me || me.seat !== room.host;
    },
  };
}

function layOut(choices: Child[], ways: Child[]): HTMLElement {
  return h(
    "div",
    { class: "result-actions" },
    ...choices,
    h("div", { class: "row center" }, ...ways),
  );
}

function replayLink({ room }: Session): HTMLElement {
  return link("eye", t.replay, `/games/${room.game_id}`);
}
