/** A link that makes another device this player. */

import { call, failedWith } from "../api/http.ts";
import { identity, isToken, knownIdentity, setIdentity } from "../api/identity.ts";
import type { Player } from "../api/types.ts";
import { apiAt, inFull } from "../base/addresses.ts";
import { setAddress } from "../base/history.ts";
import { defineText } from "../base/i18n.ts";
import { confirmAction } from "../ui/dialog.ts";
import { toast } from "../ui/toast.ts";
import { playerName } from "./names.ts";

const t = defineText({
  switchTitle: { en: (name: string) => `Play as ${name}?`, zh: (name) => `切换为“${name}”？` },
  switchDetail: {
    en: (name: string) =>
      `This browser will forget ${name}. Unless another device has that player, they are lost.`,
    zh: (name) => `这个浏览器将不再保存“${name}”。如果其他设备上也没有，就无法找回了。`,
  },
  switchAction: { en: "Switch", zh: "切换" },
  welcome: { en: (name: string) => `Welcome back, ${name}!`, zh: (name) => `欢迎回来，${name}！` },
  deadLink: { en: "This link’s player doesn’t exist any more.", zh: "链接里的玩家已经不存在了。" },
});

/** The page at `path` must call `adoptCarriedIdentity`. */
export async function carryingLink(path: string): Promise<string> {
  const { token } = await identity();
  return `${inFull(path)}#${new URLSearchParams({ token })}`;
}

/** Out of the address, but kept until the server has answered, so that "Try again" can use it. */
let carried: string | undefined;

/** Takes on the identity in the address's fragment, which a browser never sends to a server. */
export async function adoptCarriedIdentity(signal: AbortSignal): Promise<void> {
  carried = new URLSearchParams(location.hash.slice(1)).get("token") ?? carried;
  const token = carried;
  if (!token) return;
  setAddress(location.pathname, { replace: true });
  const player = await playerOf(token, signal);
  carried = undefined;
  if (!player) return toast(t.deadLink, "warning");
  const current = knownIdentity();
  if (current && current.id !== player.id) {
    const title = t.switchTitle(playerName(player));
    const question = { title, detail: t.switchDetail(playerName(current)), action: t.switchAction };
    if (!(await confirmAction(question, signal))) return;
  }
  setIdentity({ ...player, token });
  toast(t.welcome(playerName(player)), "check");
}

async function playerOf(token: string, signal: AbortSignal): Promise<Player | undefined> {
  try {
    return isToken(token) ? await call<Player>(apiAt.me, { token, signal }) : undefined;
  } catch (error) {
    if (failedWith(error, "unauthorized")) return undefined;
    throw error;
  }
}
