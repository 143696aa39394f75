/** The list that the user pastes or picks. The server reads it, and its pairs go into the draft. */

import { explain, failedWith } from "../../../api/http.ts";
import { callAsPlayer } from "../../../api/identity.ts";
import type { ReadList, SetPair, Skipped } from "../../../api/types.ts";
import { apiAt } from "../../../base/addresses.ts";
import { type Child, fill, h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { show, write } from "../../../base/render.ts";
import { button } from "../../../ui/buttons.ts";
import { field } from "../../../ui/controls.ts";
import { faultLine } from "../../../ui/form.ts";
import type { Draft } from "./draft.ts";
import { fileButton } from "./file-button.ts";
import { readingOptions } from "./options.ts";

const READ_AFTER_MS = 400;

interface Source {
  element: HTMLElement;
  /** Says that the table's sides were swapped, so that a new reading is swapped too. */
  swap(): void;
  /** Resolves when the table has all that was pasted. */
  settled(): Promise<void>;
}

export function listSource(draft: Draft, signal: AbortSignal): Source {
  const text = h("textarea", {
    class: "input",
    rows: 4,
    dir: "auto",
    placeholder: t("set-paste-example"),
    autocapitalize: "none",
    spellcheck: false,
  });
  const status = h("p", { class: "muted", role: "status" });
  const fault = faultLine();
  const retry = button("retry", t("ui-retry"), read, "button small");
  const options = readingOptions(read, take);
  const skipped = h("div");
  let file: File | undefined;
  let list: ReadList | undefined;
  let isSwapped = false;
  let timer: number | undefined;
  let request = new AbortController();
  let reading = Promise.resolve();

  function start(picked: File | undefined): void {
    file = picked;
    if (picked) text.value = "";
    isSwapped &&= Boolean(text.value);
    if (picked || !text.value) options.reset();
    clearTimeout(timer);
    timer = setTimeout(read, picked ? 0 : READ_AFTER_MS);
  }

  function read(): void {
    clearTimeout(timer);
    timer = undefined;
    request.abort();
    request = new AbortController();
    reading = ask(request.signal);
  }

  async function ask(replaced: AbortSignal): Promise<void> {
    fault.clear();
    show(retry, false);
    write(status, t("set-reading"));
    try {
      list = await callAsPlayer<ReadList>(apiAt.readList(options.choices), {
        body: file ?? new Blob([text.value]),
        signal: replaced,
      });
      options.show(list, Boolean(file));
      fill(skipped, skippedLines(list));
      take();
    } catch (error) {
      if (replaced.aborted) return;
      write(status, "");
      fault.show(failedWith(error, "too_large") ? t("set-list-too-large") : explain(error));
      show(retry, failedWith(error, "offline", "rate_limited", "unavailable"));
    }
  }

  function take(): void {
    if (!list) return;
    const { pairs, lines } = list;
    const chosen = pairs.filter((_, index) => options.includes(lines[index] ?? 0));
    const turned = ({ a, b }: SetPair) => (isSwapped && b ? { a: b, b: a } : { a, b });
    draft.takeList(chosen.map((pair) => ({ pair: turned(pair), entry: JSON.stringify(pair) })));
    const found = t("set-found", { count: pairs.length });
    write(status, file ? `${file.name}: ${found}` : text.value ? found : "");
  }

  text.oninput = () => start(undefined);
  signal.addEventListener("abort", () => {
    clearTimeout(timer);
    request.abort();
  });
  show(retry, false);
  const pick = fileButton("plus", t("set-pick-file"), {}, ([picked]) => picked && start(picked));
  return {
    element: h(
      "section",
      { class: "card stack set-source" },
      field(t("set-paste"), text),
      pick,
      h("p", { class: "muted" }, t("set-file-kinds")),
      status,
      fault.element,
      retry,
      options.element,
      skipped,
    ),
    swap: () => {
      isSwapped = !isSwapped;
    },
    settled: () => {
      if (timer !== undefined) read();
      return reading;
    },
  };
}

function skippedLines({ skipped, more_skipped }: ReadList): Child {
  const count = skipped.reduce((sum, entry) => sum + entry.count, more_skipped);
  const item = ({ line, reason, text }: Skipped) =>
    h(
      "li",
      {},
      t("set-skipped-line", { line: String(line), reason: t(`set-skipped-${reason}`) }),
      " ",
      h("bdi", { class: "muted" }, text),
    );
  // The list starts open, unless only headings were skipped.
  const open = skipped.some(({ reason }) => reason !== "heading");
  return (
    count > 0 &&
    h(
      "details",
      { open },
      h("summary", {}, t("set-skipped", { count })),
      h("ul", { class: "set-skipped", tabIndex: 0 }, ...skipped.map(item)),
    )
  );
}
