/** The player's aids and items, as buttons and as keys. */

import { fill, h } from "../../dom.ts";
import { defineText } from "../../i18n.ts";
import { playerName } from "../../settings/names.ts";
import { emoteButton } from "../../ui/emotes.ts";
import { type IconName, icon } from "../../ui/icons.ts";
import { canBeRanked, isSolo } from "../modes.ts";
import { type Part, write } from "../part.ts";
import type { Session } from "../session.ts";
import type { Attention } from "./attention.ts";
import { ITEMS, itemEffect, itemName } from "./items.ts";
import type { Table } from "./table.ts";
import { t as shared } from "./text.ts";

/** Only to warn the player: the server adds the penalties, and reports what it added. */
const PENALTY_MS = { hints: 10_000, shuffles: 15_000 };
const ITEM_SLOTS = [0, 1, 2];

const t = defineText({
  hint: { en: "Hint", zh: "提示" },
  shuffle: { en: "Shuffle", zh: "重排" },
  undo: { en: "Undo", zh: "撤销" },
  check: { en: "Check", zh: "检查" },
  checkHelp: { en: "Can it still be cleared without a shuffle?", zh: "不重排还能消完吗？" },
  rewind: { en: "Rewind", zh: "回溯" },
  rewindHelp: { en: "Back to where it could last be cleared", zh: "退回到最近一个能消完的局面" },
  pause: { en: "Pause", zh: "暂停" },
  unranked: { en: "no rank", zh: "不计排名" },
  item: { en: "Item", zh: "道具" },
  watching: { en: "Watching", zh: "观战中" },
  watchingSeat: { en: (name: string) => `Watching ${name}`, zh: (name) => `正在观看 ${name}` },
});

interface Tool {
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

export function toolbar(
  session: Session,
  attention: Attention,
  table: Table,
  signal: AbortSignal,
): Part {
  const { mode, items } = session.room.settings;
  const buttons = aids(session, table).map((tool) => toolButton(session, tool));
  if (items) buttons.push(...ITEM_SLOTS.map((slot) => itemSlot(session, attention, slot)));
  const own = h("div", { class: "game-aids" }, ...buttons.map(({ element }) => element));
  const watched = h("span", { class: "truncate" });
  const watching = h("p", { class: "game-watching" }, icon("eye"), watched);
  const emotes =
    session.me && !isSolo(mode) && emoteButton((emote) => session.send({ type: "emote", emote }));
  const element = h("div", { class: "game-tools" }, own, watching, emotes);

  const onKey = (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (document.querySelector("dialog[open]")) return;
    const key = event.key.toUpperCase();
    if (key.startsWith("ARROW")) table.focus();
    else if (key === "P" && isSolo(mode) && session.me) togglePause(session);
    else own.querySelector<HTMLElement>(`[aria-keyshortcuts="${CSS.escape(key)}"]`)?.click();
  };
  addEventListener("keydown", onKey, { signal });

  return {
    element,
    draw() {
      own.hidden = session.me?.out !== null;
      watching.hidden = !own.hidden;
      const name = playerName(attention.shown?.player ?? null);
      write(watched, mode === "race" ? t.watchingSeat(name) : t.watching);
      for (const button of buttons) button.draw?.();
    },
  };
}

function togglePause({ room, send }: Session): void {
  send({ type: room.phase === "paused" ? "resume" : "pause" });
}

function aids(session: Session, table: Table): Tool[] {
  const { settings } = session.room;
  const { mode } = settings;
  const command = (type: "shuffle" | "undo" | "check" | "rewind") => ({
    label: t[type],
    use: () => session.send({ type }),
  });
  const allowance = (aid: "hints" | "shuffles"): Partial<Tool> => {
    const allowed = settings[aid];
    if (allowed === null) return {};
    const payers = () =>
      session.room.seats.filter((seat) => mode === "coop" || seat === session.me);
    return {
      left: () => payers().reduce((left, seat) => left - seat[`${aid}_used`], allowed),
      cost: isSolo(mode) ? shared.seconds(PENALTY_MS[aid]) : undefined,
    };
  };
  const tools: (Tool | false)[] = [
    settings.hints !== 0 && {
      icon: "hint",
      label: t.hint,
      key: "H",
      use: () => table.askForHint(),
      ...allowance("hints"),
    },
    settings.shuffles !== 0 && {
      icon: "shuffle",
      key: "S",
      ...command("shuffle"),
      ...allowance("shuffles"),
    },
    mode === "casual" && { icon: "undo", key: "U", ...command("undo") },
    mode === "casual" && { icon: "help", help: t.checkHelp, ...command("check") },
    mode === "casual" && { icon: "rewind", help: t.rewindHelp, ...command("rewind") },
    isSolo(mode) &&
      mode !== "casual" && {
        icon: "pause",
        label: t.pause,
        key: "P",
        cost: canBeRanked(settings) ? t.unranked : undefined,
        use: () => togglePause(session),
      },
  ];
  return tools.filter((tool) => tool !== false);
}

function toolButton(session: Session, tool: Tool): Part {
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

function itemSlot(session: Session, attention: Attention, slot: number): Part {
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
      if (element.dataset.item === (item ?? "")) return;
      element.dataset.item = item ?? "";
      element.disabled = !item;
      element.title = item ? itemEffect[item] : "";
      element.classList.toggle("hostile", Boolean(item && ITEMS[item].hostile));
      const label = item ? itemName[item] : t.item;
      fill(element, ...face({ icon: item ? ITEMS[item].icon : "flame", label, key }));
    },
  };
}

function face({ icon: name, label, cost, key }: Omit<Tool, "use">) {
  return [
    icon(name),
    h("span", { class: "tool-words" }, label, cost && h("small", {}, ` ${cost}`)),
    key && h("kbd", { "aria-hidden": true }, key),
  ];
}
