import type { Player } from "../api/types.ts";
import { h } from "../base/dom.ts";
import { icon } from "./icons.ts";
import { faceArt } from "./theme/art.ts";

const FACES = 36;

/** A player's picture, which their id decides, in the colour of the nearest `data-seat`. */
export function avatar(player: Player | null): HTMLElement {
  const picture =
    player && !player.bot && !player.declared_bot
      ? faceArt(Number.parseInt(player.id.slice(-4), 16) % FACES)
      : icon(player ? "bot" : "person");
  return h("span", { class: "avatar" }, picture);
}
