/** Sending a form, and saying why that failed. */

import { h } from "../base/dom.ts";
import { setAttribute, write } from "../base/render.ts";

interface FaultLine {
  element: HTMLElement;
  show(message: string): void;
  clear(): void;
}

/** With an `input`, a fault marks that as invalid, and lasts only until it is edited. */
export function faultLine(input?: HTMLInputElement): FaultLine {
  const element = h("p", { class: "error", role: "alert" });
  const show = (message: string) => {
    write(element, message);
    if (input) setAttribute(input, "aria-invalid", Boolean(message));
  };
  const clear = () => show("");
  input?.addEventListener("input", clear);
  return { element, show, clear };
}

/** A handler for a submit or a click. `button` is disabled meanwhile, so that nothing is sent twice. */
export function submitHandler(
  button: HTMLButtonElement,
  send: () => Promise<void>,
  onFailure: (error: unknown) => void,
): (event: Event) => Promise<void> {
  return async (event) => {
    event.preventDefault();
    button.disabled = true;
    try {
      await send();
    } catch (error) {
      onFailure(error);
    } finally {
      button.disabled = false;
    }
  };
}
