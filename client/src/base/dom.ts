/** Typed builders for DOM nodes. Strings always become text, never markup. */

/** Falsy children are skipped, so `condition && node` works. */
export type Child = Node | string | number | false | null | undefined;

export type Value = string | number | boolean;
export type Attribute = "class" | "role" | "translate" | `aria-${string}` | `data-${string}`;
/** Older Firefox has a property for none of these. */
const ATTRIBUTE = /^(class$|role$|translate$|aria-|data-)/;

/** An element's own properties, some attributes, and CSS `--variables`. */
type Props<E> = Partial<Omit<E, Attribute | "className" | "innerHTML" | "outerHTML" | "style">> & {
  [name in Attribute | `--${string}`]?: Value;
};

/** Unicode's marks for the start and the end of text that has a direction of its own. */
const [ISOLATE, END_ISOLATE] = ["\u2068", "\u2069"];
const ISLAND_EDGE = /[\u2068\u2069]/g;

/**
 * Marks what a person typed, so that it stays an island in any sentence: it reorders nothing around
 * it, and where it becomes content here, a page translator leaves it alone.
 */
export function island(typed: string): string {
  return ISOLATE + typed.replace(ISLAND_EDGE, "") + END_ISOLATE;
}

/** `h("button", { class: "button", onclick: play }, icon("play"), t("home-play"))` */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  props: Props<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  // Children first: a select takes its value only once it has options.
  fill(element, ...children);
  for (const [name, value] of Object.entries<unknown>(props)) {
    if (value === undefined) continue;
    if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else if (ATTRIBUTE.test(name)) element.setAttribute(name, attributeText(name, value));
    else Reflect.set(element, name, value);
  }
  return element;
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string | number> = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  fill(element, ...children);
  return element;
}

/** Replaces an element's content, once. What changes while it is on screen goes through `render.ts`. */
export function fill(parent: Element, ...children: Child[]): void {
  const shown = children.filter((child) => child || child === 0);
  parent.replaceChildren(...shown.map((child) => (child instanceof Node ? child : text(child))));
}

function text(words: Child): Node | string {
  const parts = String(words).split(ISLAND_EDGE);
  if (parts.length === 1) return String(words);
  const nodes = parts.map((part, index) =>
    index % 2 ? h("bdi", { translate: "no" }, part) : part,
  );
  const [first, ...others] = nodes.filter(Boolean);
  // One node, so that a sentence stays in one piece in a flex box.
  return first && others.length === 0 ? first : h("span", {}, ...nodes);
}

/** What is spoken has no direction. */
export function attributeText(name: string, value: unknown): string {
  return name.startsWith("aria-") ? String(value).replace(ISLAND_EDGE, "") : String(value);
}

/** Where to put what must be seen, heard or focused: an open dialog makes all else inert. */
export function topLayer(): Element {
  return [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
}
