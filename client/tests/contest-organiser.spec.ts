import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { hostContest, joinAs, joinCrowd, ownCard, pressAndConfirm } from "./support/contest.ts";
import { expect, expectAccessible, NETWORK_ERRORS, PHONE, test } from "./support/fixtures.ts";
import { linkPair, ownTiles } from "./support/play.ts";
import { button } from "./support/room.ts";

const rosterRows = (page: Page) => page.locator(".contest-roster li");

async function choose(organiser: Page, name: string, action: string): Promise<void> {
  await rosterRows(organiser).getByRole("button", { name }).click();
  await organiser.getByRole("dialog", { name }).getByRole("button", { name: action }).click();
}

test("hiding, removing and locking are done from a phone, are said in words, and outlast a reload", async ({
  page: screen,
  newPlayer,
  server,
}) => {
  const [organiser, rude, late] = [
    await newPlayer(PHONE),
    await newPlayer(PHONE),
    await newPlayer(PHONE),
  ];
  const contest = await hostContest(server, {}, organiser);
  await organiser.goto(contest.url);
  await screen.goto(`${contest.url}/screen`);
  await expect(button(screen, "Full screen")).toBeVisible();
  await expect(button(screen, "Start round 1")).toHaveCount(0);
  await joinCrowd(server, contest.code, ["Ada"]);
  await joinAs(rude, "Rude name", contest.url);

  await choose(organiser, "Rude name", "Hide this name");
  await expect(screen.locator(".hall-wall li")).toHaveText(["Ada", "Player 2"]);
  await expect(ownCard(rude)).toContainText("You appear as Player 2.");
  await late.goto(contest.url);
  await expect(button(late, "Join")).toBeVisible();
  await organiser.getByRole("switch", { name: "Don’t let new players join" }).check();
  for (const page of [late, screen])
    await expect(page.getByText("The organiser is not letting new players join.")).toBeVisible();
  await expect(button(late, "Join")).toBeHidden();

  await button(organiser, "Start round 1").click();
  await linkPair(rude);
  await choose(organiser, "Rude name", "Remove from the contest");
  await expect(ownCard(rude)).toContainText("The organiser has removed you.");
  await expect(ownTiles(rude)).toHaveCount(0);

  await organiser.reload();
  await expect(organiser.getByRole("switch", { name: "Don’t let new players join" })).toBeChecked();
  await expect(rosterRows(organiser)).toHaveText(["2Rude nameHiddenRemoved", "1Ada"]);
  await expectAccessible(organiser);
  await pressAndConfirm(organiser, "End the round");
  await choose(organiser, "Rude name", "Let back in");
  await expect(rude.getByText("You’re in!")).toBeVisible();
  await expect(button(organiser, "Start round 2")).toBeVisible();
});

test("the results are saved as a file that Excel reads as text", async ({ page, server }) => {
  const contest = await hostContest(server, { name: "周五杯" }, page);
  await joinCrowd(server, contest.code, ["=1+1", "小明"]);
  await page.goto(contest.url);
  await pressAndConfirm(page, "End the contest");
  const saved = page.waitForEvent("download");
  await button(page, "Download the results").click();
  const text = await readFile(await (await saved).path(), "utf8");
  expect(text).toMatch(/^\uFEFF[^\uFEFF]*'=1\+1.*小明/s);
});

test("the organiser's key makes a second device theirs, and stays out of sight until asked for", async ({
  page,
  newPlayer,
  server,
  errors,
}) => {
  errors.allow(NETWORK_ERRORS);
  const contest = await hostContest(server, {}, page);
  await page.goto(contest.url);
  await button(page, "Use a second device").click();
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText(`${contest.url}/screen`);
  await expect(dialog.locator(".qr-code, input")).toHaveCount(0);
  await button(page, "Link code").click();

  const phone = await newPlayer(PHONE);
  await phone.goto(await dialog.getByRole("textbox").inputValue());
  await button(phone, "That’s me").click();
  await expect(phone).toHaveURL(contest.url);
  await button(phone, "Start round 1").click();
  await expect(phone.locator(".toast")).toHaveText("Nobody is here to play yet.");
});

test.describe("with a hall of 500", () => {
  const names = Array.from({ length: 500 }, (_, index) => `${"W".repeat(20)} ${index + 1}`);

  test("one player is found on a phone, and the big screen holds its names", async ({
    page: screen,
    newPlayer,
    server,
  }) => {
    const organiser = await newPlayer(PHONE);
    const contest = await hostContest(server, {}, organiser);
    await joinCrowd(server, contest.code, names);
    await organiser.goto(contest.url);
    await expect(rosterRows(organiser).first()).toContainText("W 500");
    await button(organiser, "Next page").click();
    await expect(rosterRows(organiser).first()).toContainText("W 480");
    await organiser.getByRole("searchbox").fill("w 317");
    await expect(rosterRows(organiser)).toHaveText([/W 317$/]);
    expect(await organiser.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

    await screen.goto(`${contest.url}/screen`);
    await expect(screen.getByText("and 467 more")).toBeVisible();
    for (const [width, height] of [
      [1920, 1080],
      [1024, 768],
    ] as const) {
      await screen.setViewportSize({ width, height });
      for (const part of [".hall-wall li:last-child", ".contest-code", ".qr-code"])
        await expect(screen.locator(part)).toBeInViewport({ ratio: 1 });
    }
  });
});
