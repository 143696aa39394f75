/** The ways in which pasted text can be cut into cells. A blank cell comes out as `.`. */

import { linesOf, parseRows, type Rows, resized, widthOf } from "./rows.ts";

const DELIMITER = /[\t,;|、]/;
const NUMBER = /^(-1|[1-9]?\d)$/;

/** From the likeliest. There is always at least one. */
export function cuttingsOf(text: string): Rows[] {
  const lines = linesOf(arrayIn(text)).flatMap(unwrap);
  const table = asTable(lines);
  if (table) return [table];
  const bare = lines.map((line) => line.replace(/^[,;|]+|[,;|]+\s*$/g, ""));
  const others = [asNumbers(bare), asDrawing(bare)].flatMap((rows) => (rows ? [rows] : []));
  return [parseRows(bare.join("\n")), ...others];
}

/** The array in a line of source code, without its declaration and comments. Other text stays as it is. */
function arrayIn(text: string): string {
  const code = text.normalize("NFKC").replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, "");
  // An empty pair of brackets, or a size between them, belongs to the declaration.
  const opening = /([[{])\s*[[{]/.exec(code) ?? /[=:(]\s*([[{])/.exec(code);
  if (!opening) return text;
  const start = code.indexOf(opening[1] ?? "", opening.index);
  let depth = 0;
  const length = code
    .slice(start)
    .split("")
    .findIndex((symbol) => {
      depth += Number("[{".includes(symbol)) - Number("]}".includes(symbol));
      return depth === 0;
    });
  return code.slice(start, length < 0 ? undefined : start + length + 1);
}

/** Takes off what an array, a CSV file or a chat's code block puts around its rows and cells. */
function unwrap(line: string): string[] {
  if (/^(sep=.$|\s*```)/.test(line)) return [];
  return line.split(/[\]}]\s*,?\s*[[{]/).map((row) => row.replace(/[[\]{}"']/g, ""));
}

/** Cells from a spreadsheet, a CSV file or an array. */
function asTable(lines: string[]): Rows | undefined {
  const rows = lines
    .filter((line) => line.trim() || DELIMITER.test(line))
    .map((line) => line.split(DELIMITER).map(tidy));
  const isCell = (cell: string) => [...cell].length <= 1 || NUMBER.test(cell);
  const cells = rows.flat();
  // A few other cells, a title for one, are faults in a table and do not make it something else.
  if (widthOf(rows) < 2 || cells.filter(isCell).length <= cells.length * 0.6) return undefined;
  const cropped = crop(rows);
  // Where holes are written out, a short row is a mistake, and not a row that ends in holes.
  const hasWrittenHoles = cells.some(isWrittenHole);
  return hasWrittenHoles ? cropped : padded(cropped);
}

/** Numbers with spaces between them, some of two digits. */
function asNumbers(lines: string[]): Rows | undefined {
  const rows = lines
    .filter((line) => line.trim())
    .map((line) => line.trim().split(/\s+/).map(tidy));
  return widthOf(rows) > 1 && rows.flat().every((cell) => NUMBER.test(cell)) ? rows : undefined;
}

/** A picture whose holes are spaces. Spaces that only set the cells apart make none. */
function asDrawing(lines: string[]): Rows | undefined {
  const rows = lines.filter((line) => line.trim()).map((line) => [...line].map((c) => c.trim()));
  if (rows.flat().some(isWrittenHole)) return undefined;
  const isHole = (cell: string, x: number) => !cell && rows.some((row) => row[x]);
  if (!rows.some((row) => row.some(isHole))) return undefined;
  return padded(crop(rows));
}

/** Programs write 1 as `01`, `1.0` or `1e+00`. */
function tidy(cell: string): string {
  const text = cell.trim();
  return /^(0\d\d?|-?\d+(\.0+|(\.\d+)?e\+\d+))$/.test(text) ? String(Number(text)) : text;
}

function isWrittenHole(cell: string): boolean {
  return cell === "0" || cell === ".";
}

/** Drops the blank rows and columns around a selection. */
function crop(rows: Rows): Rows {
  const filled = rows.flatMap((row, y) => (row.some(Boolean) ? [{ row, y }] : []));
  const left = Math.min(...filled.map(({ row }) => row.findIndex(Boolean)));
  const end = (row: string[]) => row.map(Boolean).lastIndexOf(true) + 1;
  return rows
    .slice(filled[0]?.y, (filled.at(-1)?.y ?? -1) + 1)
    .map((row) => row.slice(left, end(row)).map((cell) => cell || "."));
}

function padded(rows: Rows): Rows {
  return resized(rows, widthOf(rows), rows.length);
}
