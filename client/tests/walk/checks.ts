/** What must hold after every step. */

import type { Page } from "@playwright/test";
import { MODES } from "../../src/api/modes.ts";
import type {
  DailyStatus,
  HeldSeat,
  Presence,
  Profile,
  Snapshot,
  StoredGame,
} from "../../src/api/types.ts";
import { expect } from "../support/fixtures.ts";
import { expectNothingCovered } from "../support/layout.ts";
import type { Server } from "../support/server.ts";
import type { Walker } from "./walker.ts";

const SCREENS = {
  lobby: /lobby|room-waiting|state/,
  finished: /result/,
  countdown: /game/,
  playing: /game/,
  paused: /game/,
};

/** Sees what the server holds, for one walker, and remembers enough to notice a loss. */
export class Witness {
  readonly #walker: Walker;
  readonly #server: Server;
  /** A page of the site that lends its WebSocket. */
  readonly #window: Page;
  #seats: HeldSeat[] = [];
  /** By game. */
  readonly #aidsUsed = new Map<string, { hints_used: number; shuffles_used: number }>();
  readonly #roomOfGame = new Map<string, string>();
  readonly #gamesChecked = new Set<string>();

  constructor(walker: Walker, server: Server, window: Page) {
    this.#walker = walker;
    this.#server = server;
    this.#window = window;
  }

  async check(): Promise<void> {
    const { isLocked, isOffline, page, player } = this.#walker;
    const settle = (check: () => Promise<void>) =>
      expect(check, player.name).toPass({ timeout: 30_000, intervals: [100, 250, 500] });
    if (!isLocked) await settle(() => expectWayOn(page, isOffline));
    if (!isLocked && !isOffline) await settle(() => this.#expectAgreement());
    await this.#expectNothingLost();
  }

  async #expectAgreement(): Promise<void> {
    const { page, room, player } = this.#walker;
    const seats = (await this.#presence()).seats.filter(({ code }) => code !== room);
    const shown = await page.evaluate(() => ({
      screen: document.querySelector(".room > *")?.className ?? "",
      heading: document.querySelector("h1")?.textContent ?? "",
      tiles: [
        ...document.querySelectorAll<HTMLElement>(".game-table [role=application] .tile"),
      ].map(({ dataset }) => Number(dataset.id)),
      // The home page offers a saved game by itself, in place of the bar.
      wayBack: document
        .querySelector(":is(.seat-bar, .continue):not([hidden]) a")
        ?.getAttribute("href"),
      daily: document.querySelector(".daily-news")?.textContent,
    }));
    if (!room) {
      expect(seats.length ? seats.map(({ url }) => url) : [undefined], "the way back").toContain(
        shown.wayBack,
      );
      if (shown.daily === undefined) return;
      const { attempted } = await this.#api<DailyStatus>("/players/me/daily");
      return expect(/Cleared|left|In progress/.test(shown.daily), "the daily's card").toBe(
        attempted,
      );
    }
    if (/somewhere else|No peeking/.test(shown.heading)) return;
    const truth = await this.#look(room);
    if (!truth) return expect(shown.heading).toBe("This room is gone");
    expect(shown.screen, "the screen").toMatch(SCREENS[truth.phase]);
    const seat = truth.seats.find(
      (seat) => seat.player.id === player.id && !seat.out && !seat.sitting_out,
    );
    if (truth.phase !== "playing" || !seat || page.url().includes("watch")) return;
    expect(shown.tiles.sort(), "the board").toEqual(
      truth.boards[seat.board]?.tiles.map(({ id }) => id).sort(),
    );
  }

  async #expectNothingLost(): Promise<void> {
    const { player } = this.#walker;
    const { givenUp } = this.#walker.choices;
    const { seats } = await this.#presence();
    const lost = this.#seats.filter(
      ({ code }) => !givenUp.has(code) && !seats.some((seat) => seat.code === code),
    );
    // A solo game also stops waiting when it ends; how it ended is checked below.
    expect(
      lost.filter(({ settings }) => !MODES[settings.mode].solo),
      `${player.name}’s lost seats`,
    ).toEqual([]);
    this.#seats = seats;
    for (const { code, game_id } of seats) if (game_id) this.#roomOfGame.set(game_id, code);

    const rated = seats.filter(
      ({ settings, phase, is_out }) =>
        settings.quick_match && phase !== "finished" && phase !== "lobby" && !is_out,
    );
    expect(rated.length, `${player.name}’s matches`).toBeLessThanOrEqual(1);
    if (!this.#walker.choices.hasChosenDaily)
      expect((await this.#api<DailyStatus>("/players/me/daily")).attempted).toBe(false);
    await this.#expectAidsAskedFor();
    await this.#expectResignationsChosen();
  }

  async #expectAidsAskedFor(): Promise<void> {
    const { room, player, choices } = this.#walker;
    const truth = room ? await this.#look(room) : undefined;
    const seat = truth?.seats.find((seat) => seat.player.id === player.id);
    if (truth?.game_id && seat) this.#aidsUsed.set(truth.game_id, seat);
    if (truth?.game_id && room) this.#roomOfGame.set(truth.game_id, room);
    for (const aid of ["hints_used", "shuffles_used"] as const) {
      const used = [...this.#aidsUsed.values()].reduce((sum, game) => sum + game[aid], 0);
      expect(used, `${player.name}’s ${aid}`).toBeLessThanOrEqual(choices.asked[aid]);
    }
  }

  /** So a rating, too, moves only by a game that was played out or given up by choice. */
  async #expectResignationsChosen(): Promise<void> {
    const { player, choices } = this.#walker;
    for (const { game_id } of (await this.#api<Profile>(`/players/${player.id}`)).recent_games) {
      const room = this.#roomOfGame.get(game_id);
      if (!room || this.#gamesChecked.has(game_id)) continue;
      this.#gamesChecked.add(game_id);
      const { standings } = await this.#api<StoredGame>(`/games/${game_id}`);
      const own = standings.find((standing) => standing.player?.id === player.id);
      if (!choices.givenUp.has(room))
        expect(own?.out, `${player.name} in ${room}`).not.toBe("resigned");
    }
  }

  #api<T>(path: string, body?: object): Promise<T> {
    return this.#server.api<T>(path, { token: this.#walker.player.token, body });
  }

  #presence(): Promise<Presence> {
    return this.#api("/players/me/presence", {});
  }

  /** The room as a spectator sees it; nothing if it is gone or closed. */
  #look(code: string): Promise<Snapshot | undefined> {
    const look = ({ code, token }: { code: string; token: string }) =>
      new Promise<Snapshot | undefined>((resolve) => {
        const socket = new WebSocket(`ws://${location.host}/api/v1/rooms/${code}/socket`);
        socket.onopen = () => socket.send(JSON.stringify({ type: "join", token, watch: true }));
        socket.onclose = () => resolve(undefined);
        socket.onmessage = ({ data }) => {
          resolve(JSON.parse(data));
          socket.close();
        };
      });
    return this.#window.evaluate(look, { code, token: this.#walker.player.token });
  }
}

/** The page has arrived, reports no fault, fits the screen, and offers something to press. */
async function expectWayOn(page: Page, isOffline: boolean): Promise<void> {
  const state = await page.evaluate(() => {
    const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
    return {
      hasControl: [...scope.querySelectorAll("a, button:enabled")].some(
        (node) => node.getClientRects().length > 0,
      ),
      isDrawn: document.querySelector("main .page > *") !== null,
      overflows: document.documentElement.scrollWidth > innerWidth,
      isLoading: document.querySelector(".loading:not(.room-waiting *)") !== null,
      hasFailed: /That didn’t work|made a mistake|Something went wrong/.test(
        document.querySelector("main")?.textContent ?? "",
      ),
    };
  });
  expect(state).toMatchObject({ hasControl: true, isDrawn: true, overflows: false });
  await expectNothingCovered(page);
  if (!isOffline) expect(state).toMatchObject({ isLoading: false, hasFailed: false });
}
