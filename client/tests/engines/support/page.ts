/** Reading and pressing what is on a page. */

import { findCovered } from "../../support/layout.ts";
import type { Driver, Point } from "../drivers/driver.ts";
import { expect } from "./fixtures.ts";

/** Asks until there is an answer. */
export async function until<T>(what: string, ask: () => Promise<T | null>): Promise<T> {
  let answer: T | null = null;
  const hasAnswer = async () => {
    answer = await ask();
    return answer !== null;
  };
  await expect.poll(hasAnswer, { message: `waiting for ${what}`, intervals: [50] }).toBe(true);
  return answer as T;
}

/** The text of each element that matches, or its value if it is an input. */
export function texts(driver: Driver, selector: string): Promise<string[]> {
  const read = (selector: string) =>
    [...document.querySelectorAll(selector)].map((node) =>
      node instanceof HTMLInputElement ? node.value : node.textContent,
    );
  return driver.evaluate(read, selector);
}

/** Waits for `landmark`. Then the page is no wider than the screen, and nothing on it is covered. */
export async function expectLaidOut(driver: Driver, landmark: string): Promise<void> {
  const isShown = (selector: string) =>
    [...document.querySelectorAll(selector)].some((node) => node.getClientRects().length > 0);
  const look = async () => ({
    isShown: await driver.evaluate(isShown, landmark),
    overflows: await driver.evaluate(() => document.documentElement.scrollWidth > innerWidth),
    covered: await driver.evaluate(findCovered),
  });
  await expect
    .poll(look, { message: `the page with ${landmark}`, intervals: [50] })
    .toEqual({ isShown: true, overflows: false, covered: [] });
}

/** Clicks the link, the button or the choice of this name, once it holds still with nothing on top of it. */
export async function press(driver: Driver, name: string): Promise<void> {
  await driver.click(await until(`"${name}"`, () => driver.evaluate(aimAt, name)));
}

async function aimAt(name: string): Promise<Point | null> {
  const scope = document.querySelector("dialog[open]") ?? document;
  const control = [...scope.querySelectorAll("a, button, label")].find(
    (node) =>
      (node.getAttribute("aria-label") ?? node.textContent.trim()) === name &&
      node.getClientRects().length > 0,
  );
  if (!control) return null;
  const middleAtNextFrame = async () => {
    await new Promise(requestAnimationFrame);
    const { x, y, width, height } = control.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const before = await middleAtNextFrame();
  const { x, y } = await middleAtNextFrame();
  if (x !== before.x || y !== before.y) return null;
  if (control.contains(document.elementFromPoint(x, y))) return { x, y };
  control.scrollIntoView({ block: "center" });
  return null;
}
