/** Fetching a set's pictures ahead of the game that shows them. */

import { callAsVisitor } from "../../api/identity.ts";
import type { ImageList } from "../../api/types.ts";
import { apiAt } from "../../base/addresses.ts";
import { h } from "../../base/dom.ts";
import type { Session } from "./session.ts";

let asked: string | undefined;
/** A browser may drop a picture that nothing refers to. */
const kept: HTMLImageElement[] = [];

/** Call it whenever the room changes. If it fails, the board asks for the pictures itself. */
export function preloadPictures({ code, room }: Session, signal: AbortSignal): void {
  const { set_version, size, layout } = room.settings;
  const game = JSON.stringify([code, set_version, size, layout, room.games_finished]);
  if (!set_version?.has_images || game === asked) return;
  asked = game;
  callAsVisitor<ImageList>(apiAt.roomImages(code), { signal }).then(
    ({ images }) => kept.splice(0, Infinity, ...images.map(({ url }) => h("img", { src: url }))),
    () => {
      asked = undefined;
    },
  );
}
