/** A layout as rows of symbols. Faulty text is kept as it is, for the server to judge. */

export type Rows = string[][];

export const MAX_SIDE = 32;

/** The lines of a text, without the differences of letter case and width. */
export function linesOf(text: string): string[] {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll("。", ".")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .split(/\r\n|[\n\r\u0085\u2028\u2029]/);
}

/** Leaves out what the server leaves out, so that its row numbers are these rows'. */
export function parseRows(text: string): Rows {
  return linesOf(text)
    .map((line) => [...line.replace(/\s/g, "")])
    .filter((row) => row.length);
}

export function formatRows(rows: Rows): string {
  return rows.map((row) => row.join("")).join("\n");
}

export function widthOf(rows: Rows): number {
  return rows.reduce((widest, row) => Math.max(widest, row.length), 0);
}

/** Cuts, or pads with empty cells, at the right and the bottom. */
export function resized(rows: Rows, width: number, height: number): Rows {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => rows[y]?.[x] ?? "."),
  );
}

/** How often each kind of tile occurs: `?` for any that is dealt, or a face. */
export function tally(rows: Rows): Map<string, number> {
  const counts = new Map<string, number>();
  for (const symbol of rows.flat().filter((cell) => !/^[.#%]$/.test(cell))) {
    const kind = symbol.replace(/^[*@+]$/, "?");
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
  }
  return counts;
}
