import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";

/** For a program that cannot take port 0, or would not tell which port it took. */
export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}
