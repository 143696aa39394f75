import { facesOf, foldBoards } from "../../api/fold.ts";
import { callAsVisitor, knownIdentity } from "../../api/identity.ts";
import { MODES } from "../../api/modes.ts";
import type { SetPair, StoredGame } from "../../api/types.ts";
import { apiAt } from "../../base/addresses.ts";
import { fill, h } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { pairList } from "./pair-list.ts";

/** The pairs that the player got wrong in a game of words, or left on a board of their own. Empty until they are known. */
export function missedWords(gameId: string, signal: AbortSignal): HTMLElement {
  const element = h("section", { class: "stack missed-words" });
  // If the request fails, the section stays empty.
  callAsVisitor<StoredGame>(apiAt.game(gameId), { signal }).then(
    (game) => {
      const missed = missedIn(game);
      if (missed.length > 0)
        fill(element, h("h2", {}, t("set-missed-words")), pairList(missed, signal));
    },
    () => {},
  );
  return element;
}

function missedIn(game: StoredGame): SetPair[] {
  const { events, standings, settings } = game;
  const own = standings.find(({ player }) => player && player.id === knownIdentity()?.id);
  if (!own) return [];
  const { rivals } = MODES[settings.mode];
  const mistaken = events.flatMap((event) =>
    event.type === "mistake" && event.seat === own.seat ? [event.a, event.b] : [],
  );
  const left = events.reduce(foldBoards, [])[0]?.tiles ?? [];
  // Tiles left in a duel or a race are not counted, since a rival may have ended the game early.
  const missed = new Set([...mistaken, ...(rivals ? [] : left.map(({ face }) => face))]);
  return [...missed].flatMap((face) => facesOf(game)[face] ?? []);
}
