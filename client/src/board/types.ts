/** The shapes in which the server describes a board. */

export type Pos = [number, number];
export type Tile = { id: number; face: number; x: number; y: number };
export type Moved = { id: number; x: number; y: number };
export type Board = { width: number; height: number; tiles: Tile[]; walls: Pos[] };
export type Gravity =
  | "none"
  | "down"
  | "up"
  | "left"
  | "right"
  | "split_vertical"
  | "split_horizontal"
  | "squeeze_vertical"
  | "squeeze_horizontal"
  | "shear_horizontal"
  | "shear_vertical"
  | "outward"
  | "inward";
