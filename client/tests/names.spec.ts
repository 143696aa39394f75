import type { Page } from "@playwright/test";
import type { RoomInfo } from "../src/api/types.ts";
import { expect, test } from "./support/fixtures.ts";
import { clearInBursts, linkPair, ownTiles } from "./support/play.ts";
import { button, headline, signIn, startGame } from "./support/room.ts";
import { winGame } from "./support/runs.ts";

const [HEBREW, ARABIC] = ["שרה 7", "ليلى!"];

/** Expects a name on the page, and nowhere but in an island. */
async function expectIsland(page: Page, name: string): Promise<void> {
  const places = page.getByText(name);
  await expect(places.first()).toBeVisible();
  const wrappers = await places.evaluateAll((nodes) =>
    nodes.map((node) => `${node.localName} ${node.getAttribute("translate")}`),
  );
  expect(new Set(wrappers)).toEqual(new Set(["bdi no"]));
}

test("a right-to-left name is an island on every page", async ({ page, newPlayer, server }) => {
  const [sara, other] = [await signIn(page, server, HEBREW), await newPlayer()];
  await signIn(other, server, ARABIC);
  const run = await winGame(page, server, sara);
  for (const address of ["/", "/players/me", "/leaderboard?board=timed-small", `/games/${run}`]) {
    await page.goto(address);
    await expectIsland(page, HEBREW);
  }

  const body = { mode: "duel", size: "small", public: true };
  const { url } = await server.api<RoomInfo>("/rooms", { token: sara.token, body });
  for (const player of [page, other]) await player.goto(url);
  await button(page, `Remove ${ARABIC}`).click();
  await expectIsland(page, ARABIC);
  await button(page, "Cancel").click();

  const visitor = await newPlayer();
  await visitor.goto("/");
  await expectIsland(visitor, ARABIC);
  const lefts = await visitor
    .locator(".room-list bdi")
    .evaluateAll((names) => names.map((name) => name.getBoundingClientRect().left));
  expect(lefts).toHaveLength(2);
  expect(lefts[0]).toBeLessThan(Number(lefts[1]));

  for (const player of [page, other]) await button(player, "I’m ready").click();
  await expect(ownTiles(other).first()).toBeVisible();
  await expectIsland(other, HEBREW);
  await clearInBursts(page);
  await expect(headline(other)).toHaveText(`${HEBREW} wins`);
  await expectIsland(other, HEBREW);
});

test("text that a translator has replaced is not written back while it is unchanged", async ({
  page,
  newPlayer,
  server,
}) => {
  const [rival, third] = [await newPlayer(), await newPlayer()];
  await startGame([page, rival, third], server, { mode: "race", size: "small", items: true });
  await linkPair(page);
  await third.close();
  await expect(page.locator(".seat-flag").getByText("Away")).toBeVisible();
  const translated = await page.evaluateHandle(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts: Text[] = [];
    while (walker.nextNode()) texts.push(walker.currentNode as Text);
    for (const node of document.querySelectorAll("[title]")) node.setAttribute("title", "traduit");
    return texts
      .filter(
        (text) =>
          !text.parentElement?.closest("[translate=no], .live-region, .game-news, .board-effects"),
      )
      .map((text) => {
        const font = document.createElement("font");
        font.textContent = `«${text.data}»`;
        text.replaceWith(font);
        return font;
      });
  });
  const clock = page.getByRole("timer");
  for (let tick = 0; tick < 2; tick++) await expect(clock).not.toHaveText(await clock.innerText());
  const lost = await translated.evaluate((fonts) =>
    fonts.filter((font) => !font.isConnected).map((font) => font.textContent),
  );
  expect(lost).toEqual([]);
  await expect(page.locator("[title]:not([title=traduit])")).toHaveCount(0);
});
