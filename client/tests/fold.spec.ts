import type { WebSocket } from "@playwright/test";
import { foldRoom } from "../src/api/fold.ts";
import type { ServerMessage, Snapshot } from "../src/api/types.ts";
import { expect, test } from "./support/fixtures.ts";
import { linkPair } from "./support/play.ts";
import { addBot, button, confirmInMenu, enterRoom } from "./support/room.ts";

const isToRoom = (socket: WebSocket) => socket.url().includes("/rooms/");

test("a snapshot and the events after it fold into the server's later snapshot", async ({
  page,
  server,
}) => {
  const connections: ServerMessage[][] = [];
  page.on("websocket", (socket) => {
    if (!isToRoom(socket)) return;
    const messages: ServerMessage[] = [];
    connections.push(messages);
    socket.on("framereceived", ({ payload }) => messages.push(JSON.parse(String(payload))));
  });
  const url = await enterRoom(page, server, { mode: "race", gravity: "inward", items: true });
  await addBot(page, "Hard");
  await button(page, "I’m ready").click();
  for (let link = 0; link < 8; link++) await linkPair(page);
  for (const key of ["h", "s", "1"]) await page.keyboard.press(key);
  await confirmInMenu(page, "Give up");
  await expect(button(page, "Rematch")).toBeVisible();
  const [snapshot, ...messages] = connections[0] ?? [];

  const spectator = await page.context().newPage();
  const opened = spectator.waitForEvent("websocket", isToRoom);
  const received = opened.then((socket) => socket.waitForEvent("framereceived"));
  await spectator.goto(`${url}?watch`);
  const later: Snapshot = JSON.parse(String((await received).payload));

  let folded = snapshot as Snapshot | undefined;
  for (const message of messages) {
    if (folded && message.type !== "snapshot" && "seq" in message)
      folded = foldRoom(folded, message);
  }
  expect(comparable(folded)).toEqual(comparable(later));
});

/** Without what differs between listeners, and with tiles in one order. */
function comparable(room: Snapshot | undefined) {
  const tiles = room?.boards.map((board) => board.tiles.toSorted((a, b) => a.id - b.id));
  return { ...room, boards: tiles, you: null, hint: null, elapsed_ms: 0 };
}
