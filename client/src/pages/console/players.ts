import type { FoundPlayers } from "../../api/types.ts";
import { apiAt, pageAt } from "../../base/addresses.ts";
import { h } from "../../base/dom.ts";
import { setAddress } from "../../base/history.ts";
import { t } from "../../base/i18n.ts";
import { show } from "../../base/render.ts";
import { field } from "../../ui/controls.ts";
import { bansCard } from "./bans.ts";
import type { Desk, Tab } from "./desk.ts";
import { playerCard } from "./player.ts";

export function playersTab(desk: Desk): Tab {
  let sought = new URLSearchParams(location.search).get("q") ?? "";
  const input = h("input", {
    class: "input",
    type: "search",
    value: sought,
    dir: "auto",
    maxLength: 200,
  });
  const [found, bans] = [playerCard(t("console-nobody-found"), desk), bansCard(desk)];

  function onsubmit(event: Event): void {
    event.preventDefault();
    sought = input.value.trim();
    setAddress(pageAt.console({ tab: "players", q: sought }), { replace: true });
    desk.refresh();
  }

  const form = h(
    "form",
    { class: "inline-form", onsubmit },
    field(t("console-search-label"), input),
    h("button", { class: "button primary" }, t("console-find")),
  );
  return {
    content: [h("div", { class: "card" }, form), found.element, bans.element],
    async refresh() {
      const asked = sought;
      const [{ players }, banList] = await Promise.all([
        desk.read<FoundPlayers>(apiAt.foundPlayers(asked)),
        bans.read(),
      ]);
      if (asked !== sought) return;
      found.draw(
        asked ? t("console-found", { count: players.length }) : t("console-of-note"),
        players,
      );
      const bansFound = bans.draw(banList, asked);
      show(found.element, players.length > 0 || bansFound === 0);
    },
  };
}
