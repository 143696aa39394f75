/** Form controls, each a native input under its styling. */

import { type Child, h } from "../base/dom.ts";

interface Choice<T> {
  legend: string;
  options: readonly T[];
  /** Undefined leaves the choice open. */
  value: T | undefined;
  label(option: T): Child;
  onChange(option: T): void;
  /** Leaves the legend to screen readers. */
  hideLegend?: boolean;
}

let groups = 0;

/** One of a few options, side by side. */
export function segmented<T>(choice: Choice<T>): HTMLFieldSetElement {
  const name = `choice-${groups++}`;
  const segment = (option: T) =>
    h(
      "label",
      {},
      h("input", {
        type: "radio",
        name,
        checked: option === choice.value,
        onchange: () => choice.onChange(option),
      }),
      h("span", { class: "segment" }, choice.label(option)),
    );
  return h(
    "fieldset",
    { class: "field" },
    h("legend", { class: choice.hideLegend ? "visually-hidden" : undefined }, choice.legend),
    h("div", { class: "segmented" }, ...choice.options.map(segment)),
  );
}

export function toggle(
  label: string,
  checked: boolean,
  onChange: (on: boolean) => void,
): HTMLElement {
  const input = h("input", { type: "checkbox", role: "switch", checked });
  input.onchange = () => onChange(input.checked);
  return h("label", { class: "toggle" }, label, input);
}

/** For a code, which the keyboard should neither correct nor remember. */
export function codeInput(): HTMLInputElement {
  return h("input", {
    class: "input",
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: false,
    enterKeyHint: "go",
  });
}

/** An input, select or textarea under its label. */
export function field(label: string, control: HTMLElement): HTMLElement {
  return h("label", { class: "field" }, h("span", {}, label), control);
}
