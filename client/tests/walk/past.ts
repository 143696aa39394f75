/** What the walkers have behind them, so that reviews, histories and challenges have something to show. */

import type { Page } from "@playwright/test";
import type { Challenge, Identity, RoomInfo } from "../../src/api/types.ts";
import { hostContest } from "../support/contest.ts";
import { duel, winGame } from "../support/runs.ts";
import type { Server } from "../support/server.ts";
import { FRUIT, makeHomework, makePhotoSet, makeSet } from "../support/sets.ts";

/**
 * Each clears a run and duels the next, and the first is made an admin. Returns the addresses that
 * they could send each other.
 */
export async function shareAPast(page: Page, server: Server, players: Identity[]) {
  const links = [(await hostContest(server)).url];
  await server.run("make-admin", players[0]?.id ?? "");
  for (const [index, player] of players.entries()) {
    const { id, token } = player;
    const game_id = await winGame(page, server, player);
    const run = await server.api<Challenge>("/challenges", { token, body: { game_id } });
    links.push(`/games/${game_id}/review`, run.url, `/players/${id}`);
    for (const rival of players.slice(index + 1)) {
      const { code } = await server.api<RoomInfo>("/rooms", { token, body: { mode: "duel" } });
      await duel(page, [player, rival], code);
      for (const duellist of [player, rival]) await leave(server, duellist, code);
    }
  }
  return links;
}

/** The last player makes a word list and a photo set, and gives the words as homework. */
export async function shareSets(server: Server, players: Identity[]) {
  const teacher = players.at(-1);
  if (!teacher) throw new Error("nobody teaches");
  const words = await makeSet(server, FRUIT, teacher);
  const photos = await makePhotoSet(server, 8, teacher);
  const homework = await makeHomework(server, words.id, teacher);
  return { sets: [words, photos], homework: homework.url };
}

async function leave(server: Server, { token }: Identity, code: string): Promise<void> {
  const headers = { authorization: `Bearer ${token}`, connection: "close" };
  await fetch(`${server.url}/api/v1/players/me/seats/${code}`, { method: "DELETE", headers });
}
