import { expectTiles, makeLinks } from "./support/board.ts";
import { expect, test } from "./support/fixtures.ts";
import { startFromHome } from "./support/home.ts";
import { press, texts, until } from "./support/page.ts";
import { expectFaces, expectFacesInEveryTheme } from "./support/themes.ts";

const LINKS_A_TURN = 6;
const STANDINGS = ".standing-who > b, .standing-figure";

test('"Play now" shows every face, in every theme', async ({ open, server }) => {
  const player = await open(server.url);
  await startFromHome(player, "Play now");
  await expectFacesInEveryTheme(player);
});

test("two people play a duel from a link to one result, and see every face", async ({
  open,
  server,
}) => {
  test.slow();
  const host = await open(server.url);
  await startFromHome(host, "Duel a friend");
  const link = await until("a link to share", async () => {
    return (await texts(host, ".share-link input"))[0] ?? null;
  });
  const guest = await open(link);
  for (const player of [host, guest]) await press(player, "I’m ready");

  await expectFaces(guest, "Pets");
  // A face has four tiles, so one link leaves them all to be seen.
  let left = await makeLinks(guest, 1);
  await expectTiles(host, left);
  await expectFacesInEveryTheme(host);

  // The host makes twice as many links, and so must win.
  for (let turn = 0; left > 0; turn++) {
    const mover = turn % 3 === 0 ? guest : host;
    await expectTiles(mover, left);
    left = await makeLinks(mover, LINKS_A_TURN);
  }

  await expect.poll(() => texts(host, "h1")).toEqual(["You win!"]);
  const standings = await texts(host, STANDINGS);
  const [winner, ...rest] = standings;
  const scored = expect.stringMatching(/^[1-9]\d* points$/);
  expect(rest).toEqual([scored, expect.any(String), scored]);
  await expect.poll(() => texts(guest, "h1")).toEqual([`${winner} wins`]);
  expect(await texts(guest, STANDINGS)).toEqual(standings);
});
