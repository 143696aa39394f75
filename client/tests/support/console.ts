import { expect, type Locator, type Page } from "@playwright/test";
import { button, headline } from "./room.ts";
import type { Server } from "./server.ts";

/** Makes a new admin by a link from the command line, and leaves them in the console. */
export async function becomeAdmin(page: Page, server: Server): Promise<void> {
  await page.goto(await server.run("admin-link"));
  await joinByName(page, "Ms Lin");
  await expect(headline(page)).toHaveText("Console");
}

/** On an invitation's page. */
export async function joinByName(page: Page, name: string): Promise<void> {
  await page.getByRole("textbox", { name: "Your name" }).fill(name);
  await button(page, "Join").click();
}

export function openTab(page: Page, name: string): Promise<void> {
  return page.getByRole("radio", { name }).click();
}

export function rowOf(page: Page, text: string): Locator {
  return page.locator(".console-list li").filter({ hasText: text });
}

export function answerDialog(page: Page, name: string): Promise<void> {
  return page.getByRole("dialog").last().getByRole("button", { name, exact: true }).click();
}
