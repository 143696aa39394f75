/** The token that the server has refused as a suspended player's. It is kept, since that can end. */

import { changes } from "../base/changes.ts";

const changed = changes();
let suspended: string | undefined;

export function isSuspended(token: string | undefined): boolean {
  return token !== undefined && token === suspended;
}

export function noteSuspension(token: string | undefined, isOn: boolean): void {
  if (token === undefined || isSuspended(token) === isOn) return;
  suspended = isOn ? token : undefined;
  changed.tell();
}

export function watchSuspension(listener: () => void): void {
  changed.watch(listener);
}
