import type { Page } from "@playwright/test";
import { CALM_PHONE, hostContest, joinAs, joinCrowd, ownCard } from "./support/contest.ts";
import { expect, test } from "./support/fixtures.ts";
import { clearInBursts, linkPair, ownTiles } from "./support/play.ts";
import { announcement, button, storedPlayer } from "./support/room.ts";

const RUDE = "Rude name";

/** Anywhere in the page, even where only a screen reader finds it. */
async function expectNoTrace(page: Page, id: string): Promise<void> {
  await expect.poll(() => page.content()).not.toMatch(new RegExp(`${RUDE}|${id}`));
}

test("a name that is hidden during a duel leaves the opponent's page, the big screen, the replay and the history", async ({
  page: screen,
  newPlayer,
  server,
}) => {
  const contest = await hostContest(server, { format: "arena" }, screen);
  const [ada, rude] = [await newPlayer(CALM_PHONE), await newPlayer(CALM_PHONE)];
  await screen.goto(`${contest.url}/screen`);
  await joinAs(ada, "Ada", contest.url);
  await joinAs(rude, RUDE, contest.url);
  const { id } = await storedPlayer(rude);
  await contest.step("start");
  await linkPair(rude);
  await button(rude, "Say something").click();
  await button(rude, "Hello!").click();
  await expect(announcement(ada)).toContainText(RUDE);

  await contest.hide(id);
  await expect(ada.locator(".seat-name")).toHaveText(["You", "Player 2"]);
  await expect(announcement(ada)).not.toContainText(RUDE);
  await expect(screen.locator(".hall-side")).toHaveText(["Ada0", "Player 210"]);
  await expectNoTrace(screen, id);
  await ada.reload();
  await expect(ownTiles(ada)).toHaveCount(46);
  await expectNoTrace(ada, id);

  await contest.step("end");
  await expect(ownCard(ada)).toContainText("2 points behind Player 2");
  await expect(ownCard(rude)).toContainText("You appear as Player 2.");
  await expect(rude.locator(".contest-line[aria-current=true]")).toContainText("Player 2");

  const { standings } = await contest.read();
  await ada.goto(`/games/${standings[0]?.last?.game_id}`);
  await expect(ada.locator(".replay-about li").last()).toContainText("Player 2");
  await expect(ada.locator(".replay-about li a")).toHaveText([/Ada/]);
  await expectNoTrace(ada, id);
  await ada.locator(".replay-about li a").click();
  await expect(ada.getByText("Player 2")).toBeVisible();
  await expectNoTrace(ada, id);
});

test("the open list of all players follows a hidden name and a suspension, however far down", async ({
  page: organiser,
  newPlayer,
  server,
}) => {
  const contest = await hostContest(server, { rounds: 1 }, organiser);
  const ada = await newPlayer(CALM_PHONE);
  await joinAs(ada, "Ada", contest.url);
  const others = Array.from({ length: 10 }, (_, index) => `Pupil ${index}`);
  const [cheat, rude] = (await joinCrowd(server, contest.code, [...others, "Cheat", RUDE])).slice(
    -2,
  );
  if (!cheat || !rude) throw new Error("the crowd is short");
  await contest.step("start");
  await clearInBursts(ada);
  await contest.step("end");
  await button(ada, "See all 13").click();
  const rows = ada.getByRole("dialog").getByRole("listitem");
  await expect(rows.last()).toContainText(RUDE);

  await contest.hide(rude.id);
  await expect(rows.last()).toContainText("Player 13");
  await expectNoTrace(ada, rude.id);

  await organiser.goto(contest.url);
  const inRoster = organiser.locator(".contest-roster li", { hasText: "Cheat" });
  await expect(inRoster).toBeVisible();
  await server.run("suspend-player", cheat.id);
  await expect(rows).toHaveCount(12);
  await expect(inRoster).toContainText("Suspended");
});
