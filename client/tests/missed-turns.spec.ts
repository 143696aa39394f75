import { CALM_PHONE, hostContest, joinAs, joinCrowd, ownCard } from "./support/contest.ts";
import { expect, test } from "./support/fixtures.ts";
import { seatBar, setHidden } from "./support/habits.ts";
import { ownTiles } from "./support/play.ts";
import { button, confirmInMenu } from "./support/room.ts";
import { listen } from "./support/sound.ts";

test.use(CALM_PHONE);

test("a round calls a player in a hidden tab, and one on the home page", async ({
  page,
  newPlayer,
  server,
}) => {
  const contest = await hostContest(server);
  const bo = await newPlayer(CALM_PHONE);
  const heard = await listen(page);
  await joinAs(page, "Ada", contest.url);
  await joinAs(bo, "Bo", contest.url);
  await bo.goto("/");
  await expect(bo.getByText("Friday Cup")).toBeVisible();
  await setHidden(page, true);
  await heard();

  await contest.step("start");
  await expect(page).toHaveTitle("▶ Your round is starting!");
  expect((await heard()).length).toBeGreaterThan(0);
  await setHidden(page, false);
  await expect(page).toHaveTitle(/Friday Cup/);
  await seatBar(bo).click();
  for (const player of [page, bo]) await expect(ownTiles(player).first()).toBeVisible();
});

test("an arena says why a player waits, takes a break during a duel, and shows it to the organiser", async ({
  page,
  newPlayer,
  server,
}) => {
  const organiser = await newPlayer();
  const contest = await hostContest(server, { format: "arena" }, organiser);
  await organiser.goto(contest.url);
  await joinAs(page, "Ada", contest.url);
  await contest.step("start");
  await expect(ownCard(page)).toContainText("Nobody else is here.");

  await joinCrowd(server, contest.code, ["Bo"]);
  await expect(ownTiles(page).first()).toBeVisible();
  await button(page, "Menu").click();
  await page.getByRole("switch", { name: "Take a break after this duel" }).click();
  await button(page, "Close").click();
  await expect(organiser.locator(".contest-roster li", { hasText: "Ada" })).toContainText(/break/i);
  await confirmInMenu(page, "Give up");
  await expect(ownCard(page)).toContainText("You’re on a break");
});

test("a wake lock that was refused on load is asked for again at a tap", async ({
  page,
  server,
}) => {
  await page.addInitScript(() => {
    const request = async () => {
      if (!window.event?.isTrusted || window.event.type === "message") throw new Error("no tap");
      document.body.dataset.awake = "yes";
      return { released: false, release() {} };
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  await page.goto((await hostContest(server)).url);
  await expect(button(page, "Join")).toBeVisible();
  await expect(page.locator("body")).not.toHaveAttribute("data-awake");
  await joinAs(page, "Ada");
  await expect(page.locator("body")).toHaveAttribute("data-awake");
});
