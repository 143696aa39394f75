import { defineText } from "../base/i18n.ts";

export const t = defineText({
  board: {
    en: "Board. Arrow keys move, Enter picks.",
    zh: "棋盘。方向键移动，回车键选牌。",
  },
  picture: {
    en: (tiles: number) => `A board with ${tiles} tiles`,
    zh: (tiles) => `有 ${tiles} 张牌的棋盘`,
  },
  tile: {
    en: (name: string, row: number, column: number) => `${name}, row ${row}, column ${column}`,
    zh: (name, row, column) => `${name}，第 ${row} 行，第 ${column} 列`,
  },
  hidden: { en: "Hidden", zh: "看不清" },
});

export const gravityText = defineText({
  none: { en: "No gravity", zh: "不移动" },
  down: { en: "Fall down", zh: "向下落" },
  up: { en: "Float up", zh: "向上浮" },
  left: { en: "Slide left", zh: "向左靠" },
  right: { en: "Slide right", zh: "向右靠" },
  split_vertical: { en: "Split up and down", zh: "上下分离" },
  split_horizontal: { en: "Split left and right", zh: "左右分离" },
  squeeze_vertical: { en: "Squeeze from top and bottom", zh: "上下集中" },
  squeeze_horizontal: { en: "Squeeze from the sides", zh: "左右集中" },
  shear_horizontal: { en: "Top left, bottom right", zh: "上左下右" },
  shear_vertical: { en: "Left down, right up", zh: "左下右上" },
  shear_horizontal_reversed: { en: "Top right, bottom left", zh: "上右下左" },
  shear_vertical_reversed: { en: "Left up, right down", zh: "左上右下" },
  outward: { en: "Outward", zh: "向外扩散" },
  inward: { en: "Inward", zh: "向内集中" },
});
