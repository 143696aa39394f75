import { defineText } from "../i18n.ts";

export const t = defineText({
  title: { en: "Board editor", zh: "自制棋盘" },
  brush: { en: "Brush", zh: "画笔" },
  tile: { en: "Tile", zh: "牌" },
  wall: { en: "Wall", zh: "墙" },
  empty: { en: "Empty", zh: "空格" },
  mirror: { en: "Mirror", zh: "左右对称" },
  clear: { en: "Clear", zh: "清空" },
  undo: { en: "Undo", zh: "撤销" },
  columns: { en: "Columns", zh: "列数" },
  rows: { en: "Rows", zh: "行数" },
  canvas: {
    en: "Canvas. Arrow keys move, Enter paints, and Shift paints as you move.",
    zh: "画布。方向键移动，回车键绘制，按住 Shift 可以边移动边画。",
  },
  cell: {
    en: (content: string, row: number, column: number) =>
      `${content}, row ${row}, column ${column}`,
    zh: (content, row, column) => `${content}，第 ${row} 行，第 ${column} 列`,
  },
  count: { en: (tiles: number) => `Tiles: ${tiles}`, zh: (tiles) => `${tiles} 张牌` },
  odd: { en: " (must be even)", zh: "（需为偶数）" },
  text: { en: "Layout as text", zh: "棋盘文本" },
  legend: {
    en: "? a tile, # a wall, . empty; or 0–9 and a–z for fixed faces.",
    zh: "? 是随机牌，# 是墙，. 是空格；也可以用 0–9、a–z 指定图案。",
  },
  start: { en: "Play this board", zh: "就玩这个" },
});
