/** The options for reading a list. Those that the server had to guess are shown as questions, and the rest are folded away. */

import type { Question, ReadList } from "../../../api/types.ts";
import { fill, h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { show } from "../../../base/render.ts";
import { field } from "../../../ui/controls.ts";

const SEPARATORS = ["tab", "comma", "semicolon", "space", "none"] as const;
const SIGNS = ["-", ":", "=", "|"];
const ENCODINGS = [
  "UTF-8",
  "GBK",
  "Big5",
  "Shift_JIS",
  "EUC-KR",
  "windows-1252",
  "windows-1251",
  "windows-1256",
  "windows-1258",
  "windows-874",
];

interface Options {
  element: HTMLElement;
  /** The parameters of `/sets/read`. */
  choices: Record<string, string>;
  /** Whether a line is in the chosen range. */
  includes(line: number): boolean;
  show(list: ReadList, isFile: boolean): void;
  reset(): void;
}

export function readingOptions(onChoice: () => void, onRange: () => void): Options {
  const choices: Record<string, string> = {};
  /** A question stays where it is when it has been answered, so that the answer can be changed. */
  const asked = new Set<Question>();
  const questions = h("div", { class: "stack set-warning" });
  const others = h("div", { class: "set-options" });
  const lineInput = () =>
    h("input", {
      class: "input",
      type: "number",
      min: "1",
      inputMode: "numeric",
      oninput: onRange,
    });
  const [from, to] = [lineInput(), lineInput()];
  const range = h(
    "div",
    { class: "set-options" },
    field(t("set-from-line"), from),
    field(t("set-to-line"), to),
  );
  const element = h(
    "div",
    { class: "stack", hidden: true },
    questions,
    h(
      "details",
      {},
      h("summary", {}, t("set-options")),
      h("div", { class: "stack" }, others, range),
    ),
  );

  function choose(name: string, value: string): void {
    // Another sheet or separator has other columns.
    for (const stale of name === "sheet" || name === "separator" ? ["a", "b", name] : [name])
      delete choices[stale];
    if (value) choices[name] = value;
    onChoice();
  }

  function select(name: string, label: string, current: string, values: string[][]): HTMLElement {
    const options = values.map(([value, text]) =>
      h("option", { value, selected: value === current }, text),
    );
    const control = h("select", { class: "input", name }, ...options);
    control.onchange = () => choose(name, control.value);
    return field(label, control);
  }

  function controlsFor(list: ReadList, isFile: boolean): Record<Question, HTMLElement[] | false> {
    const yesOrNo = [
      ["true", t("set-yes")],
      ["false", t("set-no")],
    ];
    const automatic = ["", t("set-automatic")];
    const columns = list.columns.map(({ number, heading, sample }) => [
      String(number),
      `${number}. ${heading ?? sample}`,
    ]);
    const separators = [
      automatic,
      ...SEPARATORS.map((name) => [name, t(`set-separator-${name}`)]),
      ...SIGNS.map((sign) => [sign, sign]),
    ];
    const encodings = [...new Set([...ENCODINGS, list.encoding])].map((name) => [name, name]);
    const isText = list.sheets.length === 0;
    return {
      sheet: list.sheets.length > 1 && [
        select(
          "sheet",
          t("set-sheet"),
          String(list.sheet),
          list.sheets.map((name, index) => [String(index + 1), name]),
        ),
      ],
      encoding: isFile &&
        isText && [select("encoding", t("set-encoding"), list.encoding, encodings)],
      columns: columns.length > 1 && [
        select("a", t("set-side-a"), String(list.a), columns),
        select("b", t("set-side-b"), String(list.b ?? "none"), [
          ...columns,
          ["none", t("set-no-column")],
        ]),
      ],
      separator: isText && [
        select("separator", t("set-separator"), choices.separator ?? "", separators),
      ],
      header: [select("header", t("set-header"), String(list.header), yesOrNo)],
      join_lines: isText && [
        select("join_lines", t("set-join-lines"), choices.join_lines ?? "", [
          automatic,
          ...yesOrNo,
        ]),
      ],
    };
  }

  return {
    element,
    choices,
    includes: (line) => line >= Number(from.value) && line <= Number(to.value || Infinity),
    show(list, isFile) {
      const focused = element.querySelector("select:focus")?.getAttribute("name");
      for (const question of list.questions) asked.add(question);
      const controls = controlsFor(list, isFile);
      const isAsked = (question: Question) =>
        asked.has(question) &&
        (list.questions.includes(question) || Object.keys(choices).length > 0);
      const all = (Object.keys(controls) as Question[]).filter((question) => controls[question]);
      const of = (question: Question) => controls[question] || [];
      fill(
        questions,
        ...all
          .filter(isAsked)
          .flatMap((question) => [h("p", {}, t(`set-ask-${question}`)), ...of(question)]),
      );
      fill(others, ...all.filter((question) => !isAsked(question)).flatMap(of));
      [from.placeholder, to.placeholder] = [
        String(list.lines[0] ?? ""),
        String(list.lines.at(-1) ?? ""),
      ];
      show(questions, all.some(isAsked));
      show(element, list.pairs.length + list.skipped.length > 0 || Object.keys(choices).length > 0);
      element.querySelector<HTMLElement>(`select[name="${focused}"]`)?.focus();
    },
    reset() {
      for (const name of Object.keys(choices)) delete choices[name];
      asked.clear();
      from.value = to.value = "";
    },
  };
}
