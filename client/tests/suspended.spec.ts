import { readFile } from "node:fs/promises";
import type { Challenge, Identity, RoomInfo } from "../src/api/types.ts";
import { answerDialog } from "./support/console.ts";
import { CALM_PHONE } from "./support/contest.ts";
import { expect, expectAccessible, NETWORK_ERRORS, test } from "./support/fixtures.ts";
import { announcement, button, headline, signIn, useDevice } from "./support/room.ts";
import { duel, winGame } from "./support/runs.ts";

test.use(CALM_PHONE);
test.beforeEach(({ errors }) => errors.allow(NETWORK_ERRORS));

test("a suspended player downloads their games, and erases themselves", async ({
  page,
  server,
}) => {
  const ada = await signIn(page, server, "Ada");
  const game = await winGame(page, server, ada, { mode: "casual", size: "small" });
  await server.run("suspend-player", ada.id);
  await page.goto("/");
  await expect(headline(page)).toHaveText("You’re suspended");
  await expectAccessible(page);
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download my games").click(),
  ]);
  expect(JSON.parse(await readFile(await file.path(), "utf8")).id).toBe(game);
  await expect(headline(page)).toHaveText("You’re suspended");

  await button(page, "Erase my player").click();
  await expect(page.getByRole("dialog", { name: "Erase Ada?" })).toContainText("not lift a ban");
  await answerDialog(page, "Erase permanently");
  await expect(announcement(page)).toHaveText("Your player has been erased.");
  await expect(button(page, "Pick a name")).toBeVisible();
  await expect(server.api("/players/me", ada)).rejects.toThrow("unauthorized");
});

test("the pages of a challenge say what a suspension has done to it", async ({ page, server }) => {
  const ada = await signIn(page, server, "Ada");
  const bo = await server.api<Identity>("/players", { body: { name: "Bo" } });
  const room = await server.api<RoomInfo>("/rooms", { ...ada, body: { mode: "duel" } });
  await duel(page, [ada, bo], room.code);
  const [adasRun, bosRun] = [await winGame(page, server, ada), await winGame(page, server, bo)];
  const send = ({ token }: Identity, body: object) =>
    server.api<Challenge>("/challenges", { token, body });
  const fromBo = await send(bo, { rival: ada.id, game_id: bosRun });
  const toBo = await send(ada, { rival: bo.id, game_id: adasRun });
  await page.goto(fromBo.url);
  await expect(headline(page)).toHaveText("Can you beat Bo?");

  await server.run("suspend-player", bo.id);
  await expect(headline(page)).toHaveText("This challenge was withdrawn");
  await page.goto(toBo.url);
  await expect(headline(page)).toHaveText("Bo can’t play now");
  await button(page, "Challenge again").click();
  await answerDialog(page, "Send");
  await expect(page.getByRole("dialog").locator(".live-region")).toHaveText(
    "You can’t challenge this player.",
  );

  // Bo declined nothing himself.
  await server.run("reinstate-player", bo.id);
  await useDevice(page, bo);
  await page.goto(toBo.url);
  await expect(headline(page)).toHaveText("This challenge was declined");
});
