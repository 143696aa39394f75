import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import type { Identity, RoomInfo, StoredGame } from "../src/api/types.ts";
import { expect, expectAccessible, NETWORK_ERRORS, SHORT_PHONE, test } from "./support/fixtures.ts";
import { button, signIn } from "./support/room.ts";
import { duel, winGame } from "./support/runs.ts";
import type { Server } from "./support/server.ts";

test.use({ flags: { "countdown-ms": 0 }, viewport: SHORT_PHONE.viewport });

/** Returns their ids, newest first. */
async function playTinyGames(page: Page, server: Server, me: Identity, count: number) {
  const games: string[] = [];
  while (games.length < count)
    games.unshift(await winGame(page, server, me, { mode: "casual", layout: "aa" }));
  return games;
}

const linksTo = (games: string[]) => games.map((game) => `/games/${game}`);
const listed = (page: Page) =>
  page.locator(".profile-games a").evaluateAll((all) => all.map((a) => a.getAttribute("href")));

test("the profile shows more games, and Back and a reload find the list as it was", async ({
  page,
  server,
  errors,
}) => {
  errors.allow(NETWORK_ERRORS);
  const me = await signIn(page, server, "Ada");
  const games = await playTinyGames(page, server, me, 23);
  const rows = page.locator(".profile-games a");
  await page.goto("/players/me");
  await expect(rows).toHaveCount(20);

  await page.route("**/games?*", (route) => route.abort(), { times: 1 });
  await button(page, "Show more").click();
  await expect(page.getByRole("alert")).toContainText("Can’t reach the server");
  await expect(rows).toHaveCount(20);
  await button(page, "Try again").click();
  await expect.poll(() => listed(page)).toEqual(linksTo(games));
  await expect(button(page, "Show more")).toBeHidden();

  await rows.last().click();
  await expect(page).toHaveURL(`/games/${games.at(-1)}`);
  await page.goBack();
  await expect(rows.nth(22)).toBeInViewport();
  await page.reload();
  await expect(rows).toHaveCount(23);
  await page.goto("/players/me?mode=chess&rival=%25&shown=-4");
  await expect(rows).toHaveCount(20);
});

test("games are filtered by mode and by rival, and a rating and best times are drawn", async ({
  page,
  server,
}) => {
  const me = await signIn(page, server, "Ada");
  const [bob, cy] = [
    await server.api<Identity>("/players", { body: { name: "<i>Bob</i>" } }),
    await server.api<Identity>("/players", { body: { name: "Cy" } }),
  ];
  const body = { mode: "race" };
  await duel(page, [cy, me], (await server.api<RoomInfo>("/rooms", { ...me, body })).code);
  for (let run = 0; run < 2; run++) await winGame(page, server, me);
  await duel(page, [me, bob]);
  const rows = page.locator(".profile-games a");

  await page.goto("/players/me");
  await expect(rows).toHaveCount(4);
  await expect(page.getByRole("img", { name: /rating went from 1,500 to 1,662/ })).toBeVisible();
  await page.getByRole("radio", { name: "Small" }).check();
  await expect(page.getByRole("img", { name: /best result went from/ })).toBeVisible();
  await expectAccessible(page);

  await page.getByLabel("Played with").selectOption(bob.id);
  await expect(rows).toHaveText([/Duel.*<i>Bob<\/i>.*\+162.*Won/]);
  await page.getByLabel("Mode").selectOption("race");
  await expect(page.getByText("No games match these filters")).toBeVisible();
  await page.getByLabel("Played with").selectOption("");
  await expect(rows).toHaveText([/Race.*Cy/]);
  await page.goBack();
  await page.goBack();
  await expect(page.getByLabel("Played with")).toHaveValue(bob.id);
  await expect(rows).toHaveText([/Duel/]);

  await page.goto(`/players/${cy.id}`);
  await page.getByLabel("Played with").selectOption("You");
  await expect(rows).toHaveText([/Race.*Ada.*Won/]);
  await expect(button(page, "Download all")).toBeHidden();
});

test("a player downloads every game from a real address", async ({ page, server }) => {
  const me = await signIn(page, server, "Ada");
  const games = await playTinyGames(page, server, me, 5);
  await page.goto("/players/me");
  const saving = page.waitForEvent("download");
  await button(page, "Download all").click();
  expect((await saving).url()).toContain(`${server.url}/api/v1/downloads?`);
  const lines = (await readFile(await (await saving).path(), "utf8")).trimEnd().split("\n");
  const saved = lines.map((line): StoredGame => JSON.parse(line));
  expect(saved.map(({ id }) => id)).toEqual(games);
  expect(saved[4]).toEqual(await server.api(`/games/${games[4]}`));
});

test("a private game is on its player's profile for those who played in it, and for nobody else", async ({
  page,
  newPlayer,
  server,
}) => {
  const ada = await signIn(page, server, "Ada");
  const rival = await newPlayer();
  const bo = await signIn(rival, server, "Bo");
  const room = await server.api<RoomInfo>("/rooms", { token: ada.token, body: { mode: "duel" } });
  await duel(page, [ada, bo], room.code);
  await winGame(page, server, ada, { mode: "casual", size: "small" });

  await page.goto("/players/me");
  await expect(page.locator(".profile-games li")).toHaveText([/Casual/, /Duel/]);
  await rival.goto(`/players/${ada.id}`);
  await expect(rival.locator(".profile-games li")).toHaveText([/Duel/]);
  await expect(rival.locator(".history")).toContainText("only this player’s public games");
  const stranger = await newPlayer();
  await stranger.goto(`/players/${ada.id}`);
  await expect(stranger.getByRole("heading", { name: "No public games" })).toBeVisible();
});
