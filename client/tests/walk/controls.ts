/** Presses whatever a page offers. */

import type { Page } from "@playwright/test";
import type { Dice } from "./dice.ts";

/** The choices of language are left out, since presses are known by their English names. */
const CONTROLS =
  ":is(a, button, label):not(.board *, .canvas *, [target], :disabled, :has([lang]))";
/** These would make the walker another person, or an admin who ends games. */
const NEVER = /Erase permanently|Sign out|A new pupil|I am not|Manage|Close the room/;
/** These lead on, and so are pressed more often. */
const ONWARD =
  /ready|Rematch|Start|Play|Resume|Continue|Return|Take a seat|Create|Leave the page|Keep playing|Hint|Shuffle|Easy|OK|Join|Save|Next board/;

/** Returns what was done, for the log. */
export async function pressSomething(page: Page, dice: Dice, wanted?: RegExp): Promise<string> {
  const dialogs = page.locator("dialog[open]");
  const all = ((await dialogs.count()) ? dialogs.last() : page)
    .locator(CONTROLS)
    .filter({ visible: true });
  const controls = await all.evaluateAll((nodes) =>
    nodes.map((node, index) => ({
      index,
      name: node.getAttribute("aria-label") ?? node.textContent.trim(),
    })),
  );
  const allowed = controls.filter(({ name }) => !NEVER.test(name) && (wanted?.test(name) ?? true));
  const control = dice.oneOf(allowed, ({ name }) => (ONWARD.test(name) ? 6 : 1));
  if (!control) return "finds nothing to press";
  // As a finger does, it gives up on what has meanwhile changed or been covered.
  const spot = await all.evaluateAll((nodes, { index, name }) => {
    const node = nodes[index];
    if (!node || (node.getAttribute("aria-label") ?? node.textContent.trim()) !== name)
      return undefined;
    node.scrollIntoView({ block: "center", inline: "center" });
    const { x, y, width, height } = node.getBoundingClientRect();
    const middle = { x: x + width / 2, y: y + height / 2 };
    return node.contains(document.elementFromPoint(middle.x, middle.y)) ? middle : undefined;
  }, control);
  if (!spot) return `cannot reach "${control.name}"`;

  const isDouble = dice.next() < 0.35;
  if (isDouble) await doubleTap(page, spot, 130 + 120 * dice.next());
  else await page.touchscreen.tap(spot.x, spot.y);
  return `${isDouble ? "double-taps" : "taps"} "${control.name}"`;
}

/** Two taps in real time. Neither waits for the page, as a finger does not. */
async function doubleTap(page: Page, spot: { x: number; y: number }, gapMs: number): Promise<void> {
  const screen = await page.context().newCDPSession(page);
  const tap = () => [
    screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [spot] }),
    screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }),
  ];
  const first = tap();
  await page.waitForTimeout(gapMs);
  await Promise.all([...first, ...tap()]);
  await screen.detach();
}
