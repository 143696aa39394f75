/** How large a board's cells come out on a phone, for those who make a board on another screen. */

import { Geometry, type Shape } from "./geometry.ts";

/** What each arrangement of a game's screen leaves to the board at 390 × 664. */
const PHONE_STAGES = [
  { width: 382, height: 450 },
  { width: 326, height: 578 },
  { width: 322, height: 660 },
];

/** In whole pixels. */
export function cellOnPhone(shape: Shape): number {
  const geometry = new Geometry(shape, shape.width > shape.height);
  return Math.floor(Math.max(...PHONE_STAGES.map((stage) => geometry.cellIn(stage))));
}
