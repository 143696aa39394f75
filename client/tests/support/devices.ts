/** A player's other devices. */

import type { Page } from "@playwright/test";
import type { DeviceList, Identity, NewCode } from "../../src/api/types.ts";
import { button } from "./room.ts";
import type { Server } from "./server.ts";

/** Has the device `linker` let another in. */
export async function addDevice(
  server: Server,
  linker: Identity,
  userAgent?: string,
): Promise<Identity> {
  const { token } = linker;
  const { code } = await server.api<NewCode>("/players/me/link-codes", { token, body: {} });
  return server.api<Identity>("/devices", { body: { code }, userAgent });
}

/** The address, within the site, of a link that lets another device in. */
export async function deviceLink(server: Server, { token }: Identity): Promise<string> {
  const { code } = await server.api<NewCode>("/players/me/link-codes", { token, body: {} });
  return `players/me#code=${encodeURIComponent(code)}`;
}

export async function idOfDevice(server: Server, { token }: Identity): Promise<string | undefined> {
  const { devices } = await server.api<DeviceList>("/players/me/devices", { token });
  return devices.find(({ current }) => current)?.id;
}

export async function typeCode(page: Page, code: string): Promise<void> {
  await page.getByRole("textbox", { name: "Link code or recovery code" }).fill(code);
  await button(page, /^Continue$/).click();
}

export async function makeRecoveryCode(server: Server, { token }: Identity): Promise<string> {
  return (await server.api<NewCode>("/players/me/recovery-code", { token, body: {} })).code;
}

export async function codeWorks(server: Server, code: string): Promise<boolean> {
  try {
    await server.api("/devices/preview", { body: { code } });
    return true;
  } catch (error) {
    if (!String(error).includes("not_found")) throw error;
    return false;
  }
}
