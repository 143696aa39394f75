/** Choosing a date and a time. */

import { h } from "../../base/dom.ts";

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;
const USUAL_DUE_HOUR = 21;

/** As a `datetime-local` field spells it. */
export function localTimeIn(ms: number): string {
  const then = new Date(Date.now() + ms);
  return new Date(then.getTime() - then.getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 16);
}

/** For when homework is due. It starts at `current` if that is still to come, and otherwise at tomorrow evening. */
export function dueInput(current?: string): { element: HTMLInputElement; instant(): string } {
  const tomorrow = new Date(Date.now() + DAY_MS).setHours(USUAL_DUE_HOUR, 0, 0, 0);
  const due =
    current && Date.parse(current) > Date.now() + MINUTE_MS ? Date.parse(current) : tomorrow;
  const element = h("input", { class: "input", type: "datetime-local", required: true });
  Object.assign(element, {
    min: localTimeIn(MINUTE_MS),
    max: localTimeIn(90 * DAY_MS),
    value: localTimeIn(due - Date.now()),
  });
  return { element, instant: () => new Date(element.value).toISOString() };
}
