import { execFileSync } from "node:child_process";
import type { Browser } from "@playwright/test";

/**
 * Leaves the second core to the pages' main threads. Without a GPU the browser draws in software,
 * and a task would be charged for the time that it waited behind that, or behind the test itself.
 */
export async function reserveCoreForPages(browser: Browser): Promise<void> {
  const devtools = await browser.newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  for (const { id, type } of [...processInfo, { id: process.pid, type: "test" }]) {
    execFileSync("taskset", ["--all-tasks", "--cpu-list", "--pid", "0", String(id)]);
    if (type === "renderer") execFileSync("taskset", ["--cpu-list", "--pid", "1", String(id)]);
  }
}
