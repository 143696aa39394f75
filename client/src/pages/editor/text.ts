import { defineText } from "../../base/i18n.ts";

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
    en: "? a tile, # a wall, . empty; or 0–9 and a–z for fixed faces. You can also paste a map of 0 and 1, or cells from a spreadsheet.",
    zh: "? 是随机牌，# 是墙，. 是空格；也可以用 0–9、a–z 指定图案。还可以直接粘贴 0/1 地图或表格里的单元格。",
  },
  which: { en: "Which board did you mean?", zh: "你想要哪一个棋盘？" },
  chooseFirst: {
    en: "This text can be read in more than one way. Choose one.",
    zh: "这段文本有不止一种读法，请先选一个。",
  },
  readAs: { en: (board: string) => `Read as ${board}.`, zh: (board) => `已识别为：${board}。` },
  dealt: {
    en: (tiles: number) => `${tiles} tiles, dealt afresh`,
    zh: (tiles) => `${tiles} 张牌，随机发牌`,
  },
  fixed: {
    en: (tiles: number, faces: number) =>
      `${tiles} tiles, ${faces} fixed ${faces === 1 ? "face" : "faces"}`,
    zh: (tiles, faces) => `${tiles} 张牌，${faces} 种固定图案`,
  },
  turned: {
    en: "An upright screen turns a wide board, so it is shown here as you will play it.",
    zh: "竖屏会把较宽的棋盘转过来，这里显示的就是游戏中的样子。",
  },
  tooSmall: {
    en: (px: number) => `On a phone, these tiles will be only ${px} px wide: small for a finger.`,
    zh: (px) => `在手机上，每张牌只有 ${px} 像素宽，手指不容易点准。`,
  },
  start: { en: "Play this board", zh: "就玩这个" },
});
