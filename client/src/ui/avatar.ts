import type { Contestant, Player } from "../api/types.ts";
import { h } from "../base/dom.ts";
import { icon } from "./icons.ts";
import { faceArt } from "./theme/art.ts";

const FACES = 36;

/** A player's picture, which their id decides, in the colour of the nearest `data-seat`. */
export function avatar(player: (Player & Partial<Contestant>) | null): HTMLElement {
  const isBot = player?.bot || player?.declared_bot;
  // The organiser's big screen has a hidden player's real id, and the hall may know its picture.
  const isHidden = player?.hidden || player?.hidden_as;
  const picture =
    player && !isBot && !isHidden
      ? faceArt(Number.parseInt(player.id.slice(-4), 16) % FACES)
      : icon(isBot ? "bot" : "person");
  return h("span", { class: "avatar" }, picture);
}
