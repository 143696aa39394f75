// A Colyseus room that only broadcasts: it has no state, rules or storage.

import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";

/** The game's own heartbeat. Colyseus would ping every 3 s. */
const PING_INTERVAL_MS = 10_000;

class Duel extends Room {
  override maxClients = 2;

  override onCreate(): void {
    // Every room has a timer for patches, state or no state. A rate of 0 would start a faster one.
    if (process.argv.includes("--rare-patches")) this.patchRate = 60_000;
    this.onMessage("select", (_client, pick: unknown) => this.broadcast("selected", pick));
    this.onMessage("link", (_client, move: unknown) => this.broadcast("removed", move));
  }
}

const http = createServer();
const transport = new WebSocketTransport({ server: http, pingInterval: PING_INTERVAL_MS });
const server = new Server({ transport, greet: false });
server.define("duel", Duel);
await server.listen(0, "127.0.0.1");
console.log(`listening on http://127.0.0.1:${(http.address() as AddressInfo).port}`);
