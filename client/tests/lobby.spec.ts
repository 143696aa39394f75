import type { Page } from "@playwright/test";
import type { Identity, RoomInfo } from "../src/api/types.ts";
import { readCode } from "../src/parts/codes/read.ts";
import { expect, NETWORK_ERRORS, PHONE, test } from "./support/fixtures.ts";
import { ownTiles } from "./support/play.ts";
import { button, enterRoom, headline, signIn } from "./support/room.ts";

const seats = (page: Page) => page.locator(".lobby-seats > li");

test("a code is found in whatever people type or paste", () => {
  for (const typed of [
    "k7m2xq",
    " K7M 2XQ\n",
    "k7m-2xq.",
    "Ｋ７Ｍ２ＸＱ",
    "http://192.168.1.20:8080/r/K7M2XQ",
    "games.example/r/k7m2xq/?watch#x",
    "Come and play! https://games.example/r/K7M2XQ, I’m waiting",
    "games.example/c/k7m2xq",
    "https://games.example/c/K7M2XQ/screen",
    "房间号：k7m2xq，快来",
    "please, the code is K7M2XQ",
  ]) {
    expect(readCode(typed, "device"), typed).toEqual({ kind: "room", code: "K7M2XQ" });
  }
});

test("a sloppily typed code seats a friend, who is one tap from playing", async ({
  page,
  newPlayer,
  errors,
}) => {
  errors.allow(NETWORK_ERRORS);
  await page.goto("/");
  await page.getByRole("radio", { name: "Small" }).check();
  await page.reload();
  await button(page, "Duel a friend").click();
  await button(page, "I’m ready").click();
  const code = (await page.locator(".lobby-code strong").innerText()).toLowerCase();

  const friend = await newPlayer(PHONE);
  await friend.goto("/");
  const field = friend.getByRole("textbox", { name: "Code or link" });
  await field.fill("nope");
  await field.press("Enter");
  await expect(friend.getByText("No room or contest has this code.")).toBeVisible();
  await field.fill(` ${code.slice(0, 3)} - ${code.slice(3)} `);
  await field.press("Enter");
  await expect(button(friend, "I’m ready")).toBeInViewport({ ratio: 1 });
  await button(friend, "I’m ready").tap();
  for (const player of [page, friend]) await expect(ownTiles(player)).toHaveCount(48);
});

test("a link still seats a friend when a chat app has joined the next words to it", async ({
  page,
  server,
}) => {
  const { token } = await server.api<Identity>("/players", { body: {} });
  const { url } = await server.api<RoomInfo>("/rooms", { token, body: { mode: "duel" } });
  await page.goto(`${url}，快来！`);
  await expect(seats(page).nth(1)).toContainText("You");
  await expect(page).toHaveURL(url);
});

test("the host changes the game, removes a player, adds a bot and starts early", async ({
  page,
  server,
  newPlayer,
}) => {
  const url = await enterRoom(page, server, { mode: "duel" });
  const guest = await newPlayer();
  await signIn(guest, server, "Bo");
  await guest.goto(url);
  await expect(seats(page).nth(1)).toContainText("Bo");
  await expect(guest.getByRole("button", { name: "Change", exact: true })).toBeHidden();

  await page.getByRole("button", { name: "Change", exact: true }).click();
  for (const name of ["Race", "4", "Heart"])
    await page.getByRole("radio", { name, exact: true }).check();
  await page.getByLabel("Gravity").selectOption("down");
  await page.getByLabel("Time limit").selectOption({ label: "10:00" });
  await page.getByRole("switch", { name: "Items" }).check();
  await page.getByRole("switch", { name: "Paths may go" }).uncheck();
  await button(page, "Apply").click();
  await expect(headline(guest)).toHaveText(/Race · \d+ tiles/);
  await expect(guest.locator(".lobby-summary .badge")).toHaveText([
    "10:00",
    "Fall down",
    "No edge paths",
    "Items",
  ]);
  await expect(seats(guest)).toHaveCount(4);

  await button(page, "Remove Bo").click();
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await expect(guest.getByText("The host removed you")).toBeVisible();
  await guest.reload();
  await expect(guest.getByText("The host removed you")).toBeVisible();
  await expect(guest.getByRole("link", { name: "Take a seat" })).toBeHidden();
  await expect(button(page, "Start now")).toBeHidden();
  await page
    .getByRole("group", { name: "Add a bot" })
    .getByRole("button", { name: "Easy" })
    .click();
  await expect(seats(guest).nth(1)).toContainText("Easy bot");
  await button(page, "Start now").click();
  await expect(ownTiles(page).first()).toBeVisible();
});

test("a name is edited in place, and markup in it stays text", async ({
  page,
  server,
  newPlayer,
}) => {
  const name = "<img src=x>";
  const url = await enterRoom(page, server, { mode: "duel", public: true });
  await button(page, "Change your name").click();
  await page.getByRole("textbox", { name: "Your name" }).fill(`\u3000${name} `);
  // Someone arriving must not wipe what is being typed.
  const guest = await newPlayer();
  await guest.goto(url);
  await expect(seats(page).nth(1)).toContainText("Not ready");
  await page.keyboard.press("Enter");
  await expect(seats(guest).first()).toContainText(name);

  await guest.goto("/");
  await expect(guest.locator(".room-list")).toContainText(name);
  await page.goto("/players/me");
  await expect(headline(page)).toHaveText(name);
  for (const player of [page, guest]) await expect(player.locator("img")).toHaveCount(0);
});

test("when the host leaves, hosting passes on and a latecomer can take the seat", async ({
  page,
  server,
  newPlayer,
}) => {
  const [guest, latecomer] = [await newPlayer(), await newPlayer()];
  const url = await enterRoom(page, server, { mode: "coop" });
  await expect(page.getByText("works only on this computer")).toBeVisible();
  await guest.goto(url);
  await expect(seats(page).nth(1)).toContainText("Not ready");
  await latecomer.goto(url);
  await expect(latecomer.getByText("The room is full")).toBeVisible();
  await button(page, "Leave").click();
  await expect(seats(guest)).toHaveText([/Free seat/, /Host/]);
  await latecomer.getByRole("link", { name: "Take a seat" }).click();
  await expect(seats(latecomer)).toHaveText([/You/, /Host/]);
});

test("public rooms appear and fill up without a reload", async ({ page, server, newPlayer }) => {
  await page.goto("/");
  await expect(page.getByText("no public rooms right now")).toBeVisible();
  const { token } = await server.api<Identity>("/players", { body: { name: "Ada" } });
  await server.api("/rooms", { token, body: { mode: "coop" } });
  await server.api("/rooms", { token, body: { mode: "race", public: true } });
  const url = await enterRoom(await newPlayer(), server, { mode: "duel", public: true });
  const rooms = page.locator(".room-list li");
  await expect(rooms).toHaveText([/Duel · Medium.*1\/2 · Ada.*Join/]);

  await (await newPlayer()).goto(url);
  await expect(rooms).toHaveText([/2\/2.*Watch$/]);
  await rooms.getByRole("link", { name: "Watch" }).click();
  await expect(page).toHaveURL(`${url}?watch`);
  await expect(page.getByText("you are watching")).toBeVisible();
});
