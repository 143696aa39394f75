/** The buttons of the toolbar. */

import { HOSTILE_ITEMS } from "../../../api/items.ts";
import type { Item } from "../../../api/types.ts";
import { h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { render, setAttribute, write } from "../../../base/render.ts";
import { ITEM_ICONS } from "../../../parts/items.ts";
import { type IconName, icon } from "../../../ui/icons.ts";
import type { Session } from "../session.ts";
import type { RoomView } from "../view.ts";
import type { Attention } from "./attention.ts";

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
      element.toggleAttribute(
        "disabled",
        left <= 0 || session.room.game_id === null || session.intent.paused,
      );
    },
  };
}

/** An item keeps its slot until it is used, so that using one does not move the next under a finger. */
export function itemSlots(session: Session, attention: Attention, count: number): RoomView[] {
  let slots: (Item | undefined)[] = Array.from({ length: count });

  function heldIn(slot: number): Item | undefined {
    const unplaced = [...session.intent.items];
    const kept = slots.map((item) =>
      item && unplaced.includes(item) ? unplaced.splice(unplaced.indexOf(item), 1)[0] : undefined,
    );
    slots = kept.map((item) => item ?? unplaced.shift());
    return slots[slot];
  }

  function use(slot: number): void {
    const item = heldIn(slot);
    if (!item) return;
    slots[slot] = undefined;
    const { target } = attention;
    const isAimed = HOSTILE_ITEMS.includes(item) || session.isPartner(target);
    session.send({ type: "use_item", item, target: isAimed ? target?.seat : undefined });
  }

  return slots.map((_, slot) =>
    itemButton(
      String(slot + 1),
      () => heldIn(slot),
      () => use(slot),
    ),
  );
}

function itemButton(key: string, held: () => Item | undefined, onclick: () => void): RoomView {
  const element = h("button", { class: "button tool item", "aria-keyshortcuts": key, onclick });
  return {
    element,
    draw() {
      const item = held();
      const label = item ? t(`item-name-${item}`) : t("tool-item");
      element.toggleAttribute("disabled", !item);
      element.classList.toggle("hostile", Boolean(item && HOSTILE_ITEMS.includes(item)));
      setAttribute(element, "data-item", item ?? "");
      setAttribute(element, "title", item ? t(`item-effect-${item}`) : "");
      render(element, item, () => face({ icon: item ? ITEM_ICONS[item] : "flame", label, key }));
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
