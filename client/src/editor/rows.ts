/** Layout text as rows of symbols. Faulty text is kept as it is, for the server to judge. */

export type Rows = string[][];

export const MAX_SIDE = 32;

/** Leaves out what the server leaves out, so that its row numbers are these rows'. */
export function parseRows(text: string): Rows {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll("。", ".")
    .split(/[\n\r\u0085\u2028\u2029]/)
    .map((line) => [...line.replace(/[\s\u200b]/g, "")])
    .filter((row) => row.length);
}

export function formatRows(rows: Rows): string {
  return rows.map((row) => row.join("")).join("\n");
}

/** Cuts, or pads with empty cells, at the right and the bottom. */
export function resized(rows: Rows, width: number, height: number): Rows {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => rows[y]?.[x] ?? "."),
  );
}
