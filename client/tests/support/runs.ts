import type { Page } from "@playwright/test";
import type {
  Identity,
  RoomInfo,
  ServerMessage,
  SettingsRequest,
  Tile,
} from "../../src/api/types.ts";
import type { Driver } from "../engines/drivers/driver.ts";
import type { Server } from "./server.ts";

/**
 * Wins a solo game over a bare socket, by offering every equal pair until none is left, and returns
 * the game's id. `page` lends its WebSocket, and must be at the server's origin.
 */
export async function winGame(
  page: Page | Driver,
  server: Server,
  { token }: Identity,
  body: SettingsRequest = { mode: "timed", size: "small" },
): Promise<string> {
  const { code } = await server.api<RoomInfo>("/rooms", { token, body });
  return (page as Driver).evaluate(
    ({ code, token }) =>
      new Promise<string>((resolve, reject) => {
        const socket = new WebSocket(`ws://${location.host}/api/v1/rooms/${code}/socket`);
        const send = (request: object) => socket.send(JSON.stringify(request));
        let tiles: Tile[] = [];
        socket.onopen = () => send({ type: "join", token });
        socket.onclose = ({ code }) => reject(new Error(`the socket closed with ${code}`));
        socket.onmessage = ({ data }) => {
          const message: ServerMessage = JSON.parse(data);
          if (message.type === "snapshot") send({ type: "ready" });
          if (message.type === "started") tiles = message.boards[0]?.tiles ?? [];
          if (message.type === "rearranged") tiles = message.tiles;
          if (message.type === "removed")
            tiles = tiles.filter(({ id }) => id !== message.a && id !== message.b);
          if (message.type === "finished") {
            resolve(message.game_id);
            socket.close();
          }
          if (!tiles.length || (message.type !== "started" && message.type !== "pong")) return;
          for (const { id: a, face } of tiles) {
            for (const { id: b } of tiles.filter((other) => other.face === face && other.id > a))
              send({ type: "link", a, b });
          }
          send({ type: "ping" });
        };
      }),
    { code, token },
  );
}

/** Both come to a room, and the second resigns. Without its code, they are matched. */
export async function duel(page: Page, players: Identity[], code?: string): Promise<void> {
  await page.evaluate(
    async ({ players, code }) => {
      const talk = (path: string, token: string, last: string, script: Record<string, string>) =>
        new Promise<{ code?: string }>((resolve) => {
          const socket = new WebSocket(`ws://${location.host}/api/v1/${path}/socket`);
          socket.onopen = () => socket.send(JSON.stringify({ type: "join", token }));
          socket.onmessage = ({ data }) => {
            const message: ServerMessage & { code?: string } = JSON.parse(data);
            const type = script[message.type];
            if (type) socket.send(JSON.stringify({ type }));
            if (message.type !== last) return;
            resolve(message);
            socket.close();
          };
        });
      const play = async ({ token }: Identity, seat: number) => {
        const room = code ?? (await talk("quick-match/duel", token, "matched", {})).code;
        const script = { snapshot: "ready", started: seat ? "resign" : "" };
        await talk(`rooms/${room}`, token, "finished", script);
      };
      await Promise.all(players.map(play));
    },
    { players, code },
  );
}
