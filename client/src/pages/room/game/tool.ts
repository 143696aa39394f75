/** The buttons of the toolbar. */

import { h } from "../../../base/dom.ts";
import { defineText } from "../../../base/i18n.ts";
import { render, setAttribute, write } from "../../../base/render.ts";
import { ITEMS, itemEffect, itemName } from "../../../parts/items.ts";
import { type IconName, icon } from "../../../ui/icons.ts";
import type { Session } from "../session.ts";
import type { RoomView } from "../view.ts";
import type { Attention } from "./attention.ts";

const t = defineText({ item: { en: "Item", zh: "道具" } });

export interface Tool {
  icon: IconName;
  label: string;
  key?: string;
  help?: string;
  /** What using it costs. */
  cost?: string;
  /** How many uses are left, if they are counted. */
  left?(): number;
  use(): void;
}

export function toolButton(session: Session, tool: Tool): RoomView {
  const count = h("span", { class: "tool-count number" });
  const element = h(
    "button",
    { class: "button tool", title: tool.help, "aria-keyshortcuts": tool.key, onclick: tool.use },
    ...face(tool),
    tool.left && count,
  );
  return {
    element,
    draw() {
      const left = tool.left?.() ?? Infinity;
      if (tool.left) write(count, left);
      element.disabled = left <= 0 || session.room.phase !== "playing";
    },
  };
}

export function itemSlot(session: Session, attention: Attention, slot: number): RoomView {
  const key = String(slot + 1);
  const held = () => session.me?.items[slot];
  const onclick = () => {
    const item = held();
    if (!item) return;
    const target = ITEMS[item].hostile ? attention.target?.seat : undefined;
    session.send({ type: "use_item", item, target });
  };
  const element = h("button", { class: "button tool item", "aria-keyshortcuts": key, onclick });
  return {
    element,
    draw() {
      const item = held();
      const label = item ? itemName[item] : t.item;
      element.toggleAttribute("disabled", !item);
      element.classList.toggle("hostile", Boolean(item && ITEMS[item].hostile));
      setAttribute(element, "data-item", item ?? "");
      setAttribute(element, "title", item ? itemEffect[item] : "");
      render(element, item, () => face({ icon: item ? ITEMS[item].icon : "flame", label, key }));
    },
  };
}

function face({ icon: name, label, cost, key }: Omit<Tool, "use">) {
  return [
    icon(name),
    h("span", { class: "tool-words" }, label, cost && h("small", {}, ` ${cost}`)),
    key && h("kbd", { "aria-hidden": true, translate: "no" }, key),
  ];
}
