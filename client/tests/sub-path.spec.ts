import { BASE_PATH, test } from "./support/behind-nginx.ts";
import { expect } from "./support/fixtures.ts";
import { clearInBursts, linkPair, ownTiles } from "./support/play.ts";
import { button, headline } from "./support/room.ts";

test("a duel is played behind nginx at a sub-path, from its invitation to its replay", async ({
  page: host,
  newPlayer,
  site,
}) => {
  await host.goto(BASE_PATH);
  await expect(host).toHaveURL(site.href);
  await host.getByRole("radio", { name: "Small" }).check();
  const qrRequest = host.waitForRequest("**/qr-codes");
  await button(host, "Duel a friend").click();
  const invitation = await host.locator(".share-link input").inputValue();
  expect(invitation).toMatch(new RegExp(`^${site}r/\\w{6}$`));
  expect((await qrRequest).postDataJSON()).toEqual({ text: invitation });

  const guest = await newPlayer();
  await guest.goto(invitation);
  for (const page of [host, guest]) await button(page, "I’m ready").click();
  await linkPair(guest);
  await guest.reload();
  for (const page of [host, guest]) await expect(ownTiles(page)).toHaveCount(46);
  await clearInBursts(host);
  await expect(headline(host)).toHaveText("You win!");
  await expect(headline(guest)).toHaveText(/ wins$/);

  await guest.getByRole("link", { name: /replay/i }).click();
  await expect(guest).toHaveURL(new RegExp(`^${site}games/`));
  await expect(guest.locator(".tile").first()).toBeVisible();
});

test("the cookie lies under the path, and brings its player back there", async ({
  page,
  context,
}) => {
  await page.goto("./");
  await button(page, "Duel a friend").click();
  await expect
    .poll(async () => (await context.cookies()).map(({ path, secure }) => ({ path, secure })))
    .toEqual([{ path: `${BASE_PATH}/api/v1/devices/restore`, secure: true }]);
  await page.goto("players/me");
  await expect(page).toHaveTitle(/ · /);
  const title = await page.title();
  await page.evaluate(() => localStorage.clear());
  await page.goto("players/me");
  await expect(page).toHaveTitle(title);
});

test("quick match leads both players to a room under the path", async ({
  page,
  newPlayer,
  site,
}) => {
  const players = [page, await newPlayer()];
  for (const player of players) await player.goto("quick/duel");
  for (const player of players) {
    await expect(player).toHaveURL(new RegExp(`^${site}r/`));
    await expect(ownTiles(player).first()).toBeVisible();
  }
});

test("every page's files and links, the manifest and the API's viewer lie under the path", async ({
  page,
  context,
  site,
}) => {
  const pages = [
    "",
    "levels",
    "editor",
    "leaderboard",
    "how-to-play",
    "players/me",
    "contests/new",
  ];
  for (const path of pages) {
    await page.goto(`./${path}`);
    await expect(headline(page)).toBeVisible();
    const links = await page
      .locator("a[href], link[href]")
      .evaluateAll((all: HTMLAnchorElement[]) => all.map(({ href }) => href));
    const own = links.filter((link) => link.startsWith(site.origin));
    expect(own.length).toBeGreaterThan(4);
    expect(own.filter((link) => !link.startsWith(site.href))).toEqual([]);
  }

  const { manifest } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(manifest).toMatchObject({ id: site.href, startUrl: site.href, scope: site.href });

  await page.goto("api/docs");
  await page
    .getByRole("button", { name: /^GET \/api\/v1\/levels/i })
    .first()
    .click();
  await button(page, "Try it out").click();
  const answer = page.waitForResponse(`${site}api/v1/levels`);
  await button(page, "Execute").click();
  expect((await answer).status()).toBe(200);
});
