import { readdirSync } from "node:fs";
import { constants, setPriority } from "node:os";
import type { Browser } from "@playwright/test";

/**
 * Has every thread give way to the pages' main ones. Without a GPU the browser draws in software,
 * and a task would be charged for the time that it waited behind that, or behind the test itself.
 * Call it before slowing the CPU: that is done by one more thread, which must not be kept waiting.
 */
export async function putPagesFirst(browser: Browser): Promise<void> {
  const devtools = await browser.newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  // Not the browser's own process, from which the next page would inherit it.
  const others = processInfo.filter(({ type }) => type !== "browser");
  for (const { id, type } of [...others, { id: process.pid, type: "test" }]) {
    for (const thread of readdirSync(`/proc/${id}/task`).map(Number)) {
      if (type !== "renderer" || thread !== id)
        setPriority(thread, constants.priority.PRIORITY_LOW);
    }
  }
}
