import type { Identity } from "../../src/api/types.ts";
import { winGame } from "../support/runs.ts";
import { makeLinks } from "./support/board.ts";
import { expect, test } from "./support/fixtures.ts";
import { expectLaidOut, press, texts, until } from "./support/page.ts";

test("a classic run goes on to its second board, and ends in a review and a replay", async ({
  open,
  server,
}) => {
  const ada = await server.api<Identity>("/players", { body: { name: "Ada" } });
  const player = await open(`${server.url}/how-to-play`);
  const signIn = (stored: string) => localStorage.setItem("lianliankan.identity", stored);
  await player.evaluate(signIn, JSON.stringify(ada));
  const firstBoard = await winGame(player, server, ada, { mode: "classic" });

  await player.goto(server.url);
  const wayBack = await until("a way back to the run", async () => {
    return (await texts(player, "main a")).find((text) => text.includes("board 2")) ?? null;
  });
  await expectLaidOut(player, "main a");
  await press(player, wayBack.trim());
  await expect.poll(() => texts(player, "h1")).toEqual(["Board 1 cleared!"]);
  await expectLaidOut(player, ".result-actions");
  await press(player, "Next board");
  // Tiles fall on this board, so only one link can be planned.
  await makeLinks(player, 1);
  await expectLaidOut(player, ".tile .special");
  await press(player, "Menu");
  await press(player, "End the run");
  await expectLaidOut(player, "dialog .danger");
  await press(player, "End the run");
  await expect.poll(() => texts(player, "h1")).toEqual(["Run over"]);
  await expectLaidOut(player, ".result-feats");

  for (const [address, landmark] of [
    [`/games/${firstBoard}/review`, ".pace"],
    [`/games/${firstBoard}`, ".replay .board"],
    ["/practice", "h1"],
    ["/editor", ".canvas"],
  ] as const) {
    await player.goto(server.url + address);
    await expectLaidOut(player, landmark);
  }
});
