import type { Page } from "@playwright/test";
import type { Identity, Queue } from "../src/api/types.ts";
import { answerDialog } from "./support/console.ts";
import { CALM_PHONE, hostContest, joinAs, joinCrowd } from "./support/contest.ts";
import { expect, expectAccessible, test } from "./support/fixtures.ts";
import { clearInBursts, linkPair, ownTiles } from "./support/play.ts";
import {
  addBot,
  announcement,
  button,
  confirmInMenu,
  enterRoom,
  headline,
  signIn,
  startGame,
  storedPlayer,
} from "./support/room.ts";
import { winGame } from "./support/runs.ts";
import type { Server } from "./support/server.ts";

const REPORT = "Report a name";

test.use(CALM_PHONE);

/** Gives the site an admin. Returns what reads the names that wait for them. */
async function appointAdmin(server: Server): Promise<() => Promise<string[]>> {
  const { id, token } = await server.api<Identity>("/players", { body: { name: "Head" } });
  await server.run("make-admin", id);
  return async () => {
    const { reports } = await server.api<Queue>("/console/queue", { token });
    return reports.map(({ player }) => player.name).sort();
  };
}

async function confirmReport(page: Page, name: string): Promise<void> {
  await expect(page.getByRole("dialog", { name: `Report the name ${name}?` })).toBeVisible();
  // The announcement alone could be that of an earlier report.
  const answered = page.waitForResponse("**/api/v1/reports");
  await answerDialog(page, "Report");
  expect((await answered).ok()).toBe(true);
  await expect(announcement(page)).toHaveText("Reported. Thank you.");
}

test("a lobby offers to report other people's names, once the site has an admin", async ({
  page,
  newPlayer,
  server,
}) => {
  const url = await enterRoom(page, server, { mode: "duel", seats: 3 });
  await addBot(page, "Easy");
  const [seated, waiting] = [await newPlayer(CALM_PHONE), await newPlayer(CALM_PHONE)];
  await signIn(seated, server, "Stinky <b>Bo</b>");
  await seated.goto(url);
  await expect(page.locator(".lobby-seats")).toContainText("Stinky <b>Bo</b>");
  await expect(button(page, REPORT)).toBeHidden();

  const reported = await appointAdmin(server);
  await signIn(waiting, server, "Rude Cy");
  await waiting.goto(url);
  await expect(page.getByText("Rude Cy is waiting for a seat")).toBeVisible();
  await button(page, REPORT).click();
  await expect(page.getByRole("dialog").locator("li strong")).toHaveText([
    "Stinky <b>Bo</b>",
    "Rude Cy",
  ]);
  await expectAccessible(page);
  await button(page, "Report Rude Cy").click();
  await answerDialog(page, "Cancel");

  await button(page, REPORT).click();
  await button(seated, "Leave").click();
  await expect(page.locator(".lobby-seats")).not.toContainText("Stinky");
  await button(page, "Report Stinky").click();
  await confirmReport(page, "Stinky <b>Bo</b>");
  expect(await reported()).toEqual(["Stinky <b>Bo</b>"]);

  await button(waiting, "Leave").click();
  await expect(button(page, REPORT)).toBeHidden();
});

test("a name is reported from a game's menu, by a watcher, and on the result", async ({
  page: ada,
  newPlayer,
  server,
}) => {
  const reported = await appointAdmin(server);
  const [bo, cy, watcher] = [
    await newPlayer(CALM_PHONE),
    await newPlayer(CALM_PHONE),
    await newPlayer(CALM_PHONE),
  ];
  const url = await startGame([ada, bo, cy], server, { mode: "duel", size: "small" });
  await expect(button(ada, REPORT)).toBeHidden();
  await button(ada, "Menu").click();
  await button(ada, REPORT).click();
  await button(ada, "Report Bo").click();
  await confirmReport(ada, "Bo");
  await linkPair(ada);
  await expect(ownTiles(ada)).toHaveCount(46);

  await watcher.goto(`${url}?watch`);
  await button(watcher, "Menu").click();
  await button(watcher, REPORT).click();
  await button(watcher, "Report Ada").click();
  await confirmReport(watcher, "Ada");

  for (const page of [bo, cy]) await confirmInMenu(page, "Give up");
  await expect(headline(ada)).toHaveText("You win!");
  await cy.getByRole("link", { name: "Home" }).click();
  await expect(bo.locator(".standings li").filter({ hasText: "Cy" })).toContainText("Left");
  await button(bo, REPORT).click();
  await button(bo, "Report Cy").click();
  await confirmReport(bo, "Cy");
  expect(await reported()).toEqual(["Ada", "Bo", "Cy"]);
});

test("an opponent's name is reported in a contest's duel, until the organiser hides it", async ({
  page,
  newPlayer,
  server,
}) => {
  const reported = await appointAdmin(server);
  const contest = await hostContest(server, { format: "arena" });
  await joinAs(page, "Ada", contest.url);
  const opponent = await newPlayer(CALM_PHONE);
  await joinAs(opponent, "Stinky", contest.url);
  await contest.step("start");
  await expect(ownTiles(page).first()).toBeVisible();
  await button(page, "Menu").click();
  await button(page, REPORT).click();
  await confirmReport(page, "Stinky");
  expect(await reported()).toEqual(["Stinky"]);

  await button(page, "Menu").click();
  await button(page, REPORT).click();
  await contest.hide((await storedPlayer(opponent)).id);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await button(page, "Menu").click();
  await expect(button(page, "Give up")).toBeVisible();
  await expect(button(page, REPORT)).toBeHidden();
});

test("a name is reported from a contest's standings, also below their first ten lines", async ({
  page,
  server,
}) => {
  const reported = await appointAdmin(server);
  const contest = await hostContest(server, { rounds: 1 });
  await joinCrowd(server, contest.code, [
    ...Array.from({ length: 11 }, (_, at) => `Pupil ${at + 1}`),
    "Stinky",
  ]);
  await joinAs(page, "Ada", contest.url);
  await contest.step("start");
  await clearInBursts(page);
  await contest.step("end");

  await page.locator(".contest-standings").getByRole("button", { name: REPORT }).click();
  await button(page, "Report Pupil 2").click();
  await confirmReport(page, "Pupil 2");
  await button(page, /See all/).click();
  await page.getByRole("dialog").getByRole("button", { name: REPORT }).click();
  await button(page, "Report Stinky").click();
  await confirmReport(page, "Stinky");
  expect(await reported()).toEqual(["Pupil 2", "Stinky"]);
});

test("a ghost's name can be reported, and a game alone offers nothing to report", async ({
  page,
  server,
}) => {
  const reported = await appointAdmin(server);
  const run = await winGame(page, server, await signIn(page, server, "Stinky"));
  await startGame([page], server, { mode: "timed", size: "small" });
  await button(page, "Menu").click();
  await expect(button(page, "Give up")).toBeVisible();
  await expect(button(page, REPORT)).toBeHidden();

  page.on("dialog", (question) => question.accept());
  await enterRoom(page, server, { mode: "timed", deal_of: run });
  await expect(page.locator(".seat.ghost")).toContainText("Stinky");
  await expect(ownTiles(page).first()).toBeVisible();
  await button(page, "Menu").click();
  await button(page, REPORT).click();
  await confirmReport(page, "Stinky");
  expect(await reported()).toEqual(["Stinky"]);
});
