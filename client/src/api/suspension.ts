/** The token that the server has refused as a suspended player's. It is kept, since that can end. */

const CHANGE = "lianliankan:suspension";

let suspended: string | undefined;

export function isSuspended(token: string | undefined): boolean {
  return token !== undefined && token === suspended;
}

export function noteSuspension(token: string | undefined, isOn: boolean): void {
  if (token === undefined || isSuspended(token) === isOn) return;
  suspended = isOn ? token : undefined;
  dispatchEvent(new Event(CHANGE));
}

export function watchSuspension(listener: () => void): void {
  addEventListener(CHANGE, listener);
}
