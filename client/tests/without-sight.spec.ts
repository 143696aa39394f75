import type { Locator, Page } from "@playwright/test";
import { hostContest, joinAs, joinCrowd } from "./support/contest.ts";
import { expect, test } from "./support/fixtures.ts";
import { linkPair, ownTiles } from "./support/play.ts";
import { announcement, button, enterRoom, startGame, storedPlayer } from "./support/room.ts";
import { clearByEar, focused, press, tabTo } from "./support/screen-reader.ts";
import { FRUIT, makeSet } from "./support/sets.ts";

/** Everything that screen readers are told from now on. */
async function listen(page: Page): Promise<() => Promise<string[]>> {
  const heard = await announcement(page).evaluateHandle((region) => {
    const all: string[] = [];
    new MutationObserver(() => all.push(region.textContent ?? "")).observe(region, {
      childList: true,
    });
    return all;
  });
  return () => heard.jsonValue();
}

test("a level is played by keys and by ear, and every link is told", async ({ page }) => {
  await page.goto("/");
  await press(page, /link "Levels"/);
  const heard = await listen(page);
  await press(page, /button "Play level 1"/);
  await clearByEar(page);
  await expect.poll(() => focused(page)).toContain('heading "Level 1 cleared!"');
  const links = (await heard()).filter((words) => words.startsWith("Linked."));
  expect(links.length).toBeGreaterThan(4);
  expect(links.slice(-2)).toEqual(["Linked. 4 tiles left.", "Linked. 2 tiles left."]);
});

test("a board of words is played by keys, and no key gives a match away", async ({
  page,
  server,
}) => {
  const { id } = await makeSet(server, FRUIT);
  await enterRoom(page, server, { mode: "casual", set: id });
  await expect(ownTiles(page)).toHaveCount(2 * FRUIT.length);
  await page.keyboard.press("Home");
  const first = await focused(page);
  await page.keyboard.press("m");
  expect(await focused(page)).toBe(first);
  await clearByEar(page, (name) =>
    FRUIT.findIndex((pair) => pair.includes(name.replace(/, side .$/, ""))),
  );
  await expect.poll(() => focused(page)).toContain('heading "Cleared!"');
});

test("a contest's round is run and played by keys, and the focus is never lost", async ({
  page,
  newPlayer,
  server,
}) => {
  const { url } = await hostContest(
    server,
    { rounds: 2, layout: "????\n????\n????", size: undefined },
    page,
  );
  const player = await newPlayer();
  await player.goto(url);
  await tabTo(player, /textbox "Your name"/);
  await player.keyboard.type("Ada\n");
  await expect(player.getByRole("heading", { name: "You’re in!" })).toBeVisible();
  await expect.poll(() => focused(player)).not.toBe("");

  await page.goto(url);
  await press(page, /button "Start round 1"$/m);
  await expect.poll(() => focused(page)).toContain('button "End the round"');
  await clearByEar(player);
  await expect.poll(() => focused(page)).toContain('button "Start round 2"');
  await expect(player.getByText("Nobody is ahead of you!")).toBeVisible();
  await expect.poll(() => focused(player)).not.toBe("");
});

test("a wrong pair, a blocked pair and a rival's links are told, the last not every time", async ({
  page,
  newPlayer,
  server,
}) => {
  const rival = await newPlayer();
  await startGame([page, rival], server, {
    mode: "duel",
    layout: "abcdef\nbacdef",
    edge_paths: false,
  });
  const heard = await listen(page);
  for (const key of ["Home", "Enter", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(announcement(page)).toContainText("Those two don’t match.");
  for (const key of ["m", "Enter"]) await page.keyboard.press(key);
  await expect(announcement(page)).toContainText("Blocked:");
  await rival.evaluate(() => {
    for (const id of [2, 8, 3, 9, 4, 10])
      document.querySelector<HTMLElement>(`[data-id="${id}"]`)?.click();
  });
  await expect(ownTiles(page)).toHaveCount(6);
  const told = (await heard()).filter((words) => words.includes("linked a pair"));
  expect(told).toEqual(["Bo linked a pair. 10 tiles left."]);
});

test("a player who is removed is not told that they gave up", async ({
  page,
  newPlayer,
  server,
}) => {
  const organiser = await newPlayer();
  const { url, code, step } = await hostContest(server, {}, organiser);
  await joinAs(page, "Ada", url);
  await joinCrowd(server, code, ["Bo"]);
  await step("start");
  await linkPair(page);
  const heard = await listen(page);
  const [{ token }, { id }] = [await storedPlayer(organiser), await storedPlayer(page)];
  await server.api(`/contests/${code}/players/${id}`, {
    token,
    method: "PATCH",
    body: { removed: true },
  });
  await expect(
    page.getByRole("status").filter({ hasText: "The organiser has removed you." }),
  ).toBeVisible();
  expect((await heard()).join()).not.toMatch(/gave up/i);
});

test("with forced colours, the cursor, a switch and a chosen option can be seen", async ({
  page,
  server,
}) => {
  await page.emulateMedia({ forcedColors: "active", reducedMotion: "reduce" });
  await enterRoom(page, server, { mode: "casual", size: "small" });
  const expectToChange = async (element: Locator, act: () => Promise<void>) => {
    const before = await element.screenshot();
    await act();
    expect((await element.screenshot()).equals(before)).toBe(false);
  };
  await expect(ownTiles(page)).toHaveCount(48);
  await ownTiles(page).last().focus();
  await expectToChange(page.getByRole("application"), () => page.keyboard.press("Home"));

  await button(page, "Settings").click();
  // By script, so that no focus ring makes the difference.
  const choose = (input: Locator) =>
    input.evaluate((node: HTMLInputElement) => void Object.assign(node, { checked: true }));
  for (const input of [
    page.getByRole("switch", { name: "Music" }),
    page.getByRole("radio", { name: "Fruit" }),
  ])
    await expectToChange(input, () => choose(input));
});
