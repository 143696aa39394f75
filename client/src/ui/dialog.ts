import { type Child, h } from "../base/dom.ts";
import { t } from "../base/i18n.ts";
import { liveRegion } from "./announce.ts";
import { iconButton } from "./buttons.ts";
import { tapShield } from "./tap-shield.ts";

/** Opens a modal dialog. Escape, its button, the backdrop or `signal` closes and discards it. */
export function openDialog(
  title: string,
  content: Child[],
  signal?: AbortSignal,
): HTMLDialogElement {
  const close = () => dialog.close();
  const dialog = h(
    "dialog",
    { class: "dialog", "aria-label": title },
    h(
      "div",
      { class: "card stack" },
      h(
        "div",
        { class: "row spread" },
        h("h2", {}, title),
        iconButton("close", t("ui-close"), close),
      ),
      ...content,
    ),
    liveRegion(),
    tapShield(),
  );
  // A click also fires here when a drag that began inside the card ends outside it.
  let pressedBackdrop = false;
  dialog.addEventListener("pointerdown", (event) => {
    pressedBackdrop = event.target === dialog;
  });
  dialog.addEventListener(
    "click",
    (event) => pressedBackdrop && event.target === dialog && close(),
  );
  dialog.addEventListener("close", () => dialog.remove());
  signal?.addEventListener("abort", close);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

interface Question {
  title: string;
  detail: string;
  /** The label of the button that goes ahead. */
  action: string;
  /** The label of the one that does not. */
  cancel?: string;
  /** Going ahead loses nothing. */
  isSafe?: boolean;
  /** Something to do first. */
  extra?: Child;
}

/** Asks before something that cannot be undone. */
export function confirmAction(question: Question, signal?: AbortSignal): Promise<boolean> {
  const answers = h(
    "form",
    { class: "row end", method: "dialog" },
    h("button", { class: "button" }, question.cancel ?? t("ui-cancel")),
    h(
      "button",
      { class: question.isSafe ? "button primary" : "button danger", value: "yes" },
      question.action,
    ),
  );
  const dialog = openDialog(
    question.title,
    [h("p", {}, question.detail), question.extra, answers],
    signal,
  );
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}
