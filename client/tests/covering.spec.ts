import type { Identity } from "../src/api/types.ts";
import { expect, SHORT_PHONE, test } from "./support/fixtures.ts";
import { expectNothingCovered } from "./support/layout.ts";
import { ownTiles } from "./support/play.ts";
import { becomeRivals, challengeBar } from "./support/rivals.ts";
import {
  addBot,
  button,
  confirmInMenu,
  enterRoom,
  headline,
  storedPlayer,
} from "./support/room.ts";

test.use({ ...SHORT_PHONE, reducedMotion: "reduce" });

const NOTICE = "The server restarts at nine tonight. ".repeat(7).trim();

test("the bars cover neither each other nor the page, and a notice does not cover a game", async ({
  page,
  newPlayer,
  server,
}) => {
  const bo = await newPlayer();
  await becomeRivals(page, bo, server);
  const [me, rival]: Identity[] = [await storedPlayer(page), await storedPlayer(bo)];
  await server.api("/rooms", { token: me?.token, body: { mode: "duel" } });
  await server.api("/challenges", {
    token: rival?.token,
    body: { rival: me?.id, settings: { mode: "duel" } },
  });
  await server.run("show-notice", NOTICE);
  for (const viewport of [SHORT_PHONE.viewport, { width: 740, height: 340 }]) {
    await page.setViewportSize(viewport);
    await page.goto("/editor");
    const parts = [
      page.locator(".notice-bar"),
      page.locator(".seat-bar"),
      challengeBar(page),
      headline(page),
    ];
    for (const part of parts) await expect(part).toBeVisible();
    const boxes = await Promise.all(
      parts.map((part) => part.evaluate((node) => node.getBoundingClientRect())),
    );
    const overlaps = boxes.flatMap((a, index) =>
      boxes
        .slice(index + 1)
        .filter(
          (b) => a.bottom > b.top && b.bottom > a.top && a.right > b.left && b.right > a.left,
        ),
    );
    expect(overlaps).toEqual([]);
    await expectNothingCovered(page);
  }

  await page.setViewportSize(SHORT_PHONE.viewport);
  await page.goto(
    (await server.api<{ url: string }>("/rooms", { token: me?.token, body: { mode: "timed" } }))
      .url,
  );
  await expect(ownTiles(page).first()).toBeVisible();
  await server.run("show-notice", `${NOTICE} Sorry!`);
  await expect(page.locator(".game-news")).toContainText(["There is a new notice in the menu."]);
  await expect(page.locator(".toast")).toHaveCount(0);
  await button(page, "Menu").click();
  await expect(page.getByRole("dialog")).toContainText("Sorry!");
});

for (const [mode, seats, teams] of [
  ["race", 4],
  ["duel", 6, 2],
] as const) {
  test(`a ${mode} of ${seats} fits a phone, and giving up loses it`, async ({ page, server }) => {
    await enterRoom(page, server, { mode, seats, teams });
    for (let bots = 1; bots < seats; bots++) {
      await addBot(page, "Easy");
      await expect(page.locator(".lobby-seats > .free")).toHaveCount(seats - 1 - bots);
    }
    await expect(page.getByText("Easy bot 3", { exact: true })).toBeVisible();
    await button(page, "I’m ready").click();
    await expect(ownTiles(page).first()).toBeVisible();
    await expectNothingCovered(page);
    const looks = await page
      .locator(".seat")
      .evaluateAll((cards) => cards.map((card) => card.classList.contains("tiny")));
    expect(new Set(looks).size).toBe(1);

    await confirmInMenu(page, "Give up");
    await expect(page.locator(".result")).toHaveAttribute("data-mood", "lost");
    await expect(() => expectNothingCovered(page)).toPass();
  });
}
