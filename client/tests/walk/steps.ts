/** What a walker can do next. */

import type { Challenge, TileSet } from "../../src/api/types.ts";
import { setHidden } from "../support/habits.ts";
import { linksInTurn } from "../support/links.ts";
import { ownBoard, pick, readBoard } from "../support/play.ts";
import type { Server } from "../support/server.ts";
import { FRUIT, readWords } from "../support/sets.ts";
import { pressSomething } from "./controls.ts";
import type { Dice } from "./dice.ts";
import type { Walker } from "./walker.ts";

export interface Scene {
  walker: Walker;
  everyone: Walker[];
  dice: Dice;
  server: Server;
  /** The addresses that have been passed round: of games, runs, profiles and a contest. */
  links: string[];
  /** As they were made. A walk can edit them, or delete them. */
  sets: TileSet[];
  /** Its address. */
  homework: string;
  /** Whether the walker is in the editor of a word list, with nothing over it. */
  hasListBox: boolean;
  /** Whether they are on a pupil's page of homework, between boards. */
  canStudy: boolean;
  /** Whether the walker has a board to play on, with nothing over it. */
  isPlaying: boolean;
  /** Whether they have a seat between games, and have yet to say that they are ready. */
  isWanted: boolean;
}

interface Step {
  name: string;
  /** How likely it is now; 0 if it cannot be done. */
  weight(scene: Scene): number;
  /** May say what it came to. */
  take(scene: Scene): Promise<unknown> | unknown;
}

const ROOMS = [
  { mode: "timed", size: "small" },
  { mode: "casual", size: "small", gravity: "down" },
  { mode: "daily" },
  { mode: "levels", level: 1 },
  { mode: "duel", size: "small", public: true },
  { mode: "race", size: "small", items: true },
  { mode: "duel", seats: 3, layout: "??????\n??????" },
  { mode: "race", layout: "??????\n??????" },
  { mode: "coop", layout: "????\n????" },
  { mode: "classic" },
  { mode: "casual", size: "small", specials: true },
  { mode: "race", size: "small", teams: 2, seats: 2 },
];
const PAGES = [
  "/",
  "/levels",
  "/leaderboard?board=timed-small",
  "/editor",
  "/players/me",
  "/how-to-play",
  "/practice",
  "/contests/new",
  "/contests/new?format=homework",
  "/sets",
  "/sets/new",
  "/sets/new?photos=1",
  "/console",
  "/join",
];

const online =
  (weight: number) =>
  ({ walker }: Scene) =>
    walker.isOffline ? 0 : weight;
const others = ({ walker, everyone }: Scene) => everyone.filter((other) => other !== walker);
const roomToJoin = (scene: Scene) =>
  others(scene).find(({ room, isInLobby }) => isInLobby && room !== scene.walker.room)?.room;

const STEPS: Step[] = [
  {
    name: "presses",
    weight: () => 24,
    take: ({ walker, dice }) => pressSomething(walker.page, dice),
  },
  {
    name: "gets ready",
    weight: ({ walker, isPlaying, isWanted }) =>
      isWanted ? 70 : walker.room && !isPlaying ? 10 : 0,
    take: ({ walker, dice }) =>
      pressSomething(walker.page, dice, /I’m ready|Rematch|Start now|Resume|Take a seat|Play here/),
  },
  { name: "links", weight: ({ isPlaying }) => (isPlaying ? 22 : 0), take: link },
  {
    name: "opens a room",
    weight: (scene) => online(scene.walker.room ? 2 : 14)(scene),
    take: openRoom,
  },
  {
    name: "follows an invitation",
    weight: (scene) => (roomToJoin(scene) ? online(scene.isPlaying ? 4 : 25)(scene) : 0),
    take: (scene) => scene.walker.page.goto(`/r/${roomToJoin(scene)}?from=groupmessage`),
  },
  {
    name: "looks for a match",
    weight: (scene) =>
      online(others(scene).some(({ page }) => page.url().includes("/quick/")) ? 25 : 2)(scene),
    take: ({ walker, everyone, dice }) =>
      walker.page.goto(
        everyone.map(({ page }) => page.url()).find((url) => url.includes("/quick/")) ??
          `/quick/${dice.oneOf(["duel", "race"])}`,
      ),
  },
  {
    name: "types an address",
    weight: online(3),
    take: ({ walker, dice }) => walker.page.goto(dice.oneOf(PAGES) ?? "/"),
  },
  { name: "follows a link", weight: online(8), take: followLink },
  { name: "opens a set", weight: online(4), take: openSet },
  {
    name: "pastes a list",
    weight: ({ hasListBox }) => (hasListBox ? 25 : 0),
    take: ({ walker }) =>
      walker.page.locator("main textarea").fill(FRUIT.map((pair) => pair.join("\t")).join("\n")),
  },
  {
    name: "opens the homework",
    weight: online(4),
    take: ({ walker, homework }) => walker.page.goto(homework),
  },
  {
    name: "gets on with the homework",
    weight: ({ canStudy }) => (canStudy ? 50 : 0),
    take: ({ walker, dice }) =>
      pressSomething(walker.page, dice, /^(Join|Start|Continue|Next board|Practise)$/),
  },
  { name: "challenges a rival", weight: online(3), take: challenge },
  { name: "goes back", weight: online(7), take: ({ walker }) => travel(walker, -1) },
  { name: "goes forward", weight: online(3), take: ({ walker }) => travel(walker, 1) },
  { name: "reloads", weight: online(4), take: ({ walker }) => walker.page.reload() },
  {
    name: "opens a second tab",
    weight: (scene) => (scene.walker.tabCount < 2 ? online(2)(scene) : 0),
    take: ({ walker, dice }) => walker.openTab(dice.oneOf(["/", walker.page.url()]) ?? "/"),
  },
  {
    name: "goes to the other tab",
    weight: ({ walker }) => (walker.tabCount > 1 ? 6 : 0),
    take: ({ walker, dice }) => walker.switchTab({ closing: dice.next() < 0.6 }),
  },
  { name: "locks the phone", weight: () => 2, take: ({ walker }) => walker.setLocked(true) },
  {
    name: "has lag come or go",
    weight: ({ walker }) => (walker.isLagging ? 6 : 2),
    take: ({ walker }) => walker.setLagging(!walker.isLagging),
  },
  {
    name: "has the network go or come",
    weight: ({ walker }) => (walker.isOffline ? 25 : 2),
    take: ({ walker }) => walker.setOffline(!walker.isOffline),
  },
];

/** Returns what was done, for the log. */
export async function takeStep(scene: Scene): Promise<string> {
  if (scene.walker.isLocked) {
    await scene.walker.setLocked(false);
    return "unlocks the phone";
  }
  const step = scene.dice.oneOf(STEPS, ({ weight }) => weight(scene));
  const outcome = await step?.take(scene);
  return typeof outcome === "string" ? outcome : String(step?.name);
}

/** The day turns a moment from now, under whichever pages are awake. */
export async function approachMidnight(server: Server, everyone: Walker[]): Promise<void> {
  await server.setClock(2000);
  for (const { page, isLocked } of everyone) if (!isLocked) await setHidden(page, false);
}

/** Some links at once, or all that there are, waiting for none. */
async function link({ walker: { page }, dice }: Scene): Promise<void> {
  const hasWords = (await ownBoard(page).locator(".word").count()) > 0;
  const board = await (hasWords ? readWords(page, FRUIT) : readBoard(ownBoard(page)));
  await pick(
    page,
    board,
    linksInTurn(board)
      .slice(0, dice.oneOf([1, 3, 24]))
      .flat(),
    "tap",
  );
}

async function openRoom({ walker, dice, server }: Scene): Promise<string> {
  const body = dice.oneOf(ROOMS) ?? {};
  const { url } = await server.api<{ url: string }>("/rooms", { token: walker.player.token, body });
  walker.choices.hasChosenDaily ||= body === ROOMS[2];
  await walker.page.goto(url);
  return `opens ${JSON.stringify(body)}`;
}

/** Its page, its editor, or a game of it. */
async function openSet({ walker, dice, server, sets }: Scene): Promise<string> {
  const { id, url, kind } = dice.oneOf(sets) as TileSet;
  const play = async (mode: string) => {
    const body = { mode, size: "small", set: id };
    try {
      return (await server.api<{ url: string }>("/rooms", { ...walker.player, body })).url;
    } catch (error) {
      if (!/no such set/.test(String(error))) throw error;
      return url;
    }
  };
  const way = dice.oneOf(["page", "editor", "timed", "race"]) ?? "page";
  await walker.page.goto(way === "page" ? url : way === "editor" ? `${url}/edit` : await play(way));
  return `opens the set of ${kind}: ${way}`;
}

async function followLink({ walker, dice, links }: Scene): Promise<string> {
  const url = dice.oneOf(links) ?? "/";
  await walker.page.goto(url);
  return `follows ${url}`;
}

/** The rival's pages are left to show it by themselves. */
async function challenge(scene: Scene): Promise<string> {
  const { walker, dice, server } = scene;
  const rival = dice.oneOf(others(scene))?.player.id;
  const body = { rival, settings: { mode: dice.oneOf(["duel", "race"]), size: "small" } };
  try {
    const { url } = await server.api<Challenge>("/challenges", { ...walker.player, body });
    await walker.page.goto(url);
    return "challenges a rival";
  } catch (error) {
    // A walk can block its rival, or challenge them too often.
    if (!/"forbidden"|"rate_limited"/.test(String(error))) throw error;
    return "may not challenge";
  }
}

/** It stays on the site: beyond that there is nothing to check. */
async function travel({ page }: Walker, steps: number): Promise<void> {
  const browser = await page.context().newCDPSession(page);
  const { currentIndex, entries } = await browser.send("Page.getNavigationHistory");
  const entry = entries[currentIndex + steps];
  if (entry?.url.startsWith("http"))
    await browser.send("Page.navigateToHistoryEntry", { entryId: entry.id });
  await browser.detach();
}
