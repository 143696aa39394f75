/** What a person may have meant by the text of a board. Each reading is a layout as the API takes it. */

import { cuttingsOf } from "./cells.ts";
import { formatRows, MAX_SIDE, parseRows, type Rows, tally } from "./rows.ts";

interface Readings {
  /** From the likeliest. If none can be played, there is just that one, for the server to fault. */
  boards: Rows[];
  /** Whether the first can be played without asking. */
  isClear: boolean;
}

/** Longer than any board, however it is spaced and quoted. */
const LONGEST_TEXT = 16_000;
const FACES = 36;
/** What maps from elsewhere have in place of an empty cell. */
const HOLE = /^(0|-1|[-_·□○☐⬜◻⚪])$/u;

export function readingsOf(text: string): Readings {
  if (text.length > LONGEST_TEXT) return { boards: [parseRows(text)], isClear: true };
  const cuttings = cuttingsOf(text);
  const all = cuttings.flatMap(meaningsOf);
  const playable = new Map(all.filter(isPlayable).map((rows) => [formatRows(rows), rows]));
  const boards = playable.size ? [...playable.values()] : all.slice(0, 1);
  // Rows of 0 and 1 are how maps are published. As two fixed faces they are hardly ever meant.
  const [cut = "", ...otherCuts] = cuttings.map(formatRows);
  const isMap = /^[01.#\n]+$/.test(cut) && otherCuts.every((other) => other === cut);
  return { boards, isClear: boards.length === 1 || isMap };
}

function meaningsOf(cells: Rows): Rows[] {
  // A drawing that has no other mark can use the symbol of a special tile for its plain tiles.
  const [mark = "", ...otherMarks] = new Set(
    cells.flat().filter((cell) => !/^[.#]$/.test(cell) && !HOLE.test(cell)),
  );
  if (/^[*%@+]$/.test(mark) && otherMarks.length === 0) {
    const drawn = cells.map((row) =>
      row.map((cell) => (cell === mark ? "?" : HOLE.test(cell) ? "." : cell)),
    );
    return mark === "*" || mark === "%" ? [drawn] : [drawn, cells];
  }
  const symbols = [...tally(cells).keys()];
  const marks = symbols.filter((symbol) => !HOLE.test(symbol));
  const read = (meaning: (mark: string) => string, isHole: (cell: string) => boolean) =>
    cells.map((row) =>
      row.map((cell) => (isHole(cell) ? "." : symbols.includes(cell) ? meaning(cell) : cell)),
    );
  const hasHoles = marks.length < symbols.length;
  const isHole = (cell: string) => HOLE.test(cell);
  return [
    ...(marks.length === 1 ? [read(() => "?", isHole)] : []),
    // With 0 for a hole, the last of 36 faces takes the symbol that is free.
    ...(marks.length > 1 && hasHoles ? [read((m) => (m === "36" ? "0" : face(m)), isHole)] : []),
    read(face, () => false),
  ];
}

/** A number of two digits as its symbol. */
function face(mark: string): string {
  return /^\d\d$/.test(mark) && Number(mark) < FACES ? Number(mark).toString(FACES) : mark;
}

/** A cell that no layout can hold, such as a word, and its row from 1. */
export function strayCell(rows: Rows): { row: number; symbol: string } | undefined {
  const cells = rows.flatMap((row, y) => row.map((symbol) => ({ row: y + 1, symbol })));
  return cells.find(({ symbol }) => [...symbol].length > 1);
}

/** Only to choose between readings: the server still judges the one that is played. */
function isPlayable(rows: Rows): boolean {
  const counts = tally(rows);
  const width = rows[0]?.length ?? 0;
  return (
    !strayCell(rows) &&
    Math.max(width, rows.length) <= MAX_SIDE &&
    rows.every((row) => row.length === width) &&
    /^(\?|[\da-z]+)$/.test([...counts.keys()].join("")) &&
    [...counts.values()].every((count) => count % 2 === 0)
  );
}
