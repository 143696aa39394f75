import type { FoundPlayers } from "../../api/types.ts";
import { apiAt, pageAt } from "../../base/addresses.ts";
import { h } from "../../base/dom.ts";
import { setAddress } from "../../base/history.ts";
import { field } from "../../ui/controls.ts";
import type { Desk, Tab } from "./desk.ts";
import { playerCard } from "./player.ts";
import { t } from "./text.ts";

export function playersTab(desk: Desk): Tab {
  let sought = new URLSearchParams(location.search).get("q") ?? "";
  const input = h("input", {
    class: "input",
    type: "search",
    value: sought,
    dir: "auto",
    maxLength: 200,
  });
  const found = playerCard(t.nobodyFound, desk);

  function onsubmit(event: Event): void {
    event.preventDefault();
    sought = input.value.trim();
    setAddress(pageAt.console({ tab: "players", q: sought }), { replace: true });
    desk.refresh();
  }

  const form = h(
    "form",
    { class: "inline-form", onsubmit },
    field(t.searchLabel, input),
    h("button", { class: "button primary" }, t.find),
  );
  return {
    content: [h("div", { class: "card" }, form), found.element],
    async refresh() {
      const asked = sought;
      const { players } = await desk.read<FoundPlayers>(apiAt.foundPlayers(asked));
      if (asked === sought) found.draw(asked ? t.found(players.length) : t.ofNote, players);
    },
  };
}
