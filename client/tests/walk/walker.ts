import { setTimeout } from "node:timers/promises";
import type { BrowserContext, Page } from "@playwright/test";
import type { Identity } from "../../src/api/types.ts";
import { setHidden } from "../support/habits.ts";
import { Line } from "../support/line.ts";
import { Choices, roomIn } from "./choices.ts";

const LAG_MS = 400;

/** One person with a phone: their tabs, their network, and what they have chosen to give up. */
export class Walker {
  readonly player: Identity;
  readonly #context: BrowserContext;
  /** The last is in front. */
  readonly #tabs: { page: Page; line: Line }[] = [];
  isOffline = false;
  isLocked = false;
  isLagging = false;
  /** As of their last step. */
  isInLobby = false;
  readonly choices = new Choices();

  constructor(context: BrowserContext, player: Identity) {
    this.#context = context;
    this.player = player;
  }

  get page(): Page {
    const front = this.#tabs.at(-1);
    if (!front) throw new Error("no tab is open");
    return front.page;
  }

  get tabCount(): number {
    return this.#tabs.length;
  }

  /** The code of the room in front, if it is one. */
  get room(): string | undefined {
    return roomIn(this.page.url());
  }

  async openTab(url: string): Promise<void> {
    if (this.#tabs.length > 0) await setHidden(this.page, true);
    const page = await this.#context.newPage();
    // The browser's own question, before a reload or closing, is always answered with yes.
    page.on("dialog", (dialog) => dialog.accept().catch(() => {}));
    await page.route("**/api/**", async (route) => {
      if (this.isLagging) await setTimeout(LAG_MS);
      await route.continue().catch(() => {});
    });
    this.#tabs.push({ page, line: await Line.tap(page, this.isLagging ? LAG_MS : 0) });
    await page.goto(url);
  }

  async switchTab({ closing = false } = {}): Promise<void> {
    const [front] = this.#tabs.splice(-1);
    if (!front) return;
    if (closing) await front.page.close();
    else {
      await setHidden(front.page, true);
      this.#tabs.unshift(front);
    }
    await this.page.bringToFront();
    await setHidden(this.page, false);
  }

  async setLocked(isLocked: boolean): Promise<void> {
    this.isLocked = isLocked;
    await setHidden(this.page, isLocked);
  }

  setLagging(isLagging: boolean): void {
    this.isLagging = isLagging;
    for (const { line } of this.#tabs) line.delayMs = isLagging ? LAG_MS : 0;
  }

  async setOffline(isOffline: boolean): Promise<void> {
    this.isOffline = isOffline;
    for (const { line } of this.#tabs) await (isOffline ? line.cut() : line.mend());
    await this.#context.setOffline(isOffline);
  }
}
