/** A visit to every page. It finds its way without reading, so it works in any language. */

import type { Page } from "@playwright/test";
import type { Challenge, ContestPage, RoomInfo } from "../../src/api/types.ts";
import { joinCrowd } from "./contest.ts";
import { expect, test } from "./fixtures.ts";
import { clearInBursts, ownTiles } from "./play.ts";
import { signIn } from "./room.ts";
import { winGame } from "./runs.ts";
import type { Server } from "./server.ts";
import { FRUIT, makeSet } from "./sets.ts";

/** A name, an address, what shows that it has loaded, and a button that opens a dialog there. */
type Stop = [string, string, string, string?];

/** Calls `look` on each page, and on some dialogs. `other` is a second player's page. */
export async function tour(
  [page, other]: [Page, Page],
  server: Server,
  look: (name: string) => Promise<void>,
): Promise<void> {
  for (const [name, address, landmark, opener] of await prepare(page, other, server)) {
    await test.step(name, async () => {
      await page.goto(address);
      await expect(page.locator(landmark).first()).toBeVisible();
      await expect(page.locator(".state.loading:visible, .board [aria-busy]")).toHaveCount(0);
      await look(name);
      if (!opener) return;
      await page.locator(`:is(${opener}):visible`).first().click();
      await expect(page.getByRole("dialog")).toBeVisible();
      await look(`${name}-dialog`);
    });
  }
  // The last stop is a game.
  await page.keyboard.press("Escape");
  await expect(ownTiles(page).first()).toBeVisible();
  await clearInBursts(page);
  await expect(page.locator(".result-actions")).toBeVisible();
  await look("result");
}

async function prepare(page: Page, other: Page, server: Server): Promise<Stop[]> {
  const me = await signIn(page, server, "W".repeat(24));
  const post = <T>(path: string, body: object) => server.api<T>(path, { token: me.token, body });
  await winGame(page, server, me);
  await winGame(page, server, me, { mode: "levels", level: 1 });
  const game = await winGame(page, server, me);
  const room = await post<RoomInfo>("/rooms", { mode: "race", seats: 3, public: true });
  // A room is listed only while someone is in it.
  await other.goto(room.url);
  const set = await makeSet(server, FRUIT, me);
  const due_at = new Date(Date.now() + 86_400_000).toISOString();
  const contest = await post<ContestPage>("/contests", { name: "Cup", format: "rounds" });
  await joinCrowd(server, contest.code, ["Ada", "Bo"]);
  const homework = await post<ContestPage>("/contests", {
    name: "Unit 1",
    format: "homework",
    set: set.id,
    due_at,
  });
  const challenge = await post<Challenge>("/challenges", { game_id: game });
  const [casual, classic, timed] = await Promise.all(
    [
      { mode: "casual", gravity: "shear_horizontal" },
      { mode: "classic" },
      { mode: "timed", size: "small" },
    ].map((settings) => post<RoomInfo>("/rooms", settings)),
  );
  const adminLink = new URL(await server.run("admin-link"));
  return [
    ["home", "/", ".room-list", ".settings-button"],
    ["custom-room", "/", ".room-list", "button:has([data-icon=people])"],
    ["lobby", room.url, ".qr-code img"],
    ["quick-match", "/quick/duel", ".quick"],
    ["leaderboard", "/leaderboard?board=timed-small&period=week", ".ranking"],
    ["ladder", "/leaderboard?board=duel", ".ranking-results h2"],
    ["levels", "/levels", ".level-road", ".level-road button"],
    ["editor", "/editor", ".canvas"],
    ["replay", `/games/${game}`, ".replay", "button:has([data-icon=share])"],
    ["review", `/games/${game}/review`, ".pace"],
    ["practice", "/practice", "h1"],
    ["profile", "/players/me", ".plot"],
    ["challenge", challenge.url, "h1"],
    ["new-contest", "/contests/new", "form"],
    ["contest", contest.url, "main .button.primary"],
    ["big-screen", `${contest.url}/screen`, ".contest-code"],
    ["homework", homework.url, "main .button"],
    ["sets", "/sets", "h1"],
    ["set", `/sets/${set.id}`, "h1"],
    ["set-editor", `/sets/${set.id}/edit`, "input"],
    ["new-set", "/sets/new", "textarea"],
    ["guide", "/how-to-play", ".guide-pictures"],
    ["not-found", "/no-such-page", ".state"],
    ["invitation", adminLink.pathname + adminLink.search + adminLink.hash, "main .button.primary"],
    ["console", "/console", "h1"],
    ["casual-game", String(casual?.url), ".tile"],
    ["classic-game", String(classic?.url), ".tile"],
    ["game", String(timed?.url), ".tile", ".game-bar > button"],
  ];
}
