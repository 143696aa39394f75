import { fill, h } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import type { Page } from "../../base/navigation.ts";
import { contestCards } from "./contests.ts";
import { continueCard } from "./continue.ts";
import { dailyCard } from "./daily.ts";
import { hero } from "./hero.ts";
import { joinCard } from "./join.ts";
import { recoveryOffer } from "./keep-safe.ts";
import { mainCards, moreWays } from "./modes.ts";
import { rivalsCard } from "./rivals.ts";
import { publicRoomsCard } from "./rooms.ts";

/** It is usable at once. What the server knows arrives later, and leaves its top in place. */
export const homePage: Page = ({ root, signal, onStale }) => {
  const daily = dailyCard(signal);
  const contests = contestCards(signal);
  const join = joinCard(signal);
  const rivals = rivalsCard(signal);
  const way = continueCard(signal);
  const offer = recoveryOffer(signal);
  fill(
    root,
    way.element,
    offer?.element,
    hero(join.focus, signal),
    rivals.element,
    h("div", { class: "mode-cards" }, ...mainCards(daily.element, signal)),
    contests.element,
    h(
      "section",
      { class: "mode-group" },
      h("h2", {}, t("home-more")),
      h("div", { class: "mode-links" }, ...moreWays(signal)),
    ),
    h("div", { class: "home-rooms" }, join.element, publicRoomsCard(signal)),
  );
  const refresh = () => {
    way.refresh();
    offer?.refresh();
    daily.refresh();
    contests.refresh();
    rivals.refresh();
  };
  refresh();
  onStale(refresh);
};
