import { expect, type Locator, type Page } from "@playwright/test";
import { confirmInMenu, headline, startGame } from "./room.ts";
import type { Server } from "./server.ts";

/** Ada beats Bo, who gives up, and both go home. */
export async function becomeRivals(ada: Page, bo: Page, server: Server): Promise<void> {
  await startGame([ada, bo], server, { mode: "duel", size: "small" });
  await confirmInMenu(bo, "Give up");
  await expect(headline(ada)).toHaveText("You win!");
  await expect(ada.getByText("You lead 1–0")).toBeVisible();
  await expect(bo.getByText("You trail 0–1")).toBeVisible();
  for (const page of [ada, bo]) await page.getByRole("link", { name: "Home" }).click();
}

export function challengeBar(page: Page): Locator {
  return page.getByRole("complementary", { name: "Challenge" });
}
