/** A long one: `WALK_SEED=a WALK_STEPS=500 WALKERS=3 npx playwright test walk`. */

import { expect, NETWORK_ERRORS, SHORT_PHONE, test } from "../support/fixtures.ts";
import { signIn } from "../support/room.ts";
import { Witness } from "./checks.ts";
import { type Press, reportPresses } from "./choices.ts";
import { Dice } from "./dice.ts";
import { shareAPast, shareSets } from "./past.ts";
import { approachMidnight, takeStep } from "./steps.ts";
import { Walker } from "./walker.ts";

const { WALK_SEED = "1", WALK_STEPS = "80", WALKERS = "2" } = process.env;
const NAMES = ["Ada", "Bo", "Cy"].slice(0, Number(WALKERS));

// With holds this long, only a choice can cost a seat.
test.use({
  flags: { "seat-hold-ms": 7_200_000, "lobby-hold-ms": 7_200_000, "countdown-ms": 1000 },
});

test(`nothing ordinary costs a player a game: seed ${WALK_SEED}`, async ({
  page,
  newPlayer,
  server,
  errors,
}) => {
  const steps = Number(WALK_STEPS);
  test.setTimeout(steps * 10_000);
  errors.allow(NETWORK_ERRORS);
  errors.allow(/the server did not answer/);
  await server.setClock(3_600_000);
  await page.goto("/healthz");
  const everyone: Walker[] = [];
  for (const name of NAMES) {
    const first = await newPlayer({ ...SHORT_PHONE, reducedMotion: "reduce" });
    const walker = new Walker(first.context(), await signIn(first, server, name));
    await first.context().exposeFunction("onPress", (press: Press) => {
      walker.choices.note(press);
      const removed = everyone.find(({ player }) => press.within === `Remove ${player.name}`);
      if (press.confirms) removed?.choices.giveUp(press.address);
    });
    await first.context().addInitScript(reportPresses);
    await first.close();
    everyone.push(walker);
  }
  const players = everyone.map(({ player }) => player);
  const links = await shareAPast(page, server, players);
  const shared = await shareSets(server, players);
  for (const walker of everyone) await walker.openTab("/");
  const witnesses = everyone.map((walker) => new Witness(walker, server, page));
  const dice = new Dice(WALK_SEED);
  const log: string[] = [];

  try {
    for (let step = 0; step < steps; step++) {
      if (step === Math.floor(steps / 2)) await approachMidnight(server, everyone);
      const walker = dice.oneOf(everyone);
      if (!walker) throw new Error("nobody walks");
      const { screen, ...stands } = await whereIs(walker);
      const done = await takeStep({ walker, everyone, dice, server, links, ...shared, ...stands });
      log.push(`${step} ${walker.player.name}, at ${screen}: ${done}`);
      for (const witness of witnesses) await witness.check();
      expect(errors.unexpected()).toEqual([]);
      walker.isInLobby = (await whereIs(walker)).screen.endsWith("lobby");
    }
  } finally {
    await test.info().attach("steps", { body: log.join("\n") });
    if (process.env.WALK_SEED) console.info(log.join("\n"));
  }
});

function whereIs({ page }: Walker) {
  return page.evaluate(() => {
    const has = (selector: string) => document.querySelector(selector) !== null;
    const isClear = !has("dialog[open]");
    const isListShown = document.querySelector("main textarea")?.checkVisibility() === true;
    const kind = ["lobby", "game", "result"].find((name) => has(`.room > .${name}`));
    return {
      screen: kind ? `${document.title.split(" · ")[0]} ${kind}` : location.pathname,
      isPlaying: isClear && has(".game [role=application] .tile"),
      hasListBox: isClear && location.pathname.startsWith("/sets/") && isListShown,
      canStudy: isClear && has(".homework:not([hidden]) .contest-player"),
      isWanted: isClear && has(".lobby-actions button.primary:not([hidden])"),
    };
  });
}
