/** Making this device another player's, by a code or a link. It asks first. */

import { call, explain, failedWith } from "../../api/http.ts";
import { knownIdentity, setIdentity } from "../../api/identity.ts";
import type { DeviceList, Identity, Player, Profile } from "../../api/types.ts";
import { apiAt } from "../../base/addresses.ts";
import { setAddress } from "../../base/history.ts";
import { t } from "../../base/i18n.ts";
import { button } from "../../ui/buttons.ts";
import { confirmAction } from "../../ui/dialog.ts";
import { complain, toast } from "../../ui/toast.ts";
import { playerName } from "../names.ts";
import { openRecoveryCode } from "./recovery.ts";

/** Resolves to whether the player has changed. */
export async function switchByCode(code: string, signal?: AbortSignal): Promise<boolean> {
  const player = await call<Player>(apiAt.codePreview, { body: { code }, signal });
  if (!(await agreesToBecome(player, signal))) return false;
  // With no signal: once the code is spent, its answer must not be dropped.
  become(await call<Identity>(apiAt.devices, { body: { code } }));
  return true;
}

export function explainCodeFailure(error: unknown): string {
  if (failedWith(error, "bad_request")) return t("devices-malformed");
  if (failedWith(error, "not_found")) return t("devices-wrong");
  return failedWith(error, "rate_limited") ? t("devices-too-many-guesses") : explain(error);
}

/** Out of the address, but kept until the server has answered, so that "Try again" can use it. */
let carried: string | undefined;

/** Follows a code in the address's fragment, which a browser never sends to a server. */
export async function followCarriedLink(signal: AbortSignal): Promise<void> {
  carried = new URLSearchParams(location.hash.slice(1)).get("code") ?? carried;
  if (carried === undefined) return;
  setAddress(location.pathname, { replace: true });
  try {
    await switchByCode(carried, signal);
  } catch (error) {
    if (failedWith(error, "rate_limited")) toast(t("devices-too-many-guesses"), "warning");
    else if (failedWith(error, "bad_request", "not_found"))
      toast(t("devices-dead-link"), "warning");
    else throw error;
  }
  carried = undefined;
}

/** For a player whom the person has just shown to be theirs. It asks only if there is something to lose. */
export async function switchTo(player: Identity, signal: AbortSignal): Promise<void> {
  const current = knownIdentity();
  const stakes = current && current.id !== player.id ? await stakesOf(current, signal) : undefined;
  if (!stakes?.hasRecords || (await agreesToBecome(player, signal))) return setIdentity(player);
  const { devices } = await call<DeviceList>(apiAt.myDevices, { token: player.token });
  for (const { id } of devices.filter(({ current }) => current))
    await call(apiAt.myDevice(id), { method: "DELETE", token: player.token });
}

function become(player: Identity): void {
  setIdentity(player);
  toast(t("devices-welcome", { name: playerName(player) }), "check");
}

async function agreesToBecome(player: Player, signal?: AbortSignal): Promise<boolean> {
  const current = knownIdentity();
  const stakes = current && (await stakesOf(current, signal));
  if (stakes && current.id === player.id) {
    toast(t("devices-already", { name: playerName(player) }), "check");
    return false;
  }
  const title = t("devices-switch-title", { name: playerName(player) });
  if (!stakes)
    return confirmAction(
      { title, detail: t("devices-no-player-yet"), action: t("devices-yes"), isSafe: true },
      signal,
    );
  const { hasRecords, hasRecoveryCode } = stakes;
  const detail = t(hasRecords ? "devices-has-records" : "devices-no-records", {
    name: playerName(current),
  });
  const save = () => openRecoveryCode(signal).catch(complain);
  const extra =
    hasRecords && !hasRecoveryCode && button("key", t("devices-save-first"), save, "button gold");
  return confirmAction(
    { title, detail, extra, action: t("devices-switch-action"), isSafe: !hasRecords },
    signal,
  );
}

/** What this device's player has to lose. Undefined if it has been cut off from them anyway. */
async function stakesOf({ id, token }: Identity, signal?: AbortSignal) {
  try {
    const devices = await call<DeviceList>(apiAt.myDevices, { token, signal });
    const { recent_games } = await call<Profile>(apiAt.player(id), { token, signal });
    const hasRecoveryCode = devices.recovery_code_created_at !== null;
    return { hasRecords: recent_games.length > 0, hasRecoveryCode };
  } catch (error) {
    if (!failedWith(error, "unauthorized", "suspended")) throw error;
    return undefined;
  }
}
