import type { Page } from "@playwright/test";
import type { Identity, NewCode, RoomInfo } from "../src/api/types.ts";
import { CALM_PHONE, hostContest, joinAs } from "./support/contest.ts";
import { addDevice, idOfDevice, typeCode } from "./support/devices.ts";
import { expect, expectAccessible, NETWORK_ERRORS, test } from "./support/fixtures.ts";
import { setHidden } from "./support/habits.ts";
import { ownTiles } from "./support/play.ts";
import {
  button,
  enterRoom,
  headline,
  signIn,
  startGame,
  storedPlayer,
  useDevice,
} from "./support/room.ts";
import type { Server } from "./support/server.ts";

const SIGNED_OUT = "You are signed out";
const AS_GUEST = "Continue as a new guest";

test.use(CALM_PHONE);
test.beforeEach(({ errors }) => errors.allow(NETWORK_ERRORS));

/** The requests by which any tab of the page's browser has made a guest, from now on. */
function guestsMadeBy(page: Page): string[] {
  const made: string[] = [];
  page.context().on("request", (request) => {
    if (request.url().endsWith("/api/v1/players")) made.push(request.url());
  });
  return made;
}

function takenSeats(page: Page) {
  return page.locator(".lobby-seats > li:not(.free)");
}

test("a removed player's tabs take no seat until the person asks, each for itself", async ({
  page,
  context,
  newPlayer,
  server,
}) => {
  const host = await newPlayer(CALM_PHONE);
  const url = await enterRoom(host, server, { mode: "duel", seats: 3 });
  // A first-time visitor sits down at once.
  await page.goto(url);
  await expect(takenSeats(host)).toHaveCount(2);
  const { id, name } = await storedPlayer(page);
  const guests = guestsMadeBy(page);

  await server.run("remove-player", id);
  await expect(headline(page)).toHaveText(SIGNED_OUT);
  await expect(page.locator("main")).toContainText(`is no longer linked to ${name}`);
  await expectAccessible(page);
  await setHidden(page, false);
  await page.reload();
  await expect(headline(page)).toHaveText(SIGNED_OUT);
  const tab = await context.newPage();
  await tab.goto("/quick/duel");
  await expect(headline(tab)).toHaveText(SIGNED_OUT);
  await expect(takenSeats(host)).toHaveCount(1);
  expect(guests).toEqual([]);

  await button(page, AS_GUEST).click();
  await expect(takenSeats(host)).toHaveCount(2);
  const guest = await storedPlayer(page);
  await expect(button(tab, `Continue as ${guest.name}`)).toBeVisible();
  await tab.reload();
  await button(tab, `Continue as ${guest.name}`).click();
  await expect(tab.getByText("Looking for an opponent")).toBeVisible();
  expect(guests).toHaveLength(1);
});

const PLACES: Record<string, (page: Page, other: Page, server: Server) => Promise<unknown>> = {
  "a game": (page, other, server) => startGame([other, page], server, { mode: "duel" }),
  "the quick-match queue": async (page) => {
    await page.goto("/quick/duel");
    await expect(page.getByText("Looking for an opponent")).toBeVisible();
  },
  "a contest": async (page, _, server) => joinAs(page, "Bo", (await hostContest(server)).url),
  "their own profile": async (page) => {
    await page.goto("/players/me");
    await expect(page.getByText("This device")).toBeVisible();
  },
};

for (const [place, goThere] of Object.entries(PLACES)) {
  test(`a player who is removed in ${place} is told, and no guest takes their place`, async ({
    page,
    newPlayer,
    server,
  }) => {
    await goThere(page, await newPlayer(CALM_PHONE), server);
    const guests = guestsMadeBy(page);
    await server.run("remove-player", (await storedPlayer(page)).id);
    await expect(button(page, AS_GUEST)).toBeVisible();
    await page.reload();
    await expect(button(page, AS_GUEST)).toBeVisible();
    expect(guests).toEqual([]);
  });
}

test("a request of a player who has been removed is not repeated as a new guest", async ({
  page,
  server,
}) => {
  const ada = await signIn(page, server, "Ada");
  // Nothing else tells the page first.
  await page.routeWebSocket(/players\/me\/socket$/, () => {});
  await page.route("**/players/me/presence", (route) => route.abort());
  await page.goto("/");
  await expect(button(page, "Ada")).toBeVisible();
  await page.route("**/api/v1/rooms", async (route) => {
    if (route.request().headers().authorization === `Bearer ${ada.token}`)
      await server.run("remove-player", ada.id);
    await route.continue();
  });
  const guests = guestsMadeBy(page);
  await button(page, "Play now").click();
  await expect(headline(page)).toHaveText(SIGNED_OUT);
  await expect(page).toHaveURL("/");
  expect(guests).toEqual([]);

  await button(page, AS_GUEST).click();
  await expect(button(page, "Pick a name")).toBeVisible();
});

for (const [how, confirmation] of [
  ["Erase my player", "Erase permanently"],
  ["Sign out", "Sign out"],
] as const) {
  test(`after “${how}” in one tab, another tab takes no seat, but a new visitor does`, async ({
    page,
    context,
    newPlayer,
    server,
  }) => {
    const host = await newPlayer(CALM_PHONE);
    const url = await enterRoom(host, server, { mode: "duel", seats: 3 });
    await signIn(page, server, "Bo");
    await page.goto(url);
    await expect(takenSeats(host)).toHaveCount(2);
    const guests = guestsMadeBy(page);
    const tab = await context.newPage();
    await tab.goto("/players/me");
    await button(tab, how).click();
    await tab.getByRole("dialog").getByRole("button", { name: confirmation }).click();
    await expect(button(tab, "Pick a name")).toBeVisible();
    await expect(headline(page)).toHaveText(SIGNED_OUT);
    await page.reload();
    await expect(headline(page)).toHaveText(SIGNED_OUT);
    expect(guests).toEqual([]);

    await tab.goto(url);
    await expect(button(tab, "I’m ready")).toBeVisible();
  });
}

test("a device that was cut off comes back by a typed code, or by a scanned one", async ({
  page,
  server,
}) => {
  const ada = await server.api<Identity>("/players", { body: { name: "Ada" } });
  const { token } = ada;
  const { url } = await server.api<RoomInfo>("/rooms", { token, body: { mode: "casual" } });
  const linkCode = async () =>
    (await server.api<NewCode>("/players/me/link-codes", { token, body: {} })).code;
  const cutOff = async () => {
    const device = await idOfDevice(server, await storedPlayer(page));
    await server.api(`/players/me/devices/${device}`, { token, method: "DELETE" });
    await expect(headline(page)).toHaveText(SIGNED_OUT);
  };
  await useDevice(page, await addDevice(server, ada));
  await page.goto(url);
  await expect(ownTiles(page).first()).toBeVisible();
  const guests = guestsMadeBy(page);

  await cutOff();
  await button(page, "Enter a code").click();
  await typeCode(page, await linkCode());
  await button(page, "That’s me").click();
  await expect(ownTiles(page).first()).toBeVisible();

  await cutOff();
  await page.goto(`/players/me#code=${await linkCode()}`);
  await button(page, "That’s me").click();
  await expect(headline(page)).toHaveText("Ada");
  expect(guests).toEqual([]);
});
