import { CALM_PHONE, hostContest, joinAs, ownCard, pressAndConfirm } from "./support/contest.ts";
import { expect, expectAccessible, NETWORK_ERRORS, test } from "./support/fixtures.ts";
import { pressBack, seatBar, setHidden } from "./support/habits.ts";
import { Line } from "./support/line.ts";
import {
  clearInBursts,
  linkInBurst,
  linkPair,
  ownBoard,
  ownTiles,
  readBoard,
} from "./support/play.ts";
import { button, confirmInMenu, headline } from "./support/room.ts";

const PROJECTOR = { viewport: { width: 1920, height: 1080 } };

test("a big screen and three phones play two rounds, from the form to the podium", async ({
  newPlayer,
}) => {
  const laptop = await newPlayer(PROJECTOR);
  await laptop.goto("/");
  await laptop.getByRole("link", { name: "Create a contest" }).click();
  await laptop.getByRole("textbox", { name: "Name" }).fill("Class 4B <b>Cup</b>");
  await laptop.getByRole("combobox", { name: "How many rounds" }).selectOption("2 rounds");
  await expectAccessible(laptop);
  await button(laptop, "Create the contest").click();
  const opened = laptop.context().waitForEvent("page");
  await laptop.getByRole("link", { name: "Open the big screen" }).click();
  const screen = await opened;
  await expect(headline(screen)).toHaveText("Class 4B <b>Cup</b>");
  await expect(screen.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  const code = String(await screen.locator(".contest-code").textContent());

  const [ada, bo, cy] = [
    await newPlayer(CALM_PHONE),
    await newPlayer(CALM_PHONE),
    await newPlayer(CALM_PHONE),
  ];
  await joinAs(ada, "Ada", `/c/${code}`);
  await joinAs(bo, "Bo", `/c/${code.toLowerCase()}),`);
  await cy.goto("/");
  await button(cy, "Enter a code").tap();
  await expect(cy.getByRole("textbox", { name: "Code or link" })).toBeInViewport({ ratio: 1 });
  await cy.keyboard.type(`${code.slice(0, 3)} ${code.slice(3)}`);
  await cy.keyboard.press("Enter");
  await joinAs(cy, "Cy");
  await expect(screen.locator(".hall-wall li")).toHaveText(["Ada", "Bo", "Cy"]);
  for (const page of [screen, ada, laptop]) await expectAccessible(page);

  const asked: string[] = [];
  for (const page of [screen, ada]) {
    page.on(
      "request",
      (request) => /api\/v1\/contests/.test(request.url()) && asked.push(request.url()),
    );
  }
  await button(laptop, "Start round 1").click();
  for (const phone of [ada, bo, cy]) await expect(ownTiles(phone)).toHaveCount(48);
  expect(await readBoard(ownBoard(bo))).toEqual(await readBoard(ownBoard(ada)));
  await linkInBurst(ada, 4);
  const rungs = screen.locator(".hall-ladder li");
  await expect(rungs.first()).toHaveText(/Ada.*40 left/);
  await expect(screen.locator(".hall-featured")).toContainText("Ada");
  await expect(screen.locator(".hall-featured .tile")).toHaveCount(40);
  await expectAccessible(screen);
  await clearInBursts(ada);
  await expect(ownCard(ada)).toContainText("Cleared!");
  await clearInBursts(bo);
  await expect(screen.getByText("2 of 3 finished")).toBeVisible();
  await confirmInMenu(cy, "Give up");

  await expect(ownCard(ada)).toContainText(/No\. 1 of 3.*3 points.*Nobody is ahead/);
  await expect(ownCard(bo)).toContainText(/No\. 2 of 3.*2 points.*1 point behind Ada/);
  await expect(ownCard(cy)).toContainText(/No\. 3 of 3.*1 point.*48 tiles left.*1 point behind Bo/);
  await expect(rungs).toHaveText(["1Ada+33", "2Bo+22", "3Cy+11"]);
  for (const page of [screen, bo]) await expectAccessible(page);
  expect(asked, "what the pages asked for, unpushed").toEqual([]);

  await button(screen, "Start round 2").click();
  await clearInBursts(bo);
  await linkInBurst(cy, 2);
  await expect(ownTiles(ada)).toHaveCount(48);
  await pressAndConfirm(screen, "End the round");

  await expect(screen.locator(".hall-podium li")).toHaveText([
    "Bo15 points",
    "Ada24 points",
    "Cy33 points",
  ]);
  await expect(ownCard(bo)).toContainText(/No\. 1 of 3.*5 points/);
  await expect(ownCard(bo).getByRole("img", { name: "Up 1" })).toBeVisible();
  await expect(ownCard(ada)).toContainText("1 point behind Bo");
  await expect(ada).toHaveURL(`/c/${code}`);
});

test("a round has no pause, restart or invitation, and never shows its room's code", async ({
  page,
  server,
}) => {
  const contest = await hostContest(server);
  await joinAs(page, "Ada", contest.url);
  const socket = page.waitForEvent("websocket", (socket) => socket.url().includes("/rooms/"));
  await contest.step("start");
  const room = String((await socket).url().split("/").at(-2));
  await linkPair(page);
  await expect(button(page, "Pause")).toHaveCount(0);
  await button(page, "Menu").click();
  await expect(page.locator(".game-menu button")).toHaveText([
    "Change my name",
    "Settings",
    "Give up",
  ]);
  expect(`${page.url()} ${await page.content()}`).not.toContain(room);
});

test("a reload, Back, a lost network and a restart all lead back to the same board", async ({
  page,
  server,
  errors,
}) => {
  errors.allow(NETWORK_ERRORS);
  page.on("dialog", (dialog) => dialog.accept());
  const contest = await hostContest(server);
  const line = await Line.tap(page);
  await joinAs(page, "Ada", contest.url);
  await line.cut();
  await expect(page.locator(".offline-banner")).toBeVisible();
  await contest.step("start");
  line.mend();
  await linkPair(page);

  await page.reload();
  await expect(ownTiles(page)).toHaveCount(46);

  await pressBack(page);
  await button(page, "Leave the page").click();
  await expect(seatBar(page)).toContainText("Round 1");
  await seatBar(page).click();
  await expect(page).toHaveURL(contest.url);
  await expect(ownTiles(page)).toHaveCount(46);

  await server.stop();
  await expect(page.locator(".offline-banner:visible")).toHaveCount(1);
  await server.start();
  await expect(page.locator(".offline-banner:visible")).toHaveCount(0);
  await clearInBursts(page);
  await expect(ownCard(page)).toContainText(/No\. 1 of 1.*1 point/);
  await expect(seatBar(page)).toBeHidden();
});

test("a tab in the background leaves the board to the one in front, and takes it when looked at", async ({
  page,
  context,
  server,
}) => {
  const contest = await hostContest(server);
  await joinAs(page, "Ada", contest.url);
  const other = await context.newPage();
  await other.goto(contest.url);
  await expect(ownCard(other)).toContainText("You’re in!");
  await setHidden(other, true);
  await contest.step("start");
  await linkPair(page);
  await expect(other.getByText("Round 1 of 3")).toBeVisible();
  await expect(ownTiles(other)).toHaveCount(0);

  await setHidden(other, false);
  await expect(ownTiles(other)).toHaveCount(46);
  await expect(headline(page)).toHaveText("You’re playing somewhere else");
  await contest.step("end-round");
  for (const tab of [page, other]) await expect(ownCard(tab)).toContainText("46 tiles left");
});

test("a latecomer is told that a round is on, and plays the next", async ({
  page,
  newPlayer,
  server,
}) => {
  const contest = await hostContest(server, { rounds: 2 });
  await joinAs(page, "Ada", contest.url);
  await contest.step("start");
  await linkPair(page);
  const late = await newPlayer(CALM_PHONE);
  await joinAs(late, "Bo", contest.url);
  await expect(ownCard(late)).toContainText(
    "Round 1 has started. You will play in the next round.",
  );

  await late.goto(`${contest.url}/screen`);
  await expect(late.locator(".hall-ladder li")).toHaveText([/Ada.*46 left/]);
  await expect(late.locator(".tile"), "a board on anyone else's big screen").toHaveCount(0);
  await button(late, "Back to the contest").click();

  await contest.step("end-round");
  await expect(ownCard(late)).toContainText("The next round will open here automatically.");
  await contest.step("start");
  await expect(ownTiles(late)).toHaveCount(48);
});

test("a code that names no contest says so", async ({ page }) => {
  for (const address of ["/c/K7M2XQ", "/c/nope/screen"]) {
    await page.goto(address);
    await expect(headline(page)).toHaveText("No contest has this code");
  }
});

test("at a crowded door the page says that it is waiting, and gets in by itself", async ({
  page,
  server,
  errors,
}) => {
  errors.allow(NETWORK_ERRORS);
  const { url } = await hostContest(server);
  const busy = {
    status: 503,
    contentType: "application/problem+json",
    json: { code: "unavailable", detail: "busy" },
  };
  let isCrowded = true;
  await page.route("**/api/v1/players", (route) =>
    isCrowded ? route.fulfill(busy) : route.continue(),
  );
  for (const path of ["players/me", "contests/*/players"])
    await page.route(`**/api/v1/${path}`, (route) => route.fulfill(busy), { times: 1 });
  await page.goto(url);
  await expect(page.locator(".offline-banner:visible")).toContainText("Many people are joining.");
  isCrowded = false;
  await joinAs(page, "Ada");
  await expect(page.locator(".offline-banner:visible, .toast")).toHaveCount(0);
});
