import { callAsVisitor, knownIdentity } from "../../api/identity.ts";
import type { DailyStatus, RoomList } from "../../api/types.ts";
import { apiAt } from "../../base/addresses.ts";
import { h } from "../../base/dom.ts";
import type { Page } from "../../base/navigation.ts";
import { dailyCard } from "./daily.ts";
import { hero } from "./hero.ts";
import { joinCard } from "./join.ts";
import { roomCards, soloCards } from "./modes.ts";
import { isResumable, publicRoomsCard, unfinishedCard } from "./rooms.ts";
import { t } from "./text.ts";

/** It is usable at once; what the server knows about the player is added when it arrives. */
export const homePage: Page = async ({ root, signal }) => {
  const group = (title: string, cards: HTMLElement[]) =>
    h(
      "section",
      { class: "mode-group" },
      h("h2", {}, title),
      h("div", { class: "mode-cards" }, ...cards),
    );
  const top = hero(signal);
  const daily = dailyCard({}, signal);
  root.append(
    top,
    group(t.alone, [daily, ...soloCards(signal)]),
    group(t.together, roomCards(signal)),
    h("div", { class: "home-rooms" }, joinCard(signal), publicRoomsCard(signal)),
  );

  if (!knownIdentity()) return;
  // The list of public rooms already reports a server that is out of reach.
  const mine = <T>(path: string) => callAsVisitor<T>(path, { signal }).catch(() => undefined);
  const [status, list] = await Promise.all([
    mine<DailyStatus>(apiAt.myDaily),
    mine<RoomList>(apiAt.myRooms),
  ]);
  const rooms = list?.rooms.filter(isResumable) ?? [];
  const unfinished = rooms.find(({ settings }) => settings.date === status?.date);
  if (status?.attempted || status?.streak)
    daily.replaceWith(dailyCard({ status, unfinished }, signal));
  if (rooms.length) top.after(unfinishedCard(rooms));
};
