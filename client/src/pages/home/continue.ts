/** Where a returning player left off: a saved game, a classic run, or the next level. */

import { callAsVisitor, knownIdentity } from "../../api/identity.ts";
import { currentSeats, heldSeats, watchPresence } from "../../api/presence.ts";
import type { LevelList } from "../../api/types.ts";
import { apiAt } from "../../base/addresses.ts";
import { type Child, h } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { render, show } from "../../base/render.ts";
import { recall, store } from "../../base/storage.ts";
import { openSeatList, savedGame, seatTitle, stateOf } from "../../parts/held-seats.ts";
import { levelName } from "../../parts/names.ts";
import { levelRequest, openRoom } from "../../parts/open-room.ts";
import { iconButton } from "../../ui/buttons.ts";
import { icon } from "../../ui/icons.ts";

/** Stores the id of the player who last had something to continue. For them, the card's space is reserved while it loads. */
const KEY = "continues";

interface Way {
  title: string;
  detail: string;
  /** The address of a saved game, or the number of a level. */
  to: string | number;
  savedGames: number;
}

export function continueCard(signal: AbortSignal): { element: HTMLElement; refresh(): void } {
  const isExpected = knownIdentity() !== undefined && recall(KEY) === knownIdentity()?.id;
  const element = h("div", { class: "row continue", hidden: !isExpected });
  let level: number | undefined;
  let isKnown = false;

  function way(): Way | undefined {
    const [seat, savedGames] = [savedGame(), heldSeats().length];
    if (seat) return { title: seatTitle(seat), detail: stateOf(seat), to: seat.url, savedGames };
    if (!level) return undefined;
    return { title: levelName(level), detail: t(`level-name-${level}`), to: level, savedGames: 0 };
  }

  function draw(): void {
    if (!isKnown) return;
    const next = way();
    show(element, next !== undefined);
    store(KEY, (next && knownIdentity()?.id) ?? null);
    render(element, next, () => (next ? content(next) : []));
  }

  async function refresh(): Promise<void> {
    if (!knownIdentity()) return;
    // The list of public rooms already reports a server that is out of reach.
    const list = callAsVisitor<LevelList>(apiAt.levels, { signal }).catch(() => undefined);
    const [levels] = await Promise.all([list, currentSeats()]);
    if (levels)
      level = levels.levels.find(({ level, open, stars }) => level > 1 && open && !stars)?.level;
    isKnown = !signal.aborted;
    draw();
  }

  watchPresence(draw, signal);
  return { element, refresh };
}

function content({ title, detail, to, savedGames }: Way): Child[] {
  const words = [
    icon("play", { solid: true }),
    h(
      "span",
      {},
      h("b", { class: "truncate" }, t("home-continue")),
      h("small", { class: "truncate" }, `${title} · ${detail}`),
    ),
  ];
  const look = { class: "button primary large" };
  return [
    typeof to === "string"
      ? h("a", { ...look, href: to }, ...words)
      : h("button", { ...look, onclick: () => openRoom(levelRequest(to)) }, ...words),
    savedGames > 0 && iconButton("menu", t("held-seats-all", { count: savedGames }), openSeatList),
  ];
}
