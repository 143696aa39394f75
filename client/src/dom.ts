/** Typed builders for DOM nodes. Strings always become text, never markup. */

/** Falsy children are skipped, so `condition && node` works. */
export type Child = Node | string | number | false | null | undefined;

/** An element's own properties, plus `class`, `aria-*`, `data-*` and CSS `--variables`. */
type Props<E> = Partial<Omit<E, "className" | "innerHTML" | "outerHTML" | "style">> & {
  class?: string;
  [name: `aria-${string}` | `data-${string}` | `--${string}`]:
    | string
    | number
    | boolean
    | undefined;
};

/** `h("button", { class: "button", onclick: play }, icon("play"), t.play)` */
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
    else if (name === "class" || name.includes("-")) element.setAttribute(name, String(value));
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

/** Replaces an element's content. */
export function fill(parent: Element, ...children: Child[]): void {
  const shown = children.filter((child) => child || child === 0);
  parent.replaceChildren(...shown.map((child) => (child instanceof Node ? child : String(child))));
}

/** Where to put what must be seen, heard or focused: an open dialog makes all else inert. */
export function topLayer(): Element {
  return [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
}

/** As `fill`, but focus passes to the new element that has the focused one's `data-key`. */
export function refill(parent: Element, ...children: Child[]): void {
  const key = parent.querySelector<HTMLElement>(":focus")?.dataset.key;
  fill(parent, ...children);
  if (key) parent.querySelector<HTMLElement>(`[data-key="${key}"]`)?.focus();
}
